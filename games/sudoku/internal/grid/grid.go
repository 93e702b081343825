// Package grid is the geometry of Sudoku: cells, digits and houses.
package grid

import (
	"math/bits"
	"strings"
)

// Size is the number of cells, which are numbered row by row from 0.
const Size = 81

// A Grid holds the digit of each cell, or 0 where it is empty.
type Grid [Size]uint8

// Parse reads 81 characters: digits, with "." or "0" for an empty cell.
func Parse(text string) (g Grid, ok bool) {
	if len(text) != Size {
		return g, false
	}
	for cell := range g {
		switch char := text[cell]; {
		case '0' <= char && char <= '9':
			g[cell] = char - '0'
		case char != '.':
			return Grid{}, false
		}
	}
	return g, true
}

// String returns the grid on one line, with "." for an empty cell.
func (g Grid) String() string {
	var text [Size]byte
	for cell, digit := range g {
		text[cell] = ".123456789"[digit]
	}
	return string(text[:])
}

// With returns the cells that hold the digit; 0 gives the empty ones.
func (g *Grid) With(digit uint8) (cells Cells) {
	for cell, held := range g {
		if held == digit {
			cells = cells.Or(Only(cell))
		}
	}
	return cells
}

// Seen returns the digits that the cell's peers hold.
func (g *Grid) Seen(cell int) (seen Digits) {
	for peer := range Peers(cell).All {
		seen |= Digit(g[peer])
	}
	return seen
}

// Clashes returns the cells whose digit is repeated in one of their houses.
func (g *Grid) Clashes() (clashes Cells) {
	var once, twice [3 * 9]Digits // in the rows, columns and boxes
	houses := func(cell int) [3]int { return [3]int{cell / 9, 9 + cell%9, 18 + cell/27*3 + cell%9/3} }
	for cell, digit := range g {
		for _, house := range houses(cell) {
			twice[house] |= once[house] & Digit(digit)
			once[house] |= Digit(digit)
		}
	}
	for cell, digit := range g {
		if h := houses(cell); (twice[h[0]] | twice[h[1]] | twice[h[2]]).Has(digit) {
			clashes = clashes.Or(Only(cell))
		}
	}
	return clashes
}

// Digits is a set of the digits 1 to 9, with 1 in the lowest bit.
type Digits uint16

// AllDigits holds 1 to 9.
const AllDigits Digits = 1<<9 - 1

// Digit returns the set of one digit, or the empty set for 0.
func Digit(digit uint8) Digits { return 1 << (digit & 15) >> 1 }

// Has reports whether the digit is in the set.
func (d Digits) Has(digit uint8) bool { return d&Digit(digit) != 0 }

// Len returns the number of digits.
func (d Digits) Len() int { return bits.OnesCount16(uint16(d)) }

// First returns the lowest digit of a set that is not empty.
func (d Digits) First() uint8 { return uint8(bits.TrailingZeros16(uint16(d))) + 1 }

// All yields the digits in rising order.
func (d Digits) All(yield func(uint8) bool) {
	for d != 0 && yield(d.First()) {
		d &= d - 1
	}
}

// Join writes the digits with a separator between them.
func (d Digits) Join(separator string) string {
	var digits []string
	for digit := range d.All {
		digits = append(digits, string('0'+rune(digit)))
	}
	return strings.Join(digits, separator)
}
