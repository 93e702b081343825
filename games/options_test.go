package games_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
)

func maze() games.Info {
	return games.Info{
		ID: "maze-2", Name: "Maze",
		Options: []games.Option{
			{Name: "size", Default: "9", Min: 5, Max: 99},
			{Name: "fog", Default: "false"},
			{Name: "walls", Default: "thin", Choices: []string{"thin", "thick"}, Reserved: []string{"given"}},
		},
		Levels: []games.Level{{Name: "easy"}, {Name: "hard", Options: games.Options{"size": "21"}}},
		Controls: []games.Control{
			{Name: "dig", Keys: "space 1-3", Move: "dig {row} {col} {key}"},
			{Name: "chalk", Keys: "c"},
			{Name: "mark", Keys: "space drag", Move: "mark {from} {row} {col}", Mode: "chalk"},
		},
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	} else if len(err.Error()) > 200 || strings.ContainsAny(err.Error(), "\n\x1b") {
		t.Errorf("%.300q is not one short, plain line", err)
	}
}

func TestResolveGivesOneSpelling(t *testing.T) {
	for _, c := range [][3]string{
		{"size", "5", "5"}, {"size", "99", "99"}, {"size", " +010 ", "10"},
		{"fog", "TRUE", "true"}, {"fog", "0", "false"},
		{"walls", "Thick\r\n", "thick"}, {"walls", "given", "given"},
	} {
		want := games.Options{"size": "9", "fog": "false", "walls": "thin"}
		want[c[0]] = c[2]
		if got, err := maze().Resolve(games.Options{c[0]: c[1]}); err != nil || !maps.Equal(got, want) {
			t.Errorf("%s=%q: got %v, %v", c[0], c[1], got, err)
		}
	}
}

func TestResolveSaysWhatIsAllowed(t *testing.T) {
	for _, c := range [][3]string{
		{"size", "4", "from 5 to 99"}, {"size", "100", "from 5 to 99"}, {"size", "", "from 5 to 99"}, {"size", "9.5", "whole number"},
		{"size", strings.Repeat("9", 1<<20), "from 5 to 99"},
		{"fog", "maybe", "true or false"},
		{"walls", "\x1b[2J", "one of thin, thick, not"},
		{"colour", "red", `maze-2 has no option "colour"`},
	} {
		_, err := maze().Resolve(games.Options{c[0]: c[1]})
		wantError(t, err, c[2])
	}
}

func TestLaterLayersWinAndNoneIsChanged(t *testing.T) {
	level := games.Options{"size": "1000", "fog": "true"}
	got, err := maze().Resolve(level, nil, games.Options{"size": "7"})
	if err != nil || got.Int("size") != 7 || !got.Bool("fog") {
		t.Errorf("got %v, %v", got, err)
	}
	if !maps.Equal(level, games.Options{"size": "1000", "fog": "true"}) {
		t.Errorf("the level became %v", level)
	}
}

func TestValidateNamesEachFault(t *testing.T) {
	if err := maze().Validate(); err != nil {
		t.Fatal(err)
	}
	for want, spoil := range map[string]func(*games.Info){
		`ID ""`:                           func(i *games.Info) { i.ID = "" },
		`ID "my Maze"`:                    func(i *games.Info) { i.ID = "my Maze" },
		"Name is empty":                   func(i *games.Info) { i.Name = "" },
		`option "-size" must consist`:     func(i *games.Info) { i.Options[0].Name = "-size" },
		`option "size" appears twice`:     func(i *games.Info) { i.Options[1].Name = "size" },
		"one of the launcher's flags":     func(i *games.Info) { i.Options[1].Name = "seed" },
		`option "size": size must be`:     func(i *games.Info) { i.Options[0].Default = "4" },
		`write "09" as "9"`:               func(i *games.Info) { i.Options[0].Default = "09" },
		`option "walls": walls must be`:   func(i *games.Info) { i.Options[2].Choices[1] = "Thick" },
		`level "easy" appears twice`:      func(i *games.Info) { i.Levels[1].Name = "easy" },
		"a name that the launcher uses":   func(i *games.Info) { i.Levels[1].Name = "custom" },
		`level "hard": size must be`:      func(i *games.Info) { i.Levels[1].Options["size"] = "100" },
		"the daily: maze-2 has no option": func(i *games.Info) { i.Daily = games.Options{"rows": "9"} },
		"no Controls":                     func(i *games.Info) { i.Controls = nil },
		`control "dig" appears twice`:     func(i *games.Info) { i.Controls[2].Name = "dig" },
		`"spacebar" is not a key`:         func(i *games.Info) { i.Controls[0].Keys = "spacebar" },
		`both have the key "2"`:           func(i *games.Info) { i.Controls[1].Keys = "2" },
		"the placeholders are":            func(i *games.Info) { i.Controls[0].Move = "dig {x}" },
		`"clear" is a command`:            func(i *games.Info) { i.Controls[0].Move = "clear" },
		`"look" is a command`:             func(i *games.Info) { i.Controls[0].Move = "look {row} {col}" },
		"no control switches on its mode": func(i *games.Info) { i.Controls[2].Mode = "dig" },
	} {
		info := maze()
		spoil(&info)
		wantError(t, info.Validate(), want)
	}
}
