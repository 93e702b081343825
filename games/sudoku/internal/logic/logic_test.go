package logic_test

import (
	"math/rand/v2"
	"testing"

	"github.com/arcade/arcade/games/sudoku/internal/grid"
	"github.com/arcade/arcade/games/sudoku/internal/logic"
	"github.com/arcade/arcade/games/sudoku/internal/maker"
	"github.com/arcade/arcade/games/sudoku/internal/search"
)

// walk takes every step singly, which makes it the plain twin of Grade, and
// checks each against the solution.
func walk(t *testing.T, puzzle grid.Grid, seen map[logic.Technique]bool) (level logic.Level) {
	t.Helper()
	solution, _ := search.Solve(&puzzle, 1)
	for board := logic.NewBoard(&puzzle); board.Open().Any(); {
		step, before := board.Next(), board
		if step == nil {
			return logic.Beyond
		}
		board.Apply(step)
		sound := board != before && (!step.Places() || step.Digits == grid.Digit(solution[step.Cell]))
		for cell := range board.Open().All {
			sound = sound && board.Candidates(cell).Has(solution[cell])
		}
		if !sound {
			t.Fatalf("%v: step %+v is wrong or idle", puzzle, step)
		}
		seen[step.Technique], level = true, max(level, step.Technique.Level())
	}
	return level
}

func TestEveryTechniqueIsSoundAndGradesAgree(t *testing.T) {
	seen := map[logic.Technique]bool{}
	for level := range logic.Beyond + 1 {
		for seed := range uint64(40) {
			puzzle, _ := maker.Make(t.Context(), level, rand.New(rand.NewPCG(seed, 1)))
			if walked, graded := walk(t, puzzle, seen), logic.Grade(&puzzle); walked != level || graded != level {
				t.Errorf("%v: made as %d, walked as %d, graded as %d", puzzle, level, walked, graded)
			}
		}
	}
	// Generated puzzles with the techniques that are too rare to meet by chance.
	for _, text := range []string{
		"...15..84.95.3..6.4........6.9..3.1..5..7..3..3.6..4.9........3.6..2.97.51..97...", // hidden triple
		".....16....8..42.54.2..9..1......1.4..94.57..3.6......5..9..3.68.41..5....36.....", // swordfish
		".9.274.5...2...6..3.75.6.9....7..2..72.....35..8..5....6.9.78.3..3...5...7.138.4.", // jellyfish
		"8.1.6..727.5...6....6.....4....47.6.2.7...4.1.5.18....4.....9....9...5.656..2.1.7", // naked quad
		"43.2.8...89..4....5.26......2.3....96.......39....4.6......74.8....2..75...5.9.36", // hidden quad
	} {
		puzzle, _ := grid.Parse(text)
		walk(t, puzzle, seen)
	}
	for technique := range logic.LongChain + 1 {
		if !seen[technique] {
			t.Errorf("technique %d was never used", technique)
		}
	}
}
