package advisor

import (
	"sync"

	"github.com/arcade/arcade/games/internal/compass"
	"github.com/arcade/arcade/games/twenty48/internal/board"
)

// packed models a board of up to 4x4 in one word, with four bits a tile and
// sixteen a row, and looks up whole rows in tables. A place is the number of a
// tile's lowest bit.
type packed struct {
	places      uint64 // the lowest bit of every tile
	left, right [1 << 16]uint16
	worths      [1 << 16]int32
}

var (
	packed3 = sync.OnceValue(func() *packed { return tabulate(3) })
	packed4 = sync.OnceValue(func() *packed { return tabulate(4) })
)

// packs reports whether the board fits a word, with room for a larger tile.
func packs(b board.Board) bool {
	sum := 0
	for _, tile := range b.Tiles {
		sum += tile.Value()
	}
	return b.Size <= 4 && sum < 1<<16-32
}

func newPacked(size int) *packed {
	if size == 3 {
		return packed3()
	}
	return packed4()
}

func pack(b board.Board) uint64 {
	var word uint64
	for row := range b.Size {
		word |= uint64(packRow(b.Tiles[row*b.Size:][:b.Size])) << (16 * row)
	}
	return word
}

func packRow(tiles []board.Rank) uint16 {
	var row uint16
	for i, tile := range tiles {
		row |= uint16(tile&15) << (4 * i)
	}
	return row
}

func tabulate(size int) *packed {
	p := &packed{}
	for i := range size * size {
		p.places |= 1 << (i/size*16 + i%size*4)
	}
	b := board.Board{Size: size}
	for row := range 1 << (4 * size) {
		for i := range size {
			b.Tiles[i] = board.Rank(row >> (4 * i) & 15)
		}
		left, _, _ := b.Slide(compass.Left)
		right, _, _ := b.Slide(compass.Right)
		p.left[row], p.right[row] = packRow(left.Tiles[:size]), packRow(right.Tiles[:size])
		p.worths[row] = int32(lineWorth(b.Tiles[:size]))
	}
	return p
}

func (p *packed) slide(b uint64, way compass.Direction) uint64 {
	switch way {
	case compass.Left:
		return mapRows(&p.left, b)
	case compass.Right:
		return mapRows(&p.right, b)
	case compass.Up:
		return transpose(mapRows(&p.left, transpose(b)))
	default:
		return transpose(mapRows(&p.right, transpose(b)))
	}
}

func (p *packed) empty(b uint64) board.Set {
	b |= b >> 2
	b |= b >> 1
	return board.Set(p.places &^ b)
}

func (*packed) add(b uint64, place int, tile board.Rank) uint64 { return b | uint64(tile)<<place }

// worth counts a 3x3 board's missing lines as empty ones, which adds the same
// to every board.
func (p *packed) worth(b uint64) int64 { return p.rowsWorth(b) + p.rowsWorth(transpose(b)) }

func (p *packed) rowsWorth(b uint64) int64 {
	return int64(p.worths[uint16(b)] + p.worths[uint16(b>>16)] + p.worths[uint16(b>>32)] + p.worths[b>>48])
}

func mapRows(table *[1 << 16]uint16, b uint64) uint64 {
	return uint64(table[uint16(b)]) | uint64(table[uint16(b>>16)])<<16 |
		uint64(table[uint16(b>>32)])<<32 | uint64(table[b>>48])<<48
}

// transpose swaps two corners within each 2x2 block, then two corner blocks.
func transpose(b uint64) uint64 {
	swap := (b ^ b>>12) & 0x0000f0f00000f0f0
	b ^= swap | swap<<12
	swap = (b ^ b>>24) & 0x00000000ff00ff00
	return b ^ (swap | swap<<24)
}
