package sudoku

import (
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
)

func TestCheckMarksEveryWrongDigitAndNoOther(t *testing.T) {
	right := setMove(1, sampleSolution[1]-'0')
	for _, test := range []struct {
		moves  []string
		reason string
		marks  int
	}{
		{[]string{right}, "No digit is wrong so far.", 0},
		{[]string{right, "set 1 1 3"}, "The 3 at row 1, column 1 is wrong.", 1},
		{[]string{"set 1 1 3", "set 1 2 6"}, "2 digits are wrong: r1c1 r1c2.", 2},
	} {
		check, err := sampleRound(t, test.moves...).Check(t.Context())
		if err != nil || check.Reason.String() != test.reason || len(check.Marks) != test.marks || len(check.Moves) > 0 {
			t.Errorf("after %q: %q, %v, %v", test.moves, check.Reason, check.Marks, err)
		}
	}
}

func TestCheckOnFlawedPuzzles(t *testing.T) {
	for puzzle, want := range map[string]string{several: "No digit is wrong so far.", unsolvable: "This puzzle has no solution."} {
		r := start(t, ungraded)
		play(t, r, dealPrefix+puzzle)
		if puzzle == several {
			play(t, r, "set 9 9 1")
		}
		if check, _ := r.Check(t.Context()); check.Reason.String() != want {
			t.Errorf("got %q, want %q", check.Reason, want)
		}
	}
}

func TestANudgeNamesTheTechniqueAndThePlaceAlone(t *testing.T) {
	for _, record := range records(t, open(t, "testdata/levels.txt"))[:4] {
		r := start(t, ungraded)
		for play(t, r, record.Moves[0].Text); r.Status().Phase == games.Playing; {
			hint, err := r.Hint(t.Context())
			if err != nil || hint.Nudge == nil {
				t.Fatalf("%q has no nudge: %v", hint.Reason, err)
			}
			technique, _, _ := strings.Cut(hint.Reason.String(), ":")
			place, named := strings.CutPrefix(hint.Nudge.Reason.String(), technique+": look in ")
			if !named || strings.Contains(place, ", column") || len(hint.Nudge.Marks)%9 != 0 {
				t.Fatalf("%q leads to %q", hint.Nudge.Reason, hint.Reason)
			}
			touches := false
			for cell, mark := range hint.Nudge.Marks {
				touches = touches || hint.Marks[cell] != 0
				if mark != games.Related {
					t.Fatalf("%q singles out %v", hint.Nudge.Reason, cell)
				}
			}
			if !touches {
				t.Fatalf("%q points away from %q", hint.Nudge.Reason, hint.Reason)
			}
			play(t, r, hint.Moves...)
		}
	}
}

func TestTrivialGridsPayNextToNothing(t *testing.T) {
	for empty, want := range map[int][2]int{1: {0, 1}, 10: {0, 12}, 20: {6, 25}, 30: {21, 37}, 73: {0, 50}, 81: {0, 50}} {
		r := start(t, ungraded)
		play(t, r, dealPrefix+strings.Repeat(".", empty)+sampleSolution[empty:])
		fillIn(t, r, sampleSolution)
		if got := r.Status(); got != (games.Status{Phase: games.Won, Points: want[0], FormerPoints: want[1]}) {
			t.Errorf("%d empty cells: %+v", empty, got)
		}
	}
}

func TestCorrectionsShowByBox(t *testing.T) {
	r := sampleRound(t, "set 1 1 3", "erase 1 1", setMove(1, sampleSolution[1]-'0'))
	fillIn(t, r, sampleSolution)
	if got := playtest.Picture(r.Summary(0)); got != "○ ● ●|● ● ●|● ● ●" || r.Measure(0)[correctionsMeasure] != 1 {
		t.Errorf("got %q, %v", got, r.Measure(0))
	}
}
