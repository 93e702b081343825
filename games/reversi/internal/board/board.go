// Package board holds Reversi's board as bit sets, and finds moves and flips.
package board

import (
	"iter"
	"math/bits"
)

// Size is the number of rows, and of columns.
const Size = 8

// A Square counts from a1, top left, along the rows to h8.
type Square int

// String returns the square's name, such as "f5".
func (s Square) String() string { return string([]byte{'a' + byte(s%Size), '1' + byte(s/Size)}) }

// ParseSquare reads a name such as "f5".
func ParseSquare(name string) (Square, bool) {
	if len(name) != 2 || name[0]-'a' >= Size || name[1]-'1' >= Size {
		return 0, false
	}
	return Square(name[1]-'1')*Size + Square(name[0]-'a'), true
}

// Set returns the set that holds this square alone.
func (s Square) Set() Set { return 1 << (s & 63) }

// A Set has one bit for each square.
type Set uint64

// Corners can never be flipped.
const Corners Set = 0x8100000000000081

// inner leaves out the columns a and h, so that no line wraps round the board.
const inner Set = 0x7e7e7e7e7e7e7e7e

// Has reports whether the square is in the set.
func (s Set) Has(square Square) bool { return s&square.Set() != 0 }

// Len returns the number of squares.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest square of a set that is not empty.
func (s Set) First() Square { return Square(bits.TrailingZeros64(uint64(s))) }

// All yields the squares in order.
func (s Set) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// Spread returns the squares and all that touch them.
func (s Set) Spread() Set {
	const columnA Set = 0x0101010101010101
	row := s | s<<1&^columnA | s&^columnA>>1
	return row | row<<Size | row>>Size
}

// A Position is the board as the side to move sees it.
type Position struct{ Own, Foe Set }

// Start returns the opening position, with black to move: black has e4 and d5,
// white d4 and e5.
func Start() Position { return Position{Own: 1<<28 | 1<<35, Foe: 1<<27 | 1<<36} }

// Empty returns the squares with no disc.
func (p Position) Empty() Set { return ^(p.Own | p.Foe) }

// Pass hands the turn over.
func (p Position) Pass() Position { return Position{Own: p.Foe, Foe: p.Own} }

// Play makes a legal move and hands the turn over.
func (p Position) Play(square Square) Position { return p.With(square, p.Flips(square)) }

// With is Play for a caller that has the flips at hand.
func (p Position) With(square Square, flips Set) Position {
	return Position{Own: p.Foe &^ flips, Foe: p.Own | flips | square.Set()}
}

// Over reports whether neither side can move.
func (p Position) Over() bool { return p.Moves() == 0 && p.Pass().Moves() == 0 }

// Margin returns the lead of the side to move in a game that is over. Empty
// squares go to the winner.
func (p Position) Margin() int {
	own, foe := p.Own.Len(), p.Foe.Len()
	switch {
	case own > foe:
		return Size*Size - 2*foe
	case own < foe:
		return 2*own - Size*Size
	}
	return 0
}

// Moves returns the squares on which a disc would flip something.
func (p Position) Moves() Set {
	foe := p.Foe & inner
	ends := endsUp(p.Own, foe, 1) | endsUp(p.Own, foe, 7) | endsUp(p.Own, p.Foe, 8) | endsUp(p.Own, foe, 9) |
		endsDown(p.Own, foe, 1) | endsDown(p.Own, foe, 7) | endsDown(p.Own, p.Foe, 8) | endsDown(p.Own, foe, 9)
	return ends & p.Empty()
}

// endsUp follows runs of up to six foes from every own disc, towards h8, and
// returns the squares one step further.
func endsUp(own, foe Set, step uint) Set {
	pairs := foe & (foe << step)
	run := foe & (own << step)
	run |= foe & (run << step)
	run |= pairs & (run << (2 * step))
	run |= pairs & (run << (2 * step))
	return run << step
}

func endsDown(own, foe Set, step uint) Set {
	pairs := foe & (foe >> step)
	run := foe & (own >> step)
	run |= foe & (run >> step)
	run |= pairs & (run >> (2 * step))
	run |= pairs & (run >> (2 * step))
	return run >> step
}

// Flips returns the discs that a move on an empty square would flip.
func (p Position) Flips(square Square) Set {
	foe, up, down := p.Foe&inner, square&63, ^square&63
	return flipsUp(p.Own, foe, 0xfe<<up) | flipsUp(p.Own, foe, 0x0002040810204080<<up) |
		flipsUp(p.Own, p.Foe, 0x0101010101010100<<up) | flipsUp(p.Own, foe, 0x8040201008040200<<up) |
		flipsDown(p.Own, foe, 0x7f00000000000000>>down) | flipsDown(p.Own, foe, 0x0102040810204000>>down) |
		flipsDown(p.Own, p.Foe, 0x0080808080808080>>down) | flipsDown(p.Own, foe, 0x0040201008040201>>down)
}

// flipsUp finds the nearest square of the ray that holds no foe. If it holds an
// own disc, all before it flip.
func flipsUp(own, foe, ray Set) Set {
	stops := ray &^ foe
	end := stops & -stops & own
	if end != 0 {
		end--
	}
	return end & ray
}

func flipsDown(own, foe, ray Set) Set {
	nearest := bits.Len64(uint64(ray&^foe|1)) - 1
	end := Set(1) << (nearest & 63) & own & ray
	return -(end << 1) & ray
}
