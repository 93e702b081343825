package sokoban

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sokoban/internal/board"
	"github.com/arcade/arcade/games/sokoban/internal/solver"
)

// advise asks for a hint and plays it.
func advise(t testing.TB, r *round) games.Hint {
	t.Helper()
	hint, err := r.Hint(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range hint.Moves {
		if err := r.Play(move); err != nil {
			t.Fatalf("the hint's move %q: %v", move, err)
		}
	}
	return hint
}

func TestHintNamesThePush(t *testing.T) {
	hint := advise(t, play(t, bend))
	if got := hint.Reason.String(); got != "Push the box at row 3, column 4 downward. Pushes to go: 1." {
		t.Errorf("got %q", got)
	}
	if hint.Marks[games.Cell{Row: 2, Col: 3}] != games.Target || hint.Marks[games.Cell{Row: 3, Col: 3}] != games.Related {
		t.Errorf("the marks are %v", hint.Marks)
	}
}

func TestHintSaysHowFarToUndo(t *testing.T) {
	for want, moves := range map[string][]string{
		"Undo the last move.":         {bend, "r", "r"},
		"Undo at least 3 moves.":      {bend, "r", "r", "ll", "d"},
		"This level has no solution.": {"level ######|#@.$-#|######", "r"},
	} {
		if hint := advise(t, play(t, moves...)); len(hint.Moves) > 0 || !strings.HasSuffix(hint.Reason.String(), want) {
			t.Errorf("%v: got %q, want %q", moves, hint.Reason, want)
		}
	}
}

func TestHintsWinInTheFewestPushesFromAnywhere(t *testing.T) {
	for seed := range uint64(18) {
		r, rng := dealt(t, difficulties[seed%3], seed), rand.New(rand.NewPCG(seed, 1))
		advise(t, r) // leaves a plan, from which the player then strays
		for range 8 {
			_ = r.Play(string("lurd"[rng.IntN(4)]))
		}
		result, _ := solver.Solve(t.Context(), r.position, solver.Glance)
		if result.Outcome == solver.GaveUp {
			t.Fatalf("a glance does not settle\n%s", r.position)
		}
		hints := 0
		for hints < 500 && len(advise(t, r).Moves) > 0 {
			hints++
		}
		if hints != board.Pushes(result.Steps) || r.position.Solved() != result.Found() {
			t.Errorf("seed %d: %d hints, where the solver gives %+v", seed, hints, result)
		}
	}
}

func TestHintsConvergeBeyondTheExactSearch(t *testing.T) {
	r := play(t, "level ###########|#@--------#|#-$-$-$-$-#|#--$-$-$--#|#-$-----$-#|#---------#|#---...---#|#---...---#|#---...---#|###########")
	if result, _ := solver.Solve(t.Context(), r.position, solver.Glance); result.Outcome != solver.GaveUp {
		t.Fatal("the level is too easy for this test")
	}
	advise(t, r)
	for left := board.Pushes(r.plan.steps) - 1; left > 0; left-- {
		// A step aside keeps to the plan.
		for _, d := range board.Directions {
			if next := r.position.Player + r.position.Offset(d); !r.position.Box[next] && r.Play(string(d.Letter(false))) == nil {
				break
			}
		}
		advise(t, r)
	}
	if !r.position.Solved() {
		t.Errorf("the hints end at\n%s", r.position)
	}
}
