package sudoku

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sudoku/internal/logic"
)

// followHints plays hints until the round is won, and returns their reasons.
func followHints(t testing.TB, r *round) (reasons []string) {
	t.Helper()
	for r.Status().Phase == games.Playing {
		before := *r
		hint, err := r.Hint(t.Context())
		if err != nil || *r != before {
			t.Fatalf("Hint failed or changed the round: %v", err)
		}
		reason := hint.Reason.String()
		if play(t, r, hint.Moves...); *r == before || len(reasons) > 1000 {
			t.Fatalf("%v: no progress from %q", r.digits, reason)
		}
		if !slices.Contains(slices.Collect(maps.Values(hint.Marks)), games.Target) {
			t.Fatalf("%q marks no target", reason)
		}
		if len(reason) > 150 {
			t.Errorf("%q does not fit two lines", reason)
		}
		reasons = append(reasons, reason)
	}
	return reasons
}

// levelOfReason finds the level of the technique that a hint names.
func levelOfReason(t testing.TB, reason string) logic.Level {
	t.Helper()
	name, _, _ := strings.Cut(reason, ":")
	for technique := range logic.LongChain + 1 {
		if techniqueName(technique).String() == name {
			return technique.Level()
		}
	}
	if name != "Trial and error" {
		t.Fatalf("%q names no technique", reason)
	}
	return logic.Beyond
}

func TestHintsSolveEachLevelByItsOwnTechniques(t *testing.T) {
	for level, name := range levelNames {
		for seed := range uint64(25) {
			hardest := logic.Easy
			for _, reason := range followHints(t, dealt(t, name, seed)) {
				hardest = max(hardest, levelOfReason(t, reason))
			}
			if hardest != logic.Level(level) {
				t.Errorf("%s, seed %d: the hardest hint was %s", name, seed, levelNames[hardest])
			}
		}
	}
}

func TestHintsRescueAnyMess(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := dealt(t, rapid.SampledFrom([]string{"medium", "expert"}).Draw(rt, "level"), rapid.Uint64().Draw(rt, "seed"))
		moves := rapid.StringMatching(`(set|note|note) [1-9] [1-9] [1-9]|erase [1-9] [1-9]|fill|wipe`)
		for _, move := range rapid.SliceOfN(moves, 10, 60).Draw(rt, "moves") {
			before := *r
			if r.Play(move) != nil && *r != before {
				rt.Fatalf("%q was refused but changed the round", move)
			}
		}
		followHints(t, r)
	})
}

func TestHintPointsOutMistakesFirst(t *testing.T) {
	for _, test := range []struct {
		moves        []string
		reason, move string
	}{
		{[]string{"set 1 2 4", "set 1 1 3"}, "Mistake: the 3 at row 1, column 1 is wrong. Erase it.", "erase 1 1"},
		{[]string{"set 1 1 9"}, "Mistake: the 9 at row 1, column 1 is wrong. Erase it.", "erase 1 1"},
		{[]string{"fill", "note 1 1 6"}, "Mistake: 6 cannot be ruled out at row 1, column 1. Pencil it back in.", "note 1 1 6"},
	} {
		hint, err := sampleRound(t, test.moves...).Hint(t.Context())
		if err != nil || hint.Reason.String() != test.reason || !slices.Equal(hint.Moves, []string{test.move}) || hint.Marks[games.Cell{}] != games.Target {
			t.Errorf("after %q: %+v, %v", test.moves, hint, err)
		}
	}
}

func TestAFewPencilMarksAreNotTakenForAllCandidates(t *testing.T) {
	plain, _ := sampleRound(t).Hint(t.Context())
	marked, _ := sampleRound(t, "note 1 1 3").Hint(t.Context())
	if plain.Reason.String() != marked.Reason.String() {
		t.Errorf("one mark changed %q to %q", plain.Reason, marked.Reason)
	}
}

func TestHintsOnFlawedPuzzles(t *testing.T) {
	r := start(t, ungraded)
	play(t, r, dealPrefix+several, "set 9 9 1", "fill")
	if reasons := followHints(t, r); !strings.Contains(strings.Join(reasons, " "), "Free choice") || r.digits[80] != 1 {
		t.Errorf("hints did not go on from the player's choice: %q", reasons)
	}

	r = start(t, ungraded)
	play(t, r, dealPrefix+unsolvable)
	if hint, err := r.Hint(t.Context()); err != nil || len(hint.Moves) > 0 || hint.Reason.String() != "This puzzle has no solution." {
		t.Errorf("got %+v, %v", hint, err)
	}
}

func TestHintStopsOnCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := sampleRound(t).Hint(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
