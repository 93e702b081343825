package sudoku

import (
	"context"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
	"github.com/arcade/arcade/games/sudoku/internal/search"
)

// Check marks every wrong digit, and does not say what belongs there.
func (r *round) Check(ctx context.Context) (games.Hint, error) {
	wrong, solvable := r.wrongEntries()
	check := games.Hint{Marks: map[games.Cell]games.Mark{}}
	for cell := range wrong.All {
		check.Marks[position(cell)] = games.Wrong
	}
	const mostNamed = 12 // that fit a line
	switch count := wrong.Len(); {
	case !solvable:
		check.Reason = games.Textf("This puzzle has no solution.")
	case count == 0:
		check.Reason = games.Textf("No digit is wrong so far.")
	case count == 1:
		check.Reason = games.Textf("The %d at %v is wrong.", r.digits[wrong.First()], cellName(wrong.First()))
	case count <= mostNamed:
		check.Reason = games.Textf("%d digits are wrong: %s.", count, shortNames(wrong))
	default:
		check.Reason = games.Textf("%d digits are wrong, the first at %v.", count, cellName(wrong.First()))
	}
	return check, ctx.Err()
}

// wrongEntries adds the entries to the givens one by one, and leaves out each
// that allows no solution. This is fair to puzzles with several solutions too.
func (r *round) wrongEntries() (wrong grid.Cells, solvable bool) {
	sound := r.givens
	if _, solutions := search.Solve(&sound, 1); solutions == 0 {
		return wrong, false
	}
	for cell, digit := range r.digits {
		if sound[cell] == digit {
			continue
		}
		sound[cell] = digit
		if _, solutions := search.Solve(&sound, 1); solutions == 0 {
			sound[cell], wrong = 0, wrong.Or(grid.Only(cell))
		}
	}
	return wrong, true
}
