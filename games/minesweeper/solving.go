package minesweeper

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/arcade/arcade/games"
)

var errNoSolver = errors.New("the Minesweeper solver is not built in yet")

// dealNoGuess returns a layout that reasoning alone clears from the first
// click. If it finds none, its error is a games.Error whose Instead offers an
// ordinary board.
func dealNoGuess(ctx context.Context, rng *rand.Rand, rows, cols, mines int, first games.Cell) ([]bool, error) {
	return nil, errNoSolver
}

// clearsWithoutGuess reports whether exact reasoning clears the layout from
// the first click.
func clearsWithoutGuess(ctx context.Context, rows, cols int, layout []bool, first games.Cell) (bool, error) {
	return false, errNoSolver
}

// analyzePosition gives every field of "arcade analyze" for a position: rows,
// cols, mines, probabilities and move. The view is -1 for a covered cell.
func analyzePosition(ctx context.Context, rows, cols, mines int, view []int8) (games.Analysis, error) {
	return games.Analysis{}, errNoSolver
}
