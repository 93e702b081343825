package logic

import "github.com/arcade/arcade/games/sudoku/internal/grid"

// lastCell finds a house with one empty cell.
func (b *Board) lastCell() *Step {
	for house := range grid.Houses {
		if open := b.open.And(house.Cells()); open.Len() == 1 {
			cell := open.First()
			return &Step{Cell: cell, Digits: b.candidates[cell], Pattern: house.Cells(), Base: []grid.House{house}}
		}
	}
	return nil
}

// hiddenSingle finds a digit with one place in a house. Boxes come first,
// since people see those most easily.
func (b *Board) hiddenSingle() *Step {
	for i := range grid.Houses {
		house := (grid.FirstBox + i) % grid.Houses
		for digit := range grid.AllDigits.All {
			places := b.places[digit].And(house.Cells())
			if places.Len() != 1 {
				continue
			}
			step := &Step{Cell: places.First(), Digits: grid.Digit(digit), Pattern: house.Cells(), Base: []grid.House{house}}
			// The same digit nearby is what rules out the other cells.
			others := b.open.And(house.Cells()).Without(places)
			for cell := range b.digits.With(digit).All {
				if grid.Peers(cell).And(others).Any() {
					step.Pattern = step.Pattern.Or(grid.Only(cell))
					others = others.Without(grid.Peers(cell))
				}
			}
			return step
		}
	}
	return nil
}

// nakedSingle finds a cell with one candidate.
func (b *Board) nakedSingle() *Step {
	for cell := range b.open.All {
		if b.candidates[cell].Len() == 1 {
			return &Step{Cell: cell, Digits: b.candidates[cell], Pattern: grid.Peers(cell).Without(b.open)}
		}
	}
	return nil
}
