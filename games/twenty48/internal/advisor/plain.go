package advisor

import (
	"github.com/arcade/arcade/games/internal/compass"
	"github.com/arcade/arcade/games/twenty48/internal/board"
)

// plain models any board by the rules themselves.
type plain struct{}

func (plain) slide(b board.Board, way compass.Direction) board.Board {
	after, _, _ := b.Slide(way)
	return after
}

func (plain) empty(b board.Board) board.Set {
	var empty board.Set
	for _, place := range b.Empty() {
		empty |= 1 << place
	}
	return empty
}

func (plain) add(b board.Board, place int, tile board.Rank) board.Board {
	b.Tiles[place] = tile
	return b
}

func (plain) worth(b board.Board) int64 {
	var worth int64
	var column [board.MaxSize]board.Rank
	for i := range b.Size {
		for row := range b.Size {
			column[row] = b.Tiles[row*b.Size+i]
		}
		worth += lineWorth(b.Tiles[i*b.Size:][:b.Size]) + lineWorth(column[:b.Size])
	}
	return worth
}
