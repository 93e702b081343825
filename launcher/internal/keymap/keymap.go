// Package keymap works out which key does what, from the launcher's defaults, a
// game's controls and the player's settings. Keys are spelt as in games.Control.
package keymap

import (
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/settings"
)

// An Action is something that the launcher does for a key. Its value is its
// name in the settings file.
type Action string

// The launcher's actions.
const (
	Up       Action = "up"
	Down     Action = "down"
	Left     Action = "left"
	Right    Action = "right"
	RowStart Action = "row-start"
	RowEnd   Action = "row-end"
	Top      Action = "top"
	Bottom   Action = "bottom"
	Next     Action = "next"
	Previous Action = "previous"
	Help     Action = "help"
	Pause    Action = "pause"
	Undo     Action = "undo"
	Redo     Action = "redo"
	Hint     Action = "hint"
	Odds     Action = "odds"
	Check    Action = "check"
	Share    Action = "share"
	Autoplay Action = "autoplay"
	Retry    Action = "retry"
	New      Action = "new"
	Resign   Action = "resign"
	Watch    Action = "replay"
	Type     Action = "type"
	Back     Action = "back"
	Daily    Action = "daily"
	Files    Action = "files"
	Scores   Action = "scores"
	Players  Action = "players"
	Leaders  Action = "leaderboard"
	Find     Action = "find"
	Settings Action = "settings"
	Continue Action = "continue"
	Faster   Action = "faster"
	Slower   Action = "slower"
)

// Defaults lists every action with its help and keys.
func Defaults() []games.Control {
	return []games.Control{
		{Name: string(Up), Help: "up", Keys: "up k w"},
		{Name: string(Down), Help: "down", Keys: "down j s"},
		{Name: string(Left), Help: "left", Keys: "left h a"},
		{Name: string(Right), Help: "right", Keys: "right l d"},
		{Name: string(RowStart), Help: "left edge", Keys: "home H"},
		{Name: string(RowEnd), Help: "right edge", Keys: "end L"},
		{Name: string(Top), Help: "top edge", Keys: "pgup K"},
		{Name: string(Bottom), Help: "bottom edge", Keys: "pgdn J"},
		{Name: string(Next), Help: "next undecided", Keys: "tab"},
		{Name: string(Previous), Help: "previous undecided", Keys: "backtab"},
		{Name: string(Help), Help: "help", Keys: "? f1"},
		{Name: string(Pause), Help: "pause", Keys: "p"},
		{Name: string(Undo), Help: "undo", Keys: "u"},
		{Name: string(Redo), Help: "redo", Keys: "ctrl-r"},
		{Name: string(Hint), Help: "hint", Keys: "t"},
		{Name: string(Odds), Help: "odds", Keys: "o"},
		{Name: string(Check), Help: "check for mistakes", Keys: "!"},
		{Name: string(Share), Help: "share", Keys: "S"},
		{Name: string(Autoplay), Help: "autoplay", Keys: "g"},
		{Name: string(Retry), Help: "retry", Keys: "r"},
		{Name: string(New), Help: "new round", Keys: "n"},
		{Name: string(Resign), Help: "resign", Keys: "ctrl-x"},
		{Name: string(Watch), Help: "replay", Keys: "v"},
		{Name: string(Type), Help: "type a move", Keys: ":"},
		{Name: string(Back), Help: "back", Keys: "q"},
		{Name: string(Continue), Help: "continue", Keys: "c"},
		{Name: string(Daily), Help: "daily puzzles", Keys: "y"},
		{Name: string(Files), Help: "files", Keys: "f"},
		{Name: string(Scores), Help: "scores", Keys: "i"},
		{Name: string(Leaders), Help: "leaderboard", Keys: "#"},
		{Name: string(Find), Help: "find a game", Keys: "/"},
		{Name: string(Players), Help: "players", Keys: "@"},
		{Name: string(Settings), Help: "settings", Keys: ","},
		{Name: string(Faster), Help: "faster", Keys: "+ ="},
		{Name: string(Slower), Help: "slower", Keys: "-"},
	}
}

// A Binding is a control or an action with the keys in force.
type Binding struct {
	games.Control
	Setting string   // its name in the settings file
	Bound   []string // the keys

	defaults, wanted []string
	rebound          bool
}

// Typed returns what {key} stands for. Keys that replace a range stand for its
// characters in order, so "q w e" in place of "1-3" still types digits.
func (b Binding) Typed(key string) string {
	if i := slices.Index(b.wanted, key); i >= 0 && len(b.defaults) > 0 && !slices.Contains(b.defaults, key) {
		return b.defaults[i%len(b.defaults)]
	}
	return key
}

// A Map holds the keys in force in one game, or outside any.
type Map struct {
	Controls []Binding // the game's
	Actions  []Binding // the launcher's, less the keys that the game takes
}

// Load returns the keys for a game. The zero Info gives the launcher's alone.
func Load(from *settings.Settings, info games.Info) Map {
	m := Map{Controls: bind(from, "games."+info.ID+".keys.", info.Controls), Actions: bind(from, "keys.", Defaults())}
	for i := range m.Actions {
		m.Actions[i].Bound = slices.DeleteFunc(m.Actions[i].Bound, func(key string) bool {
			_, taken := m.Control(key, "")
			return taken
		})
	}
	return m
}

func bind(from *settings.Settings, prefix string, controls []games.Control) []Binding {
	bindings := make([]Binding, len(controls))
	for i, control := range controls {
		b := Binding{Control: control, Setting: prefix + control.Name}
		b.defaults, _ = games.ParseKeys(control.Keys) // the registry has checked them
		b.wanted = b.defaults
		if list, ok := from.Lookup(b.Setting); ok {
			b.wanted, _ = games.ParseKeys(list) // and the settings were vetted
			b.rebound = true
		}
		bindings[i] = b
	}
	// A key that the player chose wins over the same key as a default, and
	// otherwise the first claim wins.
	owned := map[[2]string]bool{}
	for _, rebound := range []bool{true, false} {
		for i, b := range bindings {
			for _, key := range b.wanted {
				if slot := [2]string{b.Mode, key}; b.rebound == rebound && !owned[slot] {
					owned[slot], bindings[i].Bound = true, append(bindings[i].Bound, key)
				}
			}
		}
	}
	return bindings
}

// Control returns the game's control for a key in a mode.
func (m Map) Control(key, mode string) (Binding, bool) {
	return m.find(mode, func(b Binding) bool { return slices.Contains(b.Bound, key) })
}

// ByDefault returns the control that a key has unless it is rebound.
func (m Map) ByDefault(key, mode string) (Binding, bool) {
	return m.find(mode, func(b Binding) bool { return slices.Contains(b.defaults, key) })
}

func (m Map) find(mode string, matches func(Binding) bool) (Binding, bool) {
	for _, wanted := range []string{mode, ""} {
		for _, b := range m.Controls {
			if b.Mode == wanted && matches(b) {
				return b, true
			}
		}
	}
	return Binding{}, false
}

// Action returns the launcher's action for a key, or the empty Action.
func (m Map) Action(key string) Action {
	for _, b := range m.Actions {
		if slices.Contains(b.Bound, key) {
			return Action(b.Name)
		}
	}
	return ""
}

// Of returns an action's binding.
func (m Map) Of(action Action) Binding {
	return m.Actions[slices.IndexFunc(m.Actions, func(b Binding) bool { return b.Name == string(action) })]
}
