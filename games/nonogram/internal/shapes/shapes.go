// Package shapes invents pictures that make fair nonograms. It uses integers
// alone, so that a seed gives the same picture on every machine.
package shapes

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
	"github.com/arcade/arcade/games/nonogram/internal/solver"
)

// Invent returns a picture whose clues can be solved one line at a time.
func Invent(ctx context.Context, size puzzle.Size, rng *rand.Rand) (puzzle.Grid, error) {
	// Small grids get many tries at a flawless picture. A size that allows
	// none, such as a single row, gets the best of them.
	var best puzzle.Grid
	fewest := -1
	mirrored := rng.IntN(6) > 0 // the eye reads a mirrored blot as a creature or a mask
	for left := max(40_000/(size.Area()+50), 1); left > 0; left-- {
		picture := sketch(size, mirrored, rng)
		if left > 20 && flaws(picture) > 0 {
			continue // not worth solving while tries are plenty
		}
		if err := mend(ctx, picture, mirrored, rng); err != nil {
			return puzzle.Grid{}, err
		}
		if n := flaws(picture); fewest < 0 || n < fewest {
			best, fewest = picture, n
		}
		if fewest == 0 {
			break
		}
	}
	return best, nil
}

// mend fills cells that the clues leave in doubt until there are none. Each
// round adds to the picture, and a full grid is in no doubt, so it ends.
func mend(ctx context.Context, picture puzzle.Grid, mirrored bool, rng *rand.Rand) error {
	for ctx.Err() == nil {
		known, solved := solver.ByLines(puzzle.Of(picture))
		if solved {
			return nil
		}
		// Only cells beside the shape are filled, so that it grows no specks.
		// A doubtful line holds both values, so there is always such a cell.
		var rim, rest []int
		for cell, value := range known.Cells {
			switch {
			case value != puzzle.Unknown || picture.Cells[cell] == puzzle.Filled:
			case alike(picture, cell, puzzle.Filled) > 0:
				rim = append(rim, cell)
			default:
				rest = append(rest, cell)
			}
		}
		if len(rim) == 0 {
			rim = rest
		}
		for _, cell := range rim {
			if len(rim) > picture.Rows+picture.Cols {
				fill(picture, cell, mirrored) // a wide doubt: thicken it all
			}
		}
		fill(picture, rim[rng.IntN(len(rim))], mirrored)
	}
	return ctx.Err()
}

func fill(picture puzzle.Grid, cell int, mirrored bool) {
	picture.Cells[cell] = puzzle.Filled
	if mirrored {
		picture.Cells[mirror(picture.Size, cell)] = puzzle.Filled
	}
}

func mirror(size puzzle.Size, cell int) int { return cell + size.Cols - 1 - 2*(cell%size.Cols) }

// flaws counts what would make a picture dull to solve, hard to show or untidy.
func flaws(picture puzzle.Grid) int {
	p := puzzle.Of(picture)
	flaws, runs, given := 0, 0, 0
	for line, clue := range p.Clues {
		runs += len(clue)
		if _, _, length := p.Walk(line); len(clue) == 0 || clue.Span() == length {
			given++
		}
		if len(clue) == 0 {
			flaws++
		}
		// Four numbers above fifteen rows still fit a terminal of 24.
		if line >= p.Rows && len(clue) > max(4, p.Rows/4) {
			flaws++
		}
	}
	lines := len(p.Clues)
	flaws += max(given-max(lines/8, 3), 0)
	flaws += max(lines*min(20+lines, 44)/24-runs, 0)
	if filled, _ := p.Totals(); filled*100 > p.Area()*70 {
		flaws++
	}
	return flaws + max(pieces(picture)-1-p.Area()/100, 0)
}

// pieces counts the groups of filled cells that touch, at a corner or more.
func pieces(picture puzzle.Grid) int {
	cells, count := slices.Clone(picture.Cells), 0
	var take func(row, col int)
	take = func(row, col int) {
		if row < 0 || row >= picture.Rows || col < 0 || col >= picture.Cols || cells[row*picture.Cols+col] != puzzle.Filled {
			return
		}
		cells[row*picture.Cols+col] = puzzle.Empty
		for i := range 9 {
			take(row+i/3-1, col+i%3-1)
		}
	}
	for cell := range cells {
		if cells[cell] == puzzle.Filled {
			count++
			take(cell/picture.Cols, cell%picture.Cols)
		}
	}
	return count
}
