package minesweeper

import (
	"slices"
	"strconv"

	"github.com/arcade/arcade/games"
)

var numberInks = [...]games.Color{
	1: games.Blue, 2: games.Green, 3: games.Red, 4: games.Navy,
	5: games.Maroon, 6: games.Teal, 7: games.Black, 8: games.Gray,
}

var (
	coveredTile  = games.Tile{ASCII: "*", Words: "covered", Role: games.Covered}
	blankTile    = games.Tile{ASCII: "0", Words: "empty", Role: games.Blank}
	pressedTile  = games.Tile{Text: "·", ASCII: "_", Words: "pressed", Ink: games.Gray}
	questionTile = games.Tile{Text: "?", Words: "question mark", Role: games.Covered, Undecided: true}
	flagTile     = games.Tile{Text: "⚑", ASCII: "F", Words: "flagged", Role: games.Covered, Ink: games.White, Fill: games.Maroon}
	wrongTile    = games.Tile{Text: "✗", ASCII: "!", Words: "wrong flag", Role: games.Covered, Mark: games.Wrong}
	mineTile     = games.Tile{Text: "✱", ASCII: "M", Words: "mine", Role: games.Hazard}
	hitTile      = games.Tile{Text: "✹", ASCII: "X", Words: "exploded mine", Role: games.Hazard, Ink: games.White, Mark: games.Wrong}
)

func (r *round) Draw(canvas *games.Canvas) {
	unflagged := r.mines - r.flags
	if r.phase == games.Won {
		unflagged = 0
	}
	canvas.Counters = []games.Figure{{Label: "Mines", Value: strconv.Itoa(unflagged)}}
	canvas.Grid = games.Grid{Rows: r.rows, Cols: r.cols, Tile: r.tile, Look: games.Checkered}
	canvas.Notice = r.notice
	if pressed := r.aimOf(canvas.Pending).cells; len(pressed) > 0 {
		canvas.Grid.Tile = func(cell games.Cell) games.Tile {
			if slices.Contains(pressed, r.index(cell)) {
				return pressedTile
			}
			return r.tile(cell)
		}
	}
}

func (r *round) tile(cell games.Cell) games.Tile {
	i := r.index(cell)
	switch number := r.view[i]; {
	case number == 0:
		return blankTile
	case number > 0:
		return games.Tile{Text: strconv.Itoa(int(number)), Ink: numberInks[number]}
	case r.phase == games.Won:
		return flagTile
	case r.marks[i] == exploded:
		return hitTile
	case r.marks[i] == flagged && r.phase == games.Lost && !r.layout[i]:
		return wrongTile
	case r.marks[i] == flagged:
		return flagTile
	case r.phase == games.Lost && r.layout[i]:
		return mineTile
	case r.marks[i] == questioned:
		return questionTile
	}
	tile := coveredTile
	tile.Undecided = r.opened == 0 || r.onFrontier(i)
	return tile
}

// onFrontier keeps the key for the next undecided cell out of the wide covered
// areas, where it would only step one cell at a time.
func (r *round) onFrontier(i int) bool {
	for j := range r.block(i) {
		if r.view[j] != hidden || r.marks[j] == flagged {
			return true
		}
	}
	return false
}
