package fourinarow

import (
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/fourinarow/internal/board"
	"github.com/arcade/arcade/games/internal/duel"
)

const frame = games.Blue

func cellOf(cell board.Set) games.Cell {
	col, height := cell.First()
	return games.Cell{Row: board.Rows - 1 - height, Col: col}
}

func (r *round) Draw(canvas *games.Canvas) {
	status, line := r.Status(), r.position.Foe.Fours()
	var aim board.Set
	if canvas.Cursor != nil && status.Phase == games.Playing && canvas.Viewer == status.Turn {
		aim = r.position.Landing(canvas.Cursor.Col)
	}
	canvas.Counters = []games.Figure{{Label: "Discs", Value: strconv.Itoa(r.position.Discs())}}
	canvas.Grid = games.Grid{
		Rows: board.Rows, Cols: board.Cols, Look: games.Discs,
		Tile: func(cell games.Cell) games.Tile {
			at := board.At(cell.Col, board.Rows-1-cell.Row)
			switch seat := r.owner(at); {
			case at&line != 0:
				return winningTile(seat)
			case seat != 0:
				return discTile(seat, at == r.last)
			case at == aim:
				return games.Tile{Text: "▿", ASCII: "v", Disc: games.Ring, Role: games.Solid, Words: "empty", Fill: frame, Ink: discTile(status.Turn, false).Ink}
			}
			return games.Tile{Text: "·", ASCII: ".", Disc: games.Hole, Words: "empty", Role: games.Solid, Fill: frame}
		},
	}
}

// owner returns the seat whose disc is in a cell, or 0.
func (r *round) owner(cell board.Set) int {
	switch {
	case r.position.Own&cell != 0:
		return r.turn()
	case r.position.Foe&cell != 0:
		return duel.Other(r.turn())
	}
	return 0
}

func discTile(seat int, last bool) games.Tile {
	tile := games.Tile{Text: "●", ASCII: "X", Disc: games.WholeDisc, Words: "red", Role: games.Solid, Fill: frame, Ink: games.Red}
	if seat == yellow {
		tile.Text, tile.ASCII, tile.Words, tile.Ink = "○", "O", "yellow", games.Yellow
	}
	if last {
		tile.Text, tile.Disc = [...]string{red: "◉", yellow: "◎"}[seat], games.SpottedDisc
		tile.Words = [...]string{red: "red, the last move", yellow: "yellow, the last move"}[seat]
	}
	return tile
}

func winningTile(seat int) games.Tile {
	tile := discTile(seat, true)
	tile.Disc = games.WholeDisc
	tile.Mark, tile.Words = games.Target, [...]string{red: "red, in the winning line", yellow: "yellow, in the winning line"}[seat]
	return tile
}
