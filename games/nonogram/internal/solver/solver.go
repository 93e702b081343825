package solver

import (
	"context"
	"slices"

	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

// A sheet is a grid being solved, with what it takes to go back on a trial.
type sheet struct {
	Liner
	puzzle  puzzle.Puzzle
	grid    puzzle.Grid
	trail   []int // the cells decided, in order
	pending []int // lines to look at again
	waiting []bool
	cells   []puzzle.Cell
}

func newSheet(p puzzle.Puzzle, start puzzle.Grid) *sheet {
	s := &sheet{puzzle: p, grid: start.Clone(), waiting: make([]bool, len(p.Clues))}
	for line := range p.Clues {
		s.revisit(line)
	}
	return s
}

func (s *sheet) revisit(line int) {
	if !s.waiting[line] {
		s.waiting[line] = true
		s.pending = append(s.pending, line)
	}
}

func (s *sheet) decide(cell int, value puzzle.Cell) {
	s.grid.Cells[cell] = value
	s.trail = append(s.trail, cell)
	s.revisit(cell / s.grid.Cols)
	s.revisit(s.grid.Rows + cell%s.grid.Cols)
}

// deduce settles lines until none gives more. It reports false on a contradiction.
func (s *sheet) deduce() bool {
	possible := true
	for next := 0; next < len(s.pending); next++ {
		line := s.pending[next]
		possible = possible && s.settle(line)
		s.waiting[line] = false
	}
	s.pending = s.pending[:0]
	return possible
}

func (s *sheet) settle(line int) bool {
	s.cells = s.grid.AppendLine(s.cells[:0], line)
	if !s.Settle(s.puzzle.Clues[line], s.cells) {
		return false
	}
	first, step, _ := s.grid.Walk(line)
	for i, value := range s.cells {
		if cell := first + i*step; s.grid.Cells[cell] != value {
			s.decide(cell, value)
		}
	}
	return true
}

func (s *sheet) assume(cell int, value puzzle.Cell) bool {
	s.decide(cell, value)
	return s.deduce()
}

func (s *sheet) backTo(decided int) {
	for _, cell := range s.trail[decided:] {
		s.grid.Cells[cell] = puzzle.Unknown
	}
	s.trail = s.trail[:decided]
}

// ByLines returns all that follows from the clues one line at a time, and
// whether that is the whole picture, which is then the only solution.
func ByLines(p puzzle.Puzzle) (known puzzle.Grid, solved bool) {
	s := newSheet(p, puzzle.NewGrid(p.Size))
	possible := s.deduce()
	return s.grid, possible && len(s.trail) == p.Area()
}

// A Result is what a search found.
type Result struct {
	Solutions []puzzle.Grid // two at most
	GaveUp    bool          // the budget ran out, so there may be more
}

// Budgets of work for [Solve].
const (
	Brief    = 100_000_000 // under a second
	Thorough = 20 * Brief
)

// Solve looks for up to two solutions that agree with what start has decided.
func Solve(ctx context.Context, p puzzle.Puzzle, start puzzle.Grid, budget int) (Result, error) {
	if byRows, byCols := p.Totals(); byRows != byCols {
		return Result{}, ctx.Err()
	}
	// Blind trial soon finishes a loose puzzle, where probing would waste its
	// time on every cell. A tight one needs the probing.
	var result Result
	for _, s := range []search{{budget: budget / 10}, {budget: budget - budget/10, probes: true}} {
		s.ctx, s.sheet, s.Solutions = ctx, newSheet(p, start), result.Solutions
		if s.deduce() {
			s.explore()
		}
		if result = s.Result; !result.GaveUp {
			break
		}
	}
	return result, ctx.Err()
}

type search struct {
	*sheet
	Result
	ctx    context.Context
	budget int
	probes bool
}

func (s *search) done() bool {
	if len(s.Solutions) == 2 {
		return true
	}
	s.GaveUp = s.GaveUp || s.work > s.budget || s.ctx.Err() != nil
	return s.GaveUp
}

func (s *search) explore() {
	cell := slices.Index(s.grid.Cells, puzzle.Unknown)
	s.work += cell + 1
	if s.probes {
		var possible bool
		if cell, possible = s.probe(); !possible {
			return
		}
	}
	if cell < 0 {
		if len(s.Solutions) == 0 || !slices.Equal(s.Solutions[0].Cells, s.grid.Cells) {
			s.Solutions = append(s.Solutions, s.grid.Clone())
		}
		return
	}
	decided := len(s.trail)
	for _, value := range []puzzle.Cell{puzzle.Filled, puzzle.Empty} {
		if !s.done() && s.assume(cell, value) {
			s.explore()
		}
		s.backTo(decided)
	}
}

// probe tries both values of each open cell, and keeps one wherever the other
// leads to a contradiction. It returns the cell that decides the most either
// way, or -1 if none is left.
func (s *search) probe() (best int, possible bool) {
	for again := true; again; {
		best, again = -1, false
		most := 0
		for cell := range s.grid.Cells {
			if s.grid.Cells[cell] != puzzle.Unknown {
				continue
			}
			if s.done() {
				return 0, false
			}
			ifFilled, ifEmpty := s.gain(cell, puzzle.Filled), s.gain(cell, puzzle.Empty)
			if ifFilled*ifEmpty > most {
				best, most = cell, ifFilled*ifEmpty
			}
			if ifFilled > 0 && ifEmpty > 0 {
				continue
			}
			value := puzzle.Filled
			if ifFilled == 0 {
				value = puzzle.Empty
			}
			if again = true; !s.assume(cell, value) {
				return 0, false
			}
		}
	}
	return best, true
}

// gain counts the cells that a value would decide, or none if it is impossible.
func (s *search) gain(cell int, value puzzle.Cell) int {
	decided := len(s.trail)
	defer s.backTo(decided)
	if !s.assume(cell, value) {
		return 0
	}
	return len(s.trail) - decided
}
