package plugin

import (
	"reflect"
	"strings"
	"sync"
	"unicode"

	"github.com/arcade/arcade/games"
)

// On the wire, fields and constants have their Go names in snake case.

// constants lists each type's names by value. A zero that has none is "".
var constants = map[reflect.Type][]string{
	reflect.TypeFor[games.Phase]():   {"playing", "dealing", "won", "lost", "drawn", "ended"},
	reflect.TypeFor[games.Mover]():   {"by_player", "by_chance", "by_launcher", "by_opponent"},
	reflect.TypeFor[games.Verdict](): {"sound", "guess", "blunder"},
	reflect.TypeFor[games.Side]():    {"right", "left", "below"},
	reflect.TypeFor[games.Labels]():  {"numbered", "lettered", "unlabelled"},
	reflect.TypeFor[games.Look]():    {"checkered", "ruled", "cards", "sprites", "squares", "discs"},
	reflect.TypeFor[games.Disc]():    {"", "whole_disc", "spotted_disc", "ring", "dot", "hole"},
	reflect.TypeFor[games.Role]():    {"open", "blank", "covered", "given", "solid", "wall", "hazard", "void"},
	reflect.TypeFor[games.Mark]():    {"", "faint", "strong", "related", "target", "wrong"},
	reflect.TypeFor[games.Spread]():  {"squared", "fanned_down", "fanned_across"},
	reflect.TypeFor[games.Suit]():    {"", "clubs", "diamonds", "hearts", "spades"},
	reflect.TypeFor[games.Color](): {"", "red", "orange", "yellow", "lime", "green", "teal", "blue", "navy",
		"purple", "pink", "maroon", "brown", "gray", "white", "black"},
}

// A field is a member of an object.
type field struct {
	name  string
	index []int
	prose bool // its texts may have several lines
}

var knownFields sync.Map

// fieldsOf lists a struct's fields and those of the structs that it embeds.
// Functions are left out: the messages carry what they return.
func fieldsOf(kind reflect.Type) []field {
	if known, ok := knownFields.Load(kind); ok {
		return known.([]field)
	}
	var fields []field
	for _, f := range reflect.VisibleFields(kind) {
		if f.IsExported() && !f.Anonymous && f.Type.Kind() != reflect.Func {
			prose := strings.Contains(" Rules Translations Art Note Reason Error Output ", " "+f.Name+" ")
			fields = append(fields, field{snakeCase(f.Name), f.Index, prose})
		}
	}
	knownFields.Store(kind, fields)
	return fields
}

func snakeCase(name string) string {
	var snake strings.Builder
	for i, char := range name {
		if i > 0 && unicode.IsUpper(char) && unicode.IsLower(rune(name[i-1])) {
			snake.WriteByte('_')
		}
		snake.WriteRune(unicode.ToLower(char))
	}
	return snake.String()
}
