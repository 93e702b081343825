package grid

import "math/bits"

// Cells is a set of cells, one bit each: the upper six rows, then the lower three.
type Cells struct{ upper, lower uint64 }

const upperCells = 54

// Only returns the set of one cell.
func Only(cell int) Cells {
	// A shift that is out of range gives 0, so one of the halves stays empty.
	return Cells{1 << uint(cell) & (1<<upperCells - 1), 1 << uint(cell-upperCells)}
}

// And returns the cells that are in both sets.
func (c Cells) And(d Cells) Cells { return Cells{c.upper & d.upper, c.lower & d.lower} }

// Or returns the cells that are in either set.
func (c Cells) Or(d Cells) Cells { return Cells{c.upper | d.upper, c.lower | d.lower} }

// Without returns the cells that are not in d.
func (c Cells) Without(d Cells) Cells { return Cells{c.upper &^ d.upper, c.lower &^ d.lower} }

// Any reports whether the set has a cell.
func (c Cells) Any() bool { return c.upper|c.lower != 0 }

// Has reports whether the cell is in the set.
func (c Cells) Has(cell int) bool { return c.And(Only(cell)).Any() }

// Len returns the number of cells.
func (c Cells) Len() int { return bits.OnesCount64(c.upper) + bits.OnesCount64(c.lower) }

// First returns the lowest cell of a set that is not empty.
func (c Cells) First() int {
	if c.upper != 0 {
		return bits.TrailingZeros64(c.upper)
	}
	return upperCells + bits.TrailingZeros64(c.lower)
}

// All yields the cells in rising order.
func (c Cells) All(yield func(int) bool) {
	for c.Any() && yield(c.First()) {
		if c.upper != 0 {
			c.upper &= c.upper - 1
		} else {
			c.lower &= c.lower - 1
		}
	}
}

// A House is a row, a column or a box: nine cells that hold each digit once.
type House int

// The houses are numbered by kind, nine of each. Boxes run in reading order.
const (
	FirstRow    House = 0
	FirstColumn House = 9
	FirstBox    House = 18
	Houses      House = 27
)

// Row returns the cell's row.
func Row(cell int) House { return FirstRow + House(uint(cell)/9) }

// Column returns the cell's column.
func Column(cell int) House { return FirstColumn + House(uint(cell)%9) }

// Box returns the cell's box.
func Box(cell int) House { return FirstBox + House(uint(cell)/27*3+uint(cell)%9/3) }

// HousesOf returns the cell's box, row and column.
func HousesOf(cell int) [3]House { return [3]House{Box(cell), Row(cell), Column(cell)} }

// Peers returns the 20 other cells that share a house with the cell.
func Peers(cell int) Cells {
	return houseCells[Row(cell)].Or(houseCells[Column(cell)]).Or(houseCells[Box(cell)]).Without(Only(cell))
}

// Cells returns the cells of the house.
func (h House) Cells() Cells { return houseCells[h] }

// Cell returns one of the house's cells, counted from 0 in reading order.
func (h House) Cell(index int) int {
	switch n := int(h % 9); {
	case h < FirstColumn:
		return n*9 + index
	case h < FirstBox:
		return index*9 + n
	default:
		return n/3*27 + n%3*3 + index/3*9 + index%3
	}
}

// In octal, three figures make a row of the grid.
const (
	row  = 0o777
	box  = 0o007_007_007
	col3 = 0o001_001_001
	col6 = col3<<27 | col3
)

// houseCells is written out so that it costs nothing at start-up.
var houseCells = [Houses]Cells{
	{row, 0}, {row << 9, 0}, {row << 18, 0},
	{row << 27, 0}, {row << 36, 0}, {row << 45, 0},
	{0, row}, {0, row << 9}, {0, row << 18},

	{col6, col3}, {col6 << 1, col3 << 1}, {col6 << 2, col3 << 2},
	{col6 << 3, col3 << 3}, {col6 << 4, col3 << 4}, {col6 << 5, col3 << 5},
	{col6 << 6, col3 << 6}, {col6 << 7, col3 << 7}, {col6 << 8, col3 << 8},

	{box, 0}, {box << 3, 0}, {box << 6, 0},
	{box << 27, 0}, {box << 30, 0}, {box << 33, 0},
	{0, box}, {0, box << 3}, {0, box << 6},
}
