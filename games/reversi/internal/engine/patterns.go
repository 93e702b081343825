package engine

import (
	"math/bits"

	"github.com/arcade/arcade/games/reversi/internal/board"
)

// A position is rated by adding up weights: one for the way that each of some
// lines and blocks is filled, in each of the board's four rotations, and one
// each for both sides' number of moves and for the number of empty squares.
// These are the places where each table starts among a stage's weights.
const (
	edgeAt      = 0                  // a1-h1, b2 and g2
	cornerAt    = edgeAt + 59049     // a1-c3
	row2At      = cornerAt + 19683   // a2-h2
	row3At      = row2At + 6561      // a3-h3
	row4At      = row3At + 6561      // a4-h4
	diagonal8At = row4At + 6561      // a1-h8
	diagonal7At = diagonal8At + 6561 // b1-h7
	diagonal6At = diagonal7At + 2187 // c1-h6
	diagonal5At = diagonal6At + 729  // d1-h5
	ownMovesAt  = diagonal5At + 243
	foeMovesAt  = ownMovesAt + 64
	emptiesAt   = foeMovesAt + 64
	stageSize   = emptiesAt + 65

	patternCount = 9
	featureCount = 4*patternCount + 3
)

// features are the places of the weights that apply to a position.
type features [featureCount]int32

// ternary reads the bits of a number as digits in base three.
type ternary [1 << 10]uint16

func newTernary() (t ternary) {
	for i := 1; i < len(t); i++ {
		t[i] = 3*t[i>>1] + uint16(i&1)
	}
	return t
}

// index numbers a way to fill a pattern.
func (t *ternary) index(own, foe board.Set) int32 {
	return int32(t[own&1023]) + 2*int32(t[foe&1023])
}

func (t *ternary) features(p board.Position, f *features) {
	own, foe := p.Own, p.Foe
	for turn := range 4 {
		out := (*[patternCount]int32)(f[turn*patternCount:])
		out[0] = edgeAt + t.index(edge(own), edge(foe))
		out[1] = cornerAt + t.index(corner(own), corner(foe))
		out[2] = row2At + t.index(own>>8&255, foe>>8&255)
		out[3] = row3At + t.index(own>>16&255, foe>>16&255)
		out[4] = row4At + t.index(own>>24&255, foe>>24&255)
		out[5] = diagonal8At + t.index(diagonal(own, 0), diagonal(foe, 0))
		out[6] = diagonal7At + t.index(diagonal(own, 1), diagonal(foe, 1))
		out[7] = diagonal6At + t.index(diagonal(own, 2), diagonal(foe, 2))
		out[8] = diagonal5At + t.index(diagonal(own, 3), diagonal(foe, 3))
		own, foe = rotate(own), rotate(foe)
	}
	f[4*patternCount] = ownMovesAt + int32(p.Moves().Len())
	f[4*patternCount+1] = foeMovesAt + int32(p.Pass().Moves().Len())
	f[4*patternCount+2] = emptiesAt + int32(p.Empty().Len())
}

func edge(s board.Set) board.Set   { return s>>9&1 | s&255<<1 | s>>5&512 }
func corner(s board.Set) board.Set { return s&7 | s>>5&070 | s>>10&0700 }

// diagonal gathers the diagonal that starts in the given column of the top row.
// The product adds all rows up in the last one.
func diagonal(s board.Set, column uint) board.Set {
	const a1h8 board.Set = 0x8040201008040201
	return s >> column & (a1h8 >> (9 * column)) * 0x0101010101010101 >> 56
}

// rotate turns the board by a quarter: it swaps rows with columns, in blocks of
// four, two and one, and then reverses the rows.
func rotate(s board.Set) board.Set {
	t := 0x0f0f0f0f00000000 & (s ^ s<<28)
	s ^= t ^ t>>28
	t = 0x3333000033330000 & (s ^ s<<14)
	s ^= t ^ t>>14
	t = 0x5500550055005500 & (s ^ s<<7)
	return board.Set(bits.ReverseBytes64(uint64(s ^ t ^ t>>7)))
}

// twins returns, for each weight, the first that must equal it: its own place,
// or that of the same filling seen in a mirror.
func twins() []int32 {
	first := make([]int32, 0, stageSize)
	for pattern, squares := range [patternCount]int{10, 9, 8, 8, 8, 8, 7, 6, 5} {
		powers := []int32{1}
		for range squares {
			powers = append(powers, 3*powers[len(powers)-1])
		}
		start := int32(len(first))
		for filling := range powers[squares] {
			var mirrored int32
			for i, rest := 0, filling; rest > 0; i, rest = i+1, rest/3 {
				image := squares - 1 - i
				if pattern == 1 { // the corner's mirror lies on the diagonal
					image = i%3*3 + i/3
				}
				mirrored += rest % 3 * powers[image]
			}
			first = append(first, start+min(filling, mirrored))
		}
	}
	for len(first) < stageSize {
		first = append(first, int32(len(first)))
	}
	return first
}
