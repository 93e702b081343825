package nonogram

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
	"github.com/arcade/arcade/games/nonogram/internal/shapes"
)

// Deal gives the clues of every row and then of every column.
func (s *state) Deal(ctx context.Context, rng *rand.Rand) (string, error) {
	grid, err := s.choose(ctx, rng)
	if err != nil {
		return "", err
	}
	return dealOf(puzzle.Of(grid)), nil
}

// choose picks the picture behind a puzzle. The named ones are few, so the
// mix deals one only now and then.
func (s *state) choose(ctx context.Context, rng *rand.Rand) (puzzle.Grid, error) {
	if s.subject == "picture" || s.subject == "mixed" && rng.IntN(4) == 0 {
		if named := picturesOf(s.grid.Size); len(named) > 0 {
			return named[rng.IntN(len(named))].grid(), ctx.Err()
		}
	}
	return shapes.Invent(ctx, s.grid.Size, rng)
}

func dealOf(p puzzle.Puzzle) string { return "clues " + p.String() }

func parseDeal(move string, size puzzle.Size) (puzzle.Puzzle, error) {
	clues, ok := strings.CutPrefix(move, "clues ")
	if !ok {
		return puzzle.Puzzle{}, games.UnknownMove(move)
	}
	p, ok := puzzle.Parse(clues, size)
	if !ok {
		return puzzle.Puzzle{}, games.Errorf("the clues do not fit a grid of %d rows and %d columns", size.Rows, size.Cols)
	}
	return p, nil
}
