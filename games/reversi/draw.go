package reversi

import (
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
	"github.com/arcade/arcade/games/reversi/internal/board"
)

const felt = games.Green

func squareOf(cell games.Cell) board.Square { return board.Square(cell.Row*board.Size + cell.Col) }

func cellOf(square board.Square) games.Cell {
	return games.Cell{Row: int(square / board.Size), Col: int(square % board.Size)}
}

func (r *round) Draw(canvas *games.Canvas) {
	moves := r.position.Moves()
	if r.Waiting || canvas.Viewer == duel.Other(r.turn) {
		moves = 0
	}
	canvas.Counters = r.counts()
	if r.passed {
		canvas.Notice = [...]games.Text{black: games.Textf("White has no move and passes."), white: games.Textf("Black has no move and passes.")}[r.turn]
	}
	canvas.Grid = games.Grid{
		Rows: board.Size, Cols: board.Size, Look: games.Discs, Labels: games.Lettered,
		Tile: func(cell games.Cell) games.Tile {
			switch square := squareOf(cell); {
			case r.discs(black).Has(square):
				return discTile(black, r.last.Has(square))
			case r.discs(white).Has(square):
				return discTile(white, r.last.Has(square))
			case moves.Has(square):
				return games.Tile{Text: "*", Disc: games.Dot, Words: "playable", Fill: felt, Ink: discTile(r.turn, false).Ink, Undecided: true}
			}
			return games.Tile{ASCII: ".", Words: "empty", Fill: felt}
		},
	}
}

func discTile(seat int, last bool) games.Tile {
	tile := games.Tile{Text: "●", ASCII: "X", Disc: games.WholeDisc, Words: "black", Fill: felt, Ink: games.Black}
	if seat == white {
		tile = games.Tile{Text: "○", ASCII: "O", Disc: games.WholeDisc, Words: "white", Fill: felt, Ink: games.White}
	}
	if last {
		tile.Disc, tile.Mark = games.SpottedDisc, games.Strong
		tile.Words = [...]string{black: "black, the last move", white: "white, the last move"}[seat]
	}
	return tile
}

func (r *round) counts() []games.Figure {
	return []games.Figure{
		{Label: "Black", Value: strconv.Itoa(r.discs(black).Len())},
		{Label: "White", Value: strconv.Itoa(r.discs(white).Len())},
	}
}

// Measure gives the winner's lead.
func (r *round) Measure(time.Duration) map[string]float64 {
	if r.Status().Phase != games.Won {
		return nil
	}
	margin := r.position.Margin()
	return map[string]float64{marginMeasure: float64(max(margin, -margin))}
}
