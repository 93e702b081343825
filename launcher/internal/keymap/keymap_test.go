package keymap

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/settings"
)

var digits = games.Info{ID: "digits", Controls: []games.Control{
	{Name: "set", Keys: "1-3", Move: "set {key}"},
	{Name: "note", Keys: "1-3 u", Move: "note {key}", Mode: "notes"},
	{Name: "notes", Keys: "n"},
	{Name: "wipe", Keys: "x", Move: "wipe"},
}}

func load(t *testing.T, content string) Map {
	path := filepath.Join(t.TempDir(), "settings.toml")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(settings.Load(path), digits)
}

func TestDefaultsAreSoundAndDistinct(t *testing.T) {
	if err := (games.Info{ID: "launcher", Name: "Launcher", Controls: Defaults()}).Validate(); err != nil {
		t.Error(err)
	}
}

func TestWhoGetsAKey(t *testing.T) {
	for _, test := range []struct{ name, settings, key, mode, want string }{
		{"the launcher", "", "u", "", "undo"},
		{"a game wins over the launcher", "", "n", "", "notes"},
		{"a mode wins over the rest", "", "2", "notes", "note"},
		{"a mode leaves other keys alone", "", "x", "notes", "wipe"},
		{"a rebound action", "keys.undo = 'z'", "z", "", "undo"},
		{"its old key is free", "keys.undo = 'z'", "u", "", ""},
		{"a choice wins over an earlier default", "keys.undo = 'k'", "k", "", "undo"},
		{"so it does in a game", "games.digits.keys.wipe = '1'", "1", "", "wipe"},
		{"a key that the game gave up", "games.digits.keys.notes = 'm'", "n", "", "new"},
		{"no keys at all", "keys.undo = ''", "u", "", ""},
		{"letter case counts", "keys.undo = 'Z'", "z", "", ""},
	} {
		m := load(t, test.settings)
		got := string(m.Action(test.key))
		if control, ok := m.Control(test.key, test.mode); ok {
			got += control.Name
		}
		if got != test.want {
			t.Errorf("%s: %q goes to %q, want %q", test.name, test.key, got, test.want)
		}
	}
}

func TestHelpShowsTheKeysInForce(t *testing.T) {
	m := load(t, "keys.undo = ['k', 'ctrl-u']")
	for action, want := range map[Action][]string{Undo: {"k", "ctrl-u"}, Up: {"up", "w"}, New: {}} {
		if got := m.Of(action).Bound; !slices.Equal(got, want) {
			t.Errorf("%s has %q, want %q", action, got, want)
		}
	}
}

func TestKeysThatReplaceARangeTypeItsCharacters(t *testing.T) {
	m := load(t, "games.digits.keys.set = 'q w e 3'")
	for key, want := range map[string]string{"q": "1", "w": "2", "e": "3", "3": "3"} {
		if control, _ := m.Control(key, ""); control.Typed(key) != want {
			t.Errorf("%s types %s, want %s", key, control.Typed(key), want)
		}
	}
}
