package registry

import (
	"errors"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/snake"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/toys"
)

func toyRegistry(t *testing.T) Registry {
	all, err := New(toys.All()...)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

type nameless struct{ toys.Dice }

func (nameless) Info() games.Info { return games.Info{ID: "x"} }

type unbuilt struct{ games.Game }

// namesake is an outsider's game with the ID of one that ships with the arcade.
type namesake struct{ toys.Dice }

func (n namesake) Info() games.Info {
	info := n.Dice.Info()
	info.ID = snake.New().Info().ID
	return info
}

func TestAProgramsOwnGameWinsOverAShippedOne(t *testing.T) {
	for _, list := range [][]games.Game{{snake.New(), toys.Pit{}, namesake{}}, {namesake{}, toys.Pit{}, snake.New()}} {
		all, err := New(list...)
		if err != nil || len(all) != 2 || all.ByID("snake").Impl != (namesake{}) {
			t.Errorf("%v, %v", all.IDs(), err)
		}
	}
	if _, err := New(snake.New(), snake.New()); err == nil {
		t.Error("one game was accepted twice")
	}
}

func TestNewRefusesAFaultyList(t *testing.T) {
	for want, list := range map[string][]games.Game{
		"there are no games":           nil,
		"game 2 is nil":                {toys.Dice{}, nil},
		`two games have the ID "dice"`: {toys.Dice{}, toys.Pit{}, toys.Dice{}},
		"the Name is empty":            {nameless{}},
		"the game crashed":             {unbuilt{}},
	} {
		if _, err := New(list...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
	}
}

func TestFind(t *testing.T) {
	all := toyRegistry(t)
	for _, name := range []string{"lamps", "LAMPS", "lamps out", "关灯"} {
		if game, err := all.Find(name); err != nil || game.ID != "lamps" {
			t.Errorf("Find(%q): %v", name, err)
		}
	}
	for name, want := range map[string]string{"lmaps": "did you mean lamps?", "chess": "the games are lamps, dice, pit, drift", "": "no game"} {
		if _, err := all.Find(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Find(%q) = %v, want %q", name, err, want)
		}
	}
	if _, err := all.Find(strings.Repeat("x", 1<<20)); err == nil || len(err.Error()) > 100 {
		t.Error("a long name is found, or quoted in full")
	}
}

func TestFindLevel(t *testing.T) {
	all := toyRegistry(t)
	for _, name := range []string{"tiny", "TINY", "极小"} {
		if level, err := all[0].FindLevel(name); err != nil || level.Name != "tiny" {
			t.Errorf("FindLevel(%q): %v", name, err)
		}
	}
	for _, test := range [][3]string{{"lamps", "smal", "did you mean small?"}, {"lamps", "enormous", "tiny, small"}, {"dice", "easy", "has no levels"}} {
		if _, err := all.ByID(test[0]).FindLevel(test[1]); err == nil || !strings.Contains(err.Error(), test[2]) {
			t.Errorf("%q: %v", test, err)
		}
	}
}

func TestNamesForOptions(t *testing.T) {
	all := toyRegistry(t)
	for _, test := range []struct {
		id                        string
		options                   games.Options
		level, described, variant string
	}{
		{"lamps", games.Options{"glow": "true"}, "small", "small", "size=2 source=chance"},
		{"lamps", games.Options{"size": "1", "source": "file"}, "tiny", "tiny", "size=1 source=file"},
		{"lamps", games.Options{"size": "5"}, "custom", "size 5", "size=5 source=chance"},
		{"pit", games.Options{"fussy": "true"}, "yard", "yard, fussy", "cols=3 depth=1 fussy=true rows=3"},
		{"pit", games.Options{"rows": "4"}, "custom", "4x3, depth 1", "cols=3 depth=1 fussy=false rows=4"},
		{"dice", nil, "custom", "", ""},
	} {
		game := all.ByID(test.id)
		options, err := game.Check(test.options)
		got := [3]string{game.LevelName(options), game.Describe(i18n.Printer{}, options), game.Variant(options)}
		if want := [3]string{test.level, test.described, test.variant}; err != nil || got != want {
			t.Errorf("%v: %q, %v; want %q", test.options, got, err, want)
		}
	}
}

func TestAMissingGameStillHasAName(t *testing.T) {
	var gone *Game
	if got := gone.Title(i18n.Printer{}, "old\x1b") + " " + gone.Describe(i18n.Printer{}, nil) + " " + gone.LevelName(nil); got != "old? custom custom" {
		t.Errorf("got %q", got)
	}
}

func TestCheckAsksTheGame(t *testing.T) {
	if _, err := toyRegistry(t).ByID("pit").Check(games.Options{"depth": "9"}); err == nil || err.Error() != "too deep for 9 cells" {
		t.Errorf("error = %v", err)
	}
}

func TestOwnTextsKeepTheirGamesTranslations(t *testing.T) {
	lamps, p := toyRegistry(t)[0], i18n.New("zh")
	if got := p.Text(lamps.Own(games.Textf("lit"))) + p.Error(lamps.OwnError(games.Errorf("lit"))); got != "亮亮" {
		t.Errorf("got %q", got)
	}
	if lamps.OwnError(nil) != nil || !errors.Is(lamps.OwnError(Guard(func() error { panic(nil) })), ErrCrash) {
		t.Error("OwnError changes what an error is")
	}
}
