// Package search solves Sudoku by propagation and trial.
//
// It keeps each digit's possible places as three 27-bit bands, so that a few
// table look-ups find the hidden singles and locked candidates of a whole band.
package search

import (
	"math/bits"

	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

// Solve counts the puzzle's solutions up to limit, and returns the first.
func Solve(puzzle *grid.Grid, limit int) (first grid.Grid, count int) {
	s := solver{tables: sharedTables(), limit: limit}
	b := newBoard(puzzle)
	s.explore(&b)
	if s.count > 0 {
		first = s.first.grid()
	}
	return first, s.count
}

// SolvableWithout reports whether the puzzle has a solution in which the empty
// cell does not hold the digit.
func SolvableWithout(puzzle *grid.Grid, cell int, digit uint8) bool {
	s := solver{tables: sharedTables(), limit: 1}
	b := newBoard(puzzle)
	b.places[cell/27][digit-1] &^= 1 << (cell % 27)
	s.explore(&b)
	return s.count > 0
}

type solver struct {
	*tables
	limit, count, trials int
	first                board
}

// A board is indexed by band, then by digit less one.
type board struct {
	places  [3][9]uint32 // where the digit may still go
	settled [3][9]uint32 // the places when their consequences were last drawn
	open    [3]uint32    // cells whose digit is not known yet
	pairs   [3]uint32    // cells with two candidates, once propagate has run
}

func newBoard(puzzle *grid.Grid) (b board) {
	for band := range b.places {
		var cells [16]uint32 // by digit; 0 gathers the empty cells
		for i, digit := range puzzle[27*band:][:27] {
			cells[digit&15] |= 1 << i
		}
		for digit := 1; digit <= 9; digit++ {
			places := cells[0] | cells[digit]
			for givens := cells[digit]; givens != 0; givens &= givens - 1 {
				places &^= restOfRow(givens & -givens)
			}
			b.places[band][digit-1] = places
			b.settled[band][digit-1] = ^places
		}
		b.open[band] = cells[0]
	}
	return b
}

// restOfRow returns the other cells in the row of one cell.
func restOfRow(cell uint32) uint32 {
	return firstRow << (uint(bits.TrailingZeros32(cell)) / 9 * 9) &^ cell
}

func (b *board) grid() (g grid.Grid) {
	for band := range b.places {
		for digit, places := range b.places[band] {
			for ; places != 0; places &= places - 1 {
				g[27*band+bits.TrailingZeros32(places)] = uint8(digit + 1)
			}
		}
	}
	return g
}

// explore counts the solutions that follow from the board, which it uses up.
func (s *solver) explore(b *board) {
	for s.count < s.limit && s.propagate(b) {
		if b.open[0]|b.open[1]|b.open[2] == 0 {
			if s.count++; s.count == 1 {
				s.first = *b
			}
			return
		}
		var c candidate
		if s.trials++; s.trials > patience {
			c = b.scarcestDigit()
		} else {
			c = b.busiestPair()
		}
		trial := *b
		trial.places[c.band][c.digit] &^= restOfRow(c.cell)
		s.explore(&trial)
		b.places[c.band][c.digit] &^= c.cell
	}
}

// propagate draws consequences until none is left. It reports false on a contradiction.
func (s *solver) propagate(b *board) bool {
	for {
		changed := false
		for band := range b.places {
			for digit := range b.places[band] {
				if b.places[band][digit] != b.settled[band][digit] {
					if !s.settle(b, band, digit) {
						return false
					}
					changed = true
				}
			}
		}
		if changed {
			continue
		}
		if found, ok := b.nakedSingles(); !found || !ok {
			return ok
		}
	}
}

// settle draws the consequences of one digit's places in one band.
func (t *tables) settle(b *board, band, digit int) bool {
	p := b.places[band][digit]
	p &= t.usable[(t.triads[p&firstRow]|t.triads[p>>9&firstRow]<<3|t.triads[p>>18&firstRow]<<6)&511]
	if p == 0 {
		return false
	}

	taken := t.pointing[(p|p>>9|p>>18)&firstRow]
	b.places[0][digit] &^= taken
	b.places[1][digit] &^= taken
	b.places[2][digit] &^= taken

	solved := t.lone[p&firstRow] | t.lone[p>>9&firstRow]<<9 | t.lone[p>>18&firstRow]<<18
	if solved&b.open[band] != 0 {
		b.open[band] &^= solved
		for other := range b.places[band] {
			b.places[band][other] &^= solved
		}
	}
	b.places[band][digit], b.settled[band][digit] = p, p
	return true
}

// nakedSingles places the digit of each open cell that has one candidate.
func (b *board) nakedSingles() (found, ok bool) {
	for band := range b.places {
		var once, twice, thrice uint32
		for _, places := range &b.places[band] {
			thrice |= twice & places
			twice |= once & places
			once |= places
		}
		if once != wholeBand {
			return false, false
		}
		b.pairs[band] = twice &^ thrice
		singles := b.open[band] &^ twice
		if singles == 0 {
			continue
		}
		found = true
		for digit := range b.places[band] {
			for cells := singles & b.places[band][digit]; cells != 0; cells &= cells - 1 {
				b.places[band][digit] &^= restOfRow(cells & -cells)
			}
		}
	}
	return found, true
}
