// Package board slides and merges the tiles of 2048.
package board

import (
	"iter"
	"math/bits"

	"github.com/arcade/arcade/games/internal/compass"
)

// MaxSize is the side of the largest board.
const MaxSize = 6

// A Rank is a tile's power of two: 1 is a 2 and 11 is 2048. Zero is no tile.
type Rank uint8

// Value returns the number on the tile.
func (r Rank) Value() int { return 1 << r }

// A Board is a square of tiles, row by row.
type Board struct {
	Size  int
	Tiles [MaxSize * MaxSize]Rank
}

// A Set holds places of a board, one bit each.
type Set uint64

// Has reports whether the place is in the set.
func (s Set) Has(place int) bool { return s>>place&1 != 0 }

// All yields the places in order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := uint64(s); rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros64(rest)) {
				return
			}
		}
	}
}

// Slide pushes every tile as far as it goes. Two equal tiles that meet merge,
// those nearest the far edge first, and no tile merges twice in a move.
func (b *Board) Slide(way compass.Direction) (after Board, merged Set, score int) {
	after.Size = b.Size
	for line := range b.Size {
		edge, back := b.line(way, line)
		free := edge
		var waiting Rank // the tile before free, while it may still merge
		for i := range b.Size {
			switch tile := b.Tiles[edge+i*back]; tile {
			case 0:
			case waiting:
				after.Tiles[free-back] = tile + 1
				merged |= 1 << (free - back)
				score += (tile + 1).Value()
				waiting = 0
			default:
				after.Tiles[free], waiting = tile, tile
				free += back
			}
		}
	}
	return after, merged, score
}

// line returns the place at which a row or column meets the edge that way, and
// the step that leads back from there.
func (b *Board) line(way compass.Direction, line int) (edge, back int) {
	switch way {
	case compass.Left:
		return line * b.Size, 1
	case compass.Right:
		return (line+1)*b.Size - 1, -1
	case compass.Up:
		return line, b.Size
	default:
		return (b.Size-1)*b.Size + line, -b.Size
	}
}

// Stuck reports whether no tile can slide or merge.
func (b *Board) Stuck() bool {
	for _, way := range compass.All() {
		if after, _, _ := b.Slide(way); after != *b {
			return false
		}
	}
	return true
}

// Empty lists the places with no tile.
func (b *Board) Empty() []int {
	places := make([]int, 0, b.Size*b.Size)
	for place, tile := range b.Tiles[:b.Size*b.Size] {
		if tile == 0 {
			places = append(places, place)
		}
	}
	return places
}

// Highest returns the largest tile.
func (b *Board) Highest() Rank {
	var highest Rank
	for _, tile := range b.Tiles {
		highest = max(highest, tile)
	}
	return highest
}
