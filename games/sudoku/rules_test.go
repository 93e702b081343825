package sudoku

import (
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/gametest"
)

func TestConformance(t *testing.T) {
	if err := gametest.Check(New()); err != nil {
		t.Fatal(err)
	}
}

func fillIn(t *testing.T, r *round, digits string) {
	t.Helper()
	for cell := range r.givens.With(0).All {
		play(t, r, setMove(cell, digits[cell]-'0'))
	}
}

func TestOnlyARightGridWins(t *testing.T) {
	r := sampleRound(t)
	fillIn(t, r, "3"+sampleSolution[1:])
	if r.Status().Phase != games.Playing {
		t.Fatal("a full grid with a conflict won")
	}
	play(t, r, "set 1 1 6")
	if status := r.Status(); status.Phase != games.Won || status.Points != 50 {
		t.Errorf("got %+v", status)
	}
	if r.Play("erase 1 1") == nil {
		t.Error("a won grid was changed")
	}
}

func TestPoints(t *testing.T) {
	for _, test := range []struct {
		level, puzzle string
		want          int
	}{
		{"medium", sample, 120}, {"hard", sample, 250}, {"expert", sample, 400}, {"beyond", sample, 500},
		{ungraded, several, 50}, {"easy", "...." + sampleSolution[4:], 5},
	} {
		r := start(t, test.level)
		play(t, r, dealPrefix+test.puzzle)
		if fillIn(t, r, sampleSolution); r.Status().Points != test.want {
			t.Errorf("%s pays %d, want %d", test.level, r.Status().Points, test.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for move, want := range map[string]string{
		"set 1 3 5":         "the 1 at row 1, column 3 is a given",
		"erase 1 3":         "is a given",
		"note 1 3 5":        "is a given",
		"set 0 1 5":         "row 0 is out of range",
		"set 1 10 5":        "column 10 is out of range",
		"set 1 1":           "one digit",
		"set 1 1 10":        "one digit",
		"set 1 1 x":         "one digit",
		"note 1 1":          "digits from 1 to 9",
		"note 1 1 102":      "digits from 1 to 9",
		"note 1 1 39":       "row 1 already has its 9",
		"note 1 2 3":        "erase the 4",
		"erase 1 1 1":       "just a row and a column",
		"fill 1":            "not a move",
		dealPrefix + sample: "not a move",
	} {
		r := sampleRound(t, "set 1 2 4")
		before := *r
		if err := r.Play(move); err == nil || !strings.Contains(err.Error(), want) || *r != before {
			t.Errorf("%q: got %v, want %q and no change", move, err, want)
		}
	}
}

func TestPencilMarks(t *testing.T) {
	r := sampleRound(t)
	for _, step := range []struct{ move, want string }{
		{"note 1 1 3 6", "36"},
		{"note 1 1 34", "46"},
		{"set 1 2 4", "6"}, // a peer's digit hides the mark
		{"set 1 2 0", "46"},
		{"set 1 1 6", ""},
		{"erase 1 1", "46"},
		{"erase 1 1", ""},
		{"fill", "346"},
		{"note 1 1 3", "46"},
		{"fill", "46"}, // what the player struck stays struck
		{"wipe", ""},
		{"fill", "346"},
	} {
		if play(t, r, step.move); r.marks(0).Join("") != step.want {
			t.Fatalf("after %q the marks are %q, want %q", step.move, r.marks(0).Join(""), step.want)
		}
	}
}
