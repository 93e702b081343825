// Package logic solves Sudoku by the techniques that people use, to grade
// puzzles and to explain the next step.
package logic

import "github.com/arcade/arcade/games/sudoku/internal/grid"

// A Board is a position with its candidates, indexed both ways.
type Board struct {
	digits     grid.Grid
	open       grid.Cells
	candidates [grid.Size]grid.Digits // none in a filled cell
	places     [10]grid.Cells         // by digit
}

// NewBoard gives each empty cell the digits that none of its peers holds.
func NewBoard(digits *grid.Grid) Board {
	b := Board{digits: *digits}
	var ruledOut [10]grid.Cells
	for cell, digit := range digits {
		if digit == 0 {
			b.open = b.open.Or(grid.Only(cell))
		} else {
			ruledOut[digit] = ruledOut[digit].Or(grid.Peers(cell))
		}
	}
	for digit := range grid.AllDigits.All {
		b.places[digit] = b.open.Without(ruledOut[digit])
		for cell := range b.places[digit].All {
			b.candidates[cell] |= grid.Digit(digit)
		}
	}
	return b
}

// Candidates returns the digits that may still go in the cell.
func (b *Board) Candidates(cell int) grid.Digits { return b.candidates[cell] }

// Strike takes digits from the cell's candidates.
func (b *Board) Strike(cell int, digits grid.Digits) {
	for digit := range (digits & b.candidates[cell]).All {
		b.places[digit] = b.places[digit].Without(grid.Only(cell))
	}
	b.candidates[cell] &^= digits
}

// Apply takes a step.
func (b *Board) Apply(step *Step) {
	if step.Places() {
		b.Place(step.Cell, step.Digits.First())
	}
	for digit := range grid.AllDigits.All {
		b.strikeAll(step.strikes[digit], digit)
	}
}

// Place fills a cell and takes the digit from its peers.
func (b *Board) Place(cell int, digit uint8) {
	b.digits[cell] = digit
	b.open = b.open.Without(grid.Only(cell))
	b.Strike(cell, grid.AllDigits)
	b.strikeAll(grid.Peers(cell), digit)
}

func (b *Board) strikeAll(cells grid.Cells, digit uint8) {
	for cell := range cells.And(b.places[digit]).All {
		b.candidates[cell] &^= grid.Digit(digit)
	}
	b.places[digit] = b.places[digit].Without(cells)
}
