// Package maker generates puzzles that have one solution, need the techniques
// of a given level, and have givens that look the same upside down.
package maker

import (
	"context"
	"math/rand/v2"

	"github.com/arcade/arcade/games/sudoku/internal/grid"
	"github.com/arcade/arcade/games/sudoku/internal/logic"
	"github.com/arcade/arcade/games/sudoku/internal/search"
)

// easyGivens is where digging stops in an easy puzzle. With fewer, singles
// still suffice but are so scarce that a beginner stalls.
const easyGivens = 32

// digsPerSolution spreads the cost of a solution over several attempts.
const digsPerSolution = 16

// Make returns a puzzle of the level. It fails only if the context ends.
func Make(ctx context.Context, level logic.Level, rng *rand.Rand) (grid.Grid, error) {
	fewest := 0
	if level == logic.Easy {
		fewest = easyGivens
	}
	for ctx.Err() == nil {
		solution := randomSolution(rng)
		for range digsPerSolution {
			if puzzle := dig(solution, fewest, rng); fit(&puzzle, &solution, level) {
				return puzzle, nil
			}
		}
	}
	return grid.Grid{}, ctx.Err()
}

// randomSolution shuffles the three boxes on the diagonal, which do not
// constrain each other and can always be completed, and solves the rest. It
// then renames the digits, since the solver favours low ones.
func randomSolution(rng *rand.Rand) grid.Grid {
	digits := [9]uint8{1, 2, 3, 4, 5, 6, 7, 8, 9}
	shuffle := func() { rng.Shuffle(9, func(i, j int) { digits[i], digits[j] = digits[j], digits[i] }) }
	var start grid.Grid
	for box := grid.FirstBox; box < grid.Houses; box += 4 {
		shuffle()
		for i, digit := range digits {
			start[box.Cell(i)] = digit
		}
	}
	solution, _ := search.Solve(&start, 1)
	shuffle()
	for cell, digit := range solution {
		solution[cell] = digits[digit-1]
	}
	return solution
}

func opposite(cell int) int { return grid.Size - 1 - cell }

// dig empties pairs of opposite cells in random order, as long as the solution
// stays the only one and the fewest givens remain.
func dig(puzzle grid.Grid, fewest int, rng *rand.Rand) grid.Grid {
	order := rng.Perm(grid.Size/2 + 1)
	// The first pairs can nearly always go, so one check does for a batch of them.
	for _, batch := range []int{12, 4} {
		dug := puzzle
		for _, cell := range order[:batch] {
			dug[cell], dug[opposite(cell)] = 0, 0
		}
		if _, solutions := search.Solve(&dug, 2); solutions == 1 {
			puzzle, order = dug, order[batch:]
		}
	}
	givens := grid.Size - puzzle.With(0).Len()
	for _, cell := range order {
		if givens-2 < fewest {
			break
		}
		dug := puzzle
		if !spare(&dug, cell) {
			continue
		}
		if cell == opposite(cell) {
			puzzle, givens = dug, givens-1
		} else if spare(&dug, opposite(cell)) {
			puzzle, givens = dug, givens-2
		}
	}
	return puzzle
}

// spare empties a cell, and reports whether the other givens still force its digit.
func spare(puzzle *grid.Grid, cell int) bool {
	digit := puzzle[cell]
	puzzle[cell] = 0
	return puzzle.Seen(cell).Len() == 8 || !search.SolvableWithout(puzzle, cell, digit)
}

// fit reports whether the puzzle is of the level, or could be made so. Few
// random puzzles need triples or fish and nothing more, so one that is too hard
// is worth trying with another pair of givens where the level's techniques stall.
func fit(puzzle, solution *grid.Grid, level logic.Level) bool {
	if level == logic.Beyond {
		return logic.Grade(puzzle) == level
	}
	stalled := logic.NewBoard(puzzle)
	used, solved := stalled.Solve(level)
	if solved {
		return used == level
	}
	for cell := range stalled.Open().All {
		other := opposite(cell)
		if other < cell && stalled.Open().Has(other) {
			continue // tried from the other side
		}
		// Going on from the stall is cheap, and rejects nearly every pair.
		board := stalled
		board.Place(cell, solution[cell])
		board.Place(other, solution[other])
		if usedLater, solved := board.Solve(level); !solved || max(used, usedLater) < level {
			continue
		}
		eased := *puzzle
		eased[cell], eased[other] = solution[cell], solution[other]
		if logic.Grade(&eased) == level {
			*puzzle = eased
			return true
		}
	}
	return false
}
