package reversi

import (
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/reversi/internal/board"
)

const felt = games.Green

func squareOf(cell games.Cell) board.Square { return board.Square(cell.Row*board.Size + cell.Col) }

func cellOf(square board.Square) games.Cell {
	return games.Cell{Row: int(square / board.Size), Col: int(square % board.Size)}
}

func (r *round) Draw(canvas *games.Canvas) {
	var moves, last, aim, flips board.Set
	if !r.Waiting && canvas.Viewer == r.turn {
		moves = r.position.Moves()
	}
	if len(r.played) > 0 {
		last = r.played[len(r.played)-1].Set()
	}
	if canvas.Cursor != nil && moves.Has(squareOf(*canvas.Cursor)) {
		aim, flips = squareOf(*canvas.Cursor).Set(), r.position.Flips(squareOf(*canvas.Cursor))
	}
	canvas.Counters = r.counts()
	if r.passed {
		canvas.Notice = [...]games.Text{black: games.Textf("White has no move and passes."), white: games.Textf("Black has no move and passes.")}[r.turn]
	}
	canvas.Grid = games.Grid{
		Rows: board.Size, Cols: board.Size, Look: games.Discs, Labels: games.Lettered,
		Tile: func(cell games.Cell) games.Tile {
			square := squareOf(cell)
			tile := games.Tile{ASCII: ".", Words: "empty", Fill: felt}
			switch {
			case r.discs(black).Has(square):
				tile = discTile(black, last.Has(square))
			case r.discs(white).Has(square):
				tile = discTile(white, last.Has(square))
			case moves.Has(square):
				tile = playableTile(r.turn, aim.Has(square))
			}
			if flips.Has(square) {
				tile.Mark = games.Strong
			}
			return tile
		},
	}
}

func discTile(seat int, last bool) games.Tile {
	tile := games.Tile{Text: "●", ASCII: "X", Disc: games.WholeDisc, Words: "black", Fill: felt, Ink: games.Black}
	if seat == white {
		tile.Text, tile.ASCII, tile.Words, tile.Ink = "○", "O", "white", games.White
	}
	if last {
		tile.Text, tile.Disc = [...]string{black: "◉", white: "◎"}[seat], games.SpottedDisc
		tile.Words = [...]string{black: "black, the last move", white: "white, the last move"}[seat]
	}
	return tile
}

func playableTile(seat int, aimed bool) games.Tile {
	tile := games.Tile{Text: "*", Disc: games.Dot, Words: "playable", Fill: felt, Ink: discTile(seat, false).Ink, Undecided: true}
	if aimed {
		tile.Disc = games.Ring
	}
	return tile
}

func (r *round) counts() []games.Figure {
	return []games.Figure{
		{Label: "Black", Value: strconv.Itoa(r.discs(black).Len())},
		{Label: "White", Value: strconv.Itoa(r.discs(white).Len())},
	}
}
