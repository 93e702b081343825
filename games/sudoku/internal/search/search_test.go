package search

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

// plainCount is the solver's plain twin: backtracking on the tightest cell.
func plainCount(g grid.Grid, limit int) (count int) {
	best, choices := -1, grid.AllDigits
	for cell := range g.With(0).All {
		if digits := grid.AllDigits &^ g.Seen(cell); best < 0 || digits.Len() < choices.Len() {
			best, choices = cell, digits
		}
	}
	if best < 0 {
		return 1
	}
	for digit := range choices.All {
		if g[best] = digit; count < limit {
			count += plainCount(g, limit-count)
		}
	}
	return count
}

func TestSolveAgreesWithPlainBacktracking(t *testing.T) {
	const limit = 20
	full, _ := grid.Parse("641279853327568194985134726218745369734986215596321478872693541163452987459817632")
	cells := make([]int, grid.Size)
	for cell := range cells {
		cells[cell] = cell
	}
	rapid.Check(t, func(t *rapid.T) {
		puzzle := full
		for _, cell := range rapid.Permutation(cells).Draw(t, "order")[:58-rapid.IntRange(0, 58).Draw(t, "kept")] {
			puzzle[cell] = 0
		}
		if rapid.Bool().Draw(t, "spoil") {
			puzzle[rapid.IntRange(0, 80).Draw(t, "cell")] = rapid.Uint8Range(1, 9).Draw(t, "digit")
		}
		want := 0
		if !puzzle.Clashes().Any() {
			want = plainCount(puzzle, limit)
		}
		solution, count := Solve(&puzzle, limit)
		if count != want {
			t.Fatalf("%v: %d solutions, want %d", puzzle, count, want)
		}
		if count == 0 {
			return
		}
		for cell, given := range puzzle {
			if solution[cell] == 0 || given != 0 && given != solution[cell] || solution.Seen(cell).Has(solution[cell]) {
				t.Fatalf("%v does not solve %v", solution, puzzle)
			}
		}
		another := false
		for cell := range puzzle.With(0).All {
			another = another || SolvableWithout(&puzzle, cell, solution[cell])
		}
		if another != (count > 1) {
			t.Fatalf("%v has %d solutions, but SolvableWithout says %v", puzzle, count, another)
		}
	})
}

// Sparse grids can trap a search that only ever tries the digits of a cell.
func TestSparseGridsTakeFewTrials(t *testing.T) {
	for text, want := range map[string]int{
		"..2...8..................3..........1.......8..7...2...............3.7...1.5...23": 2,
		"......4..................1........52...2......948...........8..5..........7.4.9..": 0,
		".......6.6........7...4.1.......8...1.4.....7.....6.......1................87....": 0,
	} {
		puzzle, _ := grid.Parse(text)
		s, b := solver{tables: sharedTables(), limit: 2}, newBoard(&puzzle)
		if s.explore(&b); s.count != want || s.trials > 10*patience {
			t.Errorf("%s: %d solutions in %d trials, want %d", text, s.count, s.trials, want)
		}
	}
}

// FuzzSolve is mostly a search for sparse grids that take too long to refute.
func FuzzSolve(f *testing.F) {
	f.Add([]byte{})
	f.Add([]byte{0, 1, 1, 1})
	f.Add([]byte{5, 5, 7, 8, 12, 6, 14, 1, 16, 4, 17, 3, 28, 1, 30, 5, 39, 1, 41, 6, 45, 3, 53, 5, 54, 5, 55, 3, 61, 6, 62, 1, 71, 4})
	f.Fuzz(func(t *testing.T, pairs []byte) {
		var puzzle grid.Grid
		for ; len(pairs) >= 2; pairs = pairs[2:] {
			puzzle[pairs[0]%grid.Size] = pairs[1] % 10
		}
		solution, count := Solve(&puzzle, 2)
		if count > 0 && (puzzle.Clashes().Any() || solution.Clashes().Any() || solution.With(0).Any()) {
			t.Errorf("%v does not solve %v", solution, puzzle)
		}
	})
}
