// Package board holds the board of Four in a Row as bit sets, and finds lines
// and threats.
package board

import (
	"iter"
	"math/bits"
)

// The size of the board.
const (
	Cols  = 7
	Rows  = 6
	Cells = Cols * Rows
)

// A Set has a bit for each cell, column after column from the bottom up. A spare
// bit on top of each column keeps lines from running on into the next.
type Set uint64

const stride = Rows + 1

// Some sets. Rows count from 1 at the bottom.
const (
	bottom  Set = (1<<(Cols*stride) - 1) / (1<<stride - 1)
	All         = bottom * 0b111111
	OddRows     = bottom * 0b010101
)

// Steps returns the distances between neighbours in a line: up, across, and
// along both diagonals.
func Steps() [4]uint { return [4]uint{1, stride, stride - 1, stride + 1} }

// At returns one cell. Both numbers count from 0, and height from the bottom.
func At(col, height int) Set { return 1 << (col*stride + height) }

// Column returns the cells of a column, counted from 0.
func Column(col int) Set { return 0b111111 << (col * stride & 63) }

// Len returns the number of cells.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the column and height of the first cell of a set that has one.
func (s Set) First() (col, height int) {
	bit := bits.TrailingZeros64(uint64(s))
	return bit / stride, bit % stride
}

// All yields the cells one by one.
func (s Set) All() iter.Seq[Set] {
	return func(yield func(Set) bool) {
		for rest := s; rest != 0 && yield(rest&-rest); {
			rest &= rest - 1
		}
	}
}

// Fours returns the cells that are part of four in a row.
func (s Set) Fours() Set {
	return s.fours(1) | s.fours(stride) | s.fours(stride-1) | s.fours(stride+1)
}

func (s Set) fours(step uint) Set {
	pairs := s & (s >> step)
	starts := pairs & (pairs >> (2 * step))
	starts |= starts << step
	return starts | starts<<(2*step)
}

// Threats returns the cells, empty or not, that would complete four in a row.
func (s Set) Threats() Set {
	return All & ((s<<1)&(s<<2)&(s<<3) | s.gaps(stride) | s.gaps(stride-1) | s.gaps(stride+1))
}

func (s Set) gaps(step uint) Set {
	before, after := s<<step, s>>step
	return before&(s<<(2*step))&(s<<(3*step)|after) | after&(s>>(2*step))&(s>>(3*step)|before)
}

// A Position is the board as the side to move sees it. The zero value is the start.
type Position struct{ Own, Foe Set }

// Discs returns the number of moves made.
func (p Position) Discs() int { return (p.Own | p.Foe).Len() }

// Empty returns the cells with no disc.
func (p Position) Empty() Set { return All &^ (p.Own | p.Foe) }

// Moves returns the cell in which a disc would land, for each column with room.
func (p Position) Moves() Set { return ((p.Own | p.Foe) + bottom) & All }

// Landing returns the cell in which a disc would land, or none in a full column.
func (p Position) Landing(col int) Set { return p.Moves() & Column(col) }

// Play puts a disc on one of the Moves, and hands the turn over.
func (p Position) Play(cell Set) Position { return Position{Own: p.Foe, Foe: p.Own | cell} }

// Lost reports whether the last move made four in a row.
func (p Position) Lost() bool { return p.Foe.Fours() != 0 }

// Over reports whether the game is lost or the board is full.
func (p Position) Over() bool { return p.Lost() || p.Empty() == 0 }

// Wins returns the moves that make four in a row.
func (p Position) Wins() Set { return p.Moves() & p.Own.Threats() }

// Safe returns the moves after which the other side cannot win at once, given
// that side's Threats.
func (p Position) Safe(threats Set) Set {
	threats &= p.Empty()
	moves := p.Moves()
	if forced := moves & threats; forced != 0 {
		if forced&(forced-1) != 0 {
			return 0
		}
		moves = forced
	}
	return moves &^ (threats >> 1)
}

// Key returns a number of 49 bits that no other position has, and that is not 0.
func (p Position) Key() uint64 { return uint64(p.Own + (p.Own | p.Foe) + bottom) }
