package maker

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games/sudoku/internal/logic"
	"github.com/arcade/arcade/games/sudoku/internal/search"
)

func TestEveryPuzzleHasOneSolutionAndItsLevel(t *testing.T) {
	for level := range logic.Expert + 1 {
		rapid.Check(t, func(rt *rapid.T) {
			puzzle, err := Make(t.Context(), level, rand.New(rand.NewPCG(rapid.Uint64().Draw(rt, "seed"), 0)))
			if _, solutions := search.Solve(&puzzle, 2); err != nil || solutions != 1 || logic.Grade(&puzzle) != level {
				rt.Fatalf("%v: %d solutions, level %d, want %d: %v", puzzle, solutions, logic.Grade(&puzzle), level, err)
			}
			for cell, digit := range puzzle {
				if digit == 0 && puzzle[opposite(cell)] != 0 {
					rt.Fatalf("%v is not symmetric", puzzle)
				}
			}
		})
	}
}

func TestMakeStopsOnCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Make(ctx, logic.Hard, rand.New(rand.NewPCG(1, 0))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
