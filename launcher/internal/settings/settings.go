// Package settings reads and edits the player's TOML file. Settings go by their
// dotted names, such as "theme" or "games.minesweeper.keys.flag".
package settings

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"github.com/arcade/arcade/games"
)

// maxFaults bounds the faults of syntax, since each costs a parse.
const maxFaults = 20

// Settings holds the file's values, less those that are mistakes.
type Settings struct {
	Path   string
	Faults []error // each names its line

	store  Store
	values map[string]string
	lines  []string
}

// Load reads the file, which need not exist. A mistake costs only its own line.
func Load(path string) *Settings { return LoadFrom(path, diskFile(path)) }

// LoadFrom is Load for settings that are kept elsewhere. The path only names them in faults.
func LoadFrom(path string, store Store) *Settings {
	s := &Settings{Path: path, store: store, values: map[string]string{}}
	file, err := readDocument(path, store)
	if err != nil {
		s.Faults = append(s.Faults, err)
	}
	s.lines = file.text()
	for lines := slices.Clone(s.lines); len(lines) > 0 && len(s.Faults) < maxFaults; {
		var tree map[string]any
		_, err := toml.Decode(strings.Join(lines, "\n")+"\n", &tree)
		var syntax toml.ParseError
		if !errors.As(err, &syntax) {
			s.flatten("", tree)
			break
		}
		i := culprit(lines, min(max(syntax.Position.Line, 1), len(lines))-1)
		fault := games.Errorf("%s, line %d: %s", path, i+1, syntax.Message)
		end := i + 1
		// Without their heading, a table's entries would join the table before.
		for isHeading(lines[i]) && end < len(lines) && !isHeading(lines[end]) {
			end++
		}
		if isHeading(lines[i]) {
			fault = games.Errorf("%v; what stands under this heading is ignored", fault)
		}
		s.Faults = append(s.Faults, fault)
		clear(lines[i:end])
	}
	return s
}

// culprit returns the index of the line to blame for what the parser noticed
// on the given one. A bracket or a quote that is left open is noticed only
// later, where the line is innocent.
func culprit(lines []string, noticed int) int {
	start := noticed
	for start > max(0, noticed-longestEntry) && !parses(lines[:start]...) {
		start--
	}
	without := slices.Concat(lines[start:noticed], lines[noticed+1:min(len(lines), noticed+longestEntry)])
	if start < noticed && lastLine(without, 0) > 0 {
		return noticed // it stands inside a long array that is sound without it
	}
	return start
}

func (s *Settings) flatten(prefix string, table map[string]any) {
	for key, value := range table {
		name := prefix + strings.ToLower(key)
		switch value := value.(type) {
		case map[string]any:
			s.flatten(name+".", value)
		case []any:
			s.values[name] = strings.TrimSpace(fmt.Sprintln(value...))
		default:
			s.values[name] = fmt.Sprint(value)
		}
	}
}

// Lookup returns a setting's value, if the file has it.
func (s *Settings) Lookup(name string) (string, bool) {
	value, ok := s.values[name]
	return value, ok
}

// Get returns a setting's value, or the empty string.
func (s *Settings) Get(name string) string { return s.values[name] }

// IsOn reports whether a switch is set to true.
func (s *Settings) IsOn(name string) bool {
	on, _ := strconv.ParseBool(strings.ToLower(strings.TrimSpace(s.values[name]))) // anything else is off
	return on
}

// Vet drops each value that check refuses, and notes the fault with its line.
func (s *Settings) Vet(check func(name, value string) error) {
	all := sync.OnceValue(func() []entry { return entries(s.lines) })
	for _, name := range slices.Sorted(maps.Keys(s.values)) {
		if err := check(name, s.values[name]); err != nil {
			delete(s.values, name)
			where, _ := holder(all(), name)
			s.Faults = append(s.Faults, games.Errorf("%s, line %d: %v", s.Path, where.first+1, err))
		}
	}
}
