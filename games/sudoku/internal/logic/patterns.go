package logic

import (
	"math/bits"

	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

// locked finds a digit whose places in one of the given houses all lie in a
// second house, which can then hold it nowhere else.
func (b *Board) locked(from, to grid.House) *Step {
	for digit := range grid.AllDigits.All {
		if !b.places[digit].Any() {
			continue
		}
		for base := from; base < to; base++ {
			places := b.places[digit].And(base.Cells())
			if n := places.Len(); n < 2 || n > 3 {
				continue
			}
			for _, cover := range grid.HousesOf(places.First()) {
				struck := b.places[digit].And(cover.Cells()).Without(places)
				if struck.Any() && !places.Without(cover.Cells()).Any() {
					step := &Step{Digits: grid.Digit(digit), Pattern: places, Base: []grid.House{base}, Cover: []grid.House{cover}}
					step.strikes[digit] = struck
					return step
				}
			}
		}
	}
	return nil
}

// nakedSubset finds cells of a house that have only as many candidates among
// them, which its other cells then cannot hold.
func (b *Board) nakedSubset(size int) *Step {
	for house := range grid.Houses {
		if b.open.And(house.Cells()).Len() <= size+1 {
			continue // what is left over would be a single
		}
		digitsByCell := b.houseMatrix(house)
		if cells, digits := digitsByCell.closedSet(size); cells != 0 {
			step := &Step{Digits: grid.Digits(digits), Pattern: pick(house, cells), Base: []grid.House{house}}
			for digit := range step.Digits.All {
				step.strikes[digit] = b.places[digit].And(house.Cells()).Without(step.Pattern)
			}
			return step
		}
	}
	return nil
}

// hiddenSubset finds digits that have only as many places in a house, which
// then can hold nothing else.
func (b *Board) hiddenSubset(size int) *Step {
	for house := range grid.Houses {
		if b.open.And(house.Cells()).Len() <= 2*size {
			continue // what is left over would be a naked subset, and no larger
		}
		cellsByDigit := b.houseMatrix(house).transposed()
		if digits, cells := cellsByDigit.closedSet(size); digits != 0 {
			step := &Step{Digits: grid.Digits(digits), Pattern: pick(house, cells), Base: []grid.House{house}}
			for digit := range (grid.AllDigits &^ step.Digits).All {
				step.strikes[digit] = b.places[digit].And(step.Pattern)
			}
			return step
		}
	}
	return nil
}

// fish finds rows in which a digit keeps to as many columns, which then cannot
// hold it in other rows; or the same with rows and columns exchanged.
func (b *Board) fish(size int) *Step {
	for digit := range grid.AllDigits.All {
		if b.places[digit].Len() <= 4*size {
			continue // too few places for the fish, another no smaller, and one to strike
		}
		var columnsByRow matrix
		for cell := range b.places[digit].All {
			columnsByRow[cell/9] |= 1 << (cell % 9)
		}
		firstBase, firstCover := grid.FirstRow, grid.FirstColumn
		bases, covers := columnsByRow.closedSet(size)
		if bases == 0 {
			firstBase, firstCover = firstCover, firstBase
			bases, covers = columnsByRow.transposed().closedSet(size)
		}
		if bases != 0 {
			base, inBase := lines(firstBase, bases)
			cover, inCover := lines(firstCover, covers)
			step := &Step{Digits: grid.Digit(digit), Pattern: b.places[digit].And(inBase), Base: base, Cover: cover}
			step.strikes[digit] = b.places[digit].And(inCover).Without(inBase)
			return step
		}
	}
	return nil
}

// xyzWing finds a cell with candidates xyz that sees one with xz and one with
// yz. One of the three is z, so no cell that sees them all is.
func (b *Board) xyzWing() *Step {
	for pivot := range b.open.All {
		xyz := b.candidates[pivot]
		if xyz.Len() != 3 {
			continue
		}
		var wings []int
		for cell := range grid.Peers(pivot).All {
			if digits := b.candidates[cell]; digits.Len() == 2 && digits&^xyz == 0 {
				wings = append(wings, cell)
			}
		}
		for i, one := range wings {
			for _, other := range wings[:i] {
				z := b.candidates[one] & b.candidates[other]
				struck := b.places[z.First()].And(grid.Peers(pivot)).And(grid.Peers(one)).And(grid.Peers(other))
				if z.Len() == 1 && struck.Any() {
					step := &Step{Digits: z, Cell: pivot, Pattern: grid.Only(pivot).Or(grid.Only(one)).Or(grid.Only(other))}
					step.strikes[z.First()] = struck
					return step
				}
			}
		}
	}
	return nil
}

// A matrix is nine sets of nine things. Subsets and fish are one pattern in
// different matrices: cells by digits, digits by cells, rows by columns.
type matrix [9]uint16

func (b *Board) houseMatrix(house grid.House) (m matrix) {
	for i := range m {
		m[i] = uint16(b.candidates[house.Cell(i)])
	}
	return m
}

func (m matrix) transposed() (t matrix) {
	for i, set := range m {
		for ; set != 0; set &= set - 1 {
			t[bits.TrailingZeros16(set)] |= 1 << i
		}
	}
	return t
}

// closedSet chooses size sets whose union has size members, one of which is
// also in a set that was not chosen. It returns zeros if there are none.
func (m matrix) closedSet(size int) (chosen, union uint16) {
	var small uint16
	for i, set := range m {
		if set != 0 && bits.OnesCount16(set) <= size {
			small |= 1 << i
		}
	}
	return m.extend(0, 0, small, size)
}

func (m *matrix) extend(chosen, union, choices uint16, size int) (uint16, uint16) {
	missing := size - bits.OnesCount16(chosen)
	if missing == 0 {
		for i, set := range m {
			if chosen>>i&1 == 0 && set&union != 0 {
				return chosen, union
			}
		}
		return 0, 0
	}
	for bits.OnesCount16(choices) >= missing {
		i := bits.TrailingZeros16(choices)
		choices &= choices - 1
		if bits.OnesCount16(union|m[i]) <= size {
			if chosen, union := m.extend(chosen|1<<i, union|m[i], choices, size); chosen != 0 {
				return chosen, union
			}
		}
	}
	return 0, 0
}

// pick returns the cells of the house whose indexes are in the set.
func pick(house grid.House, set uint16) (cells grid.Cells) {
	for ; set != 0; set &= set - 1 {
		cells = cells.Or(grid.Only(house.Cell(bits.TrailingZeros16(set))))
	}
	return cells
}

// lines returns the rows or columns whose indexes are in the set, and their cells.
func lines(first grid.House, set uint16) (houses []grid.House, cells grid.Cells) {
	for ; set != 0; set &= set - 1 {
		house := first + grid.House(bits.TrailingZeros16(set))
		houses, cells = append(houses, house), cells.Or(house.Cells())
	}
	return houses, cells
}
