package sokoban

import (
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/turning"
	"github.com/arcade/arcade/games/sokoban/internal/board"
)

// Identify goes by the boxes, the goals and the floor. It ignores what a copy is
// most easily padded with: dead ends, whatever lies behind the walls, and the
// player's place. Other floor counts, as published levels differ in no more than that.
func (game) Identify(record games.Record) string {
	start, err := startOf(record)
	if err != nil {
		return ""
	}
	start.Player = -1
	cells := slices.Repeat([]byte{'#'}, len(start.Inside))
	for at, inside := range start.Inside {
		if inside {
			cells[at] = start.Char(at)
		}
	}
	for at := range cells {
		fillDeadEnd(start.Level, cells, at)
	}
	return slices.Min(turning.Ways(cropped(cells, start.Cols)))
}

// fillDeadEnd walls up a bare corridor that ends at a cell.
func fillDeadEnd(level *board.Level, cells []byte, at int) {
	for cells[at] == ' ' {
		var exits []int
		for _, d := range board.Directions {
			if next := at + level.Offset(d); cells[next] != '#' {
				exits = append(exits, next)
			}
		}
		if len(exits) != 1 {
			return
		}
		cells[at], at = '#', exits[0]
	}
}

// cropped returns the rows of the smallest rectangle that holds all but the walls.
func cropped(cells []byte, cols int) (rows []string) {
	top, bottom, left, right := len(cells), 0, cols, 0
	for at, cell := range cells {
		if cell != '#' {
			top, bottom = min(top, at/cols), max(bottom, at/cols)
			left, right = min(left, at%cols), max(right, at%cols)
		}
	}
	for row := top; row <= bottom; row++ {
		rows = append(rows, string(cells[row*cols:][left:right+1]))
	}
	return rows
}
