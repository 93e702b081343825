// Package registry holds the games of one binary, and answers what the
// launcher needs to know about each from its description alone.
package registry

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/text"
)

// A Registry lists games in menu order.
type Registry []*Game

// New checks the games' descriptions, and refuses a duplicate ID. A game that
// ships with the arcade gives way to a program's own, which may be the older.
func New(list ...games.Game) (Registry, error) {
	if len(list) == 0 {
		return nil, errors.New("there are no games: pass some to launcher.Main")
	}
	var registry Registry
	for i, rules := range list {
		if rules == nil {
			return nil, fmt.Errorf("game %d is nil", i+1)
		}
		game, err := Describe(rules)
		if err != nil {
			return nil, fmt.Errorf("game %d (%T) has a faulty Info: %w", i+1, rules, err)
		}
		if rival := registry.ByID(game.ID); rival != nil && rival.isShipped() == game.isShipped() {
			return nil, fmt.Errorf("two games have the ID %q", game.ID)
		}
		registry, _ = registry.With(game)
	}
	return registry, nil
}

// Describe reads and checks a game's description.
func Describe(rules games.Game) (*Game, error) {
	game := &Game{Impl: rules}
	return game, Guard(func() error { game.Info = rules.Info(); return game.Validate() })
}

// With returns a registry that ends with the game, unless its ID is taken by one
// that does not give way.
func (r Registry) With(game *Game) (_ Registry, added bool) {
	rival := r.ByID(game.ID)
	if rival != nil && (game.isShipped() || !rival.isShipped()) {
		return r, false
	}
	return append(slices.DeleteFunc(slices.Clone(r), func(g *Game) bool { return g == rival }), game), true
}

// IsPlugin reports whether calling on the game may start a process.
func (g *Game) IsPlugin() bool {
	_, is := g.Impl.(games.Proxy)
	return is
}

// isShipped reports whether the game's type is one of the arcade's own.
func (g *Game) isShipped() bool {
	contract := reflect.TypeFor[games.Info]().PkgPath()
	kind := reflect.TypeOf(g.Impl)
	if kind.Kind() == reflect.Pointer {
		kind = kind.Elem()
	}
	return !g.IsPlugin() && strings.HasPrefix(kind.PkgPath(), contract+"/")
}

// ByID returns the game, or nil if this binary lacks it.
func (r Registry) ByID(id string) *Game {
	for _, game := range r {
		if game.ID == id {
			return game
		}
	}
	return nil
}

// IDs returns the games' IDs.
func (r Registry) IDs() []string {
	ids := make([]string, len(r))
	for i, game := range r {
		ids[i] = game.ID
	}
	return ids
}

// Find returns the game that a player typed, by its ID in any letter case or
// by its name in any language.
func (r Registry) Find(name string) (*Game, error) {
	if game := r.ByID(strings.ToLower(name)); game != nil {
		return game, nil
	}
	for _, game := range slices.Backward(r) { // a program's own games come last
		if game.spells(name, game.Name) {
			return game, nil
		}
	}
	if near, ok := text.Closest(name, r.IDs()); ok {
		return nil, games.Errorf("there is no game %.24q; did you mean %s?", name, near)
	}
	return nil, games.Errorf("there is no game %.24q; the games are %s", name, strings.Join(r.IDs(), ", "))
}
