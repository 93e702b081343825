package blocks

import (
	"slices"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/blocks/internal/well"
)

// Mirror images, which are easy to mistake, get a warm colour and a cool one.
var colors = [...]games.Color{
	well.I: games.Pink, well.J: games.Yellow, well.L: games.Purple, well.O: games.Teal,
	well.S: games.Red, well.T: games.Lime, well.Z: games.Blue,
}

// outlines are for cells of 4x2, 6x3 and 8x4.
var outlines = []string{
	"╭──╮\n╰──╯",
	"╭────╮\n│    │\n╰────╯",
	"╭──────╮\n│      │\n│      │\n╰──────╯",
}

func (s *state) Draw(canvas *games.Canvas) {
	canvas.Counters = []games.Figure{
		{Label: "Score", Value: strconv.Itoa(s.score)},
		{Label: "Lines", Value: strconv.Itoa(s.lines)},
	}
	var piece, shadow []well.Point
	if s.piece.Shape != 0 {
		cells, landing := s.piece.Cells(), s.well.Landing(s.piece.Piece).Cells()
		piece, shadow = cells[:], landing[:]
	}
	canvas.Grid = games.Grid{
		Rows: well.Height, Cols: well.Width, Look: games.Sprites, Labels: games.Unlabelled,
		Tile: func(at games.Cell) games.Tile {
			point := well.Point{X: at.Col, Y: well.Height - 1 - at.Row}
			switch {
			case slices.Contains(piece, point):
				return block(colors[s.piece.Shape], "@", "piece")
			case s.well.Filled(point.X, point.Y) && s.phase == games.Lost:
				return block(games.Gray, "#", "block")
			case s.well.Filled(point.X, point.Y):
				return block(colors[s.well[point.Y][point.X]], "#", "block")
			case slices.Contains(shadow, point):
				return games.Tile{Text: "░░", ASCII: ":", Art: outlines, Ink: colors[s.piece.Shape], Words: "shadow"}
			}
			return games.Tile{ASCII: ".", Words: "empty"}
		},
	}
	canvas.Insets = []games.Inset{
		{Title: "Hold", Side: games.Left, Grid: tray([]well.Shape{s.held}, 1, s.swapped)},
		{Title: "Next", Side: games.Right, Grid: tray(s.next, previews, false)},
	}
	canvas.Panel = s.panel()
	canvas.Notice = s.notice()
}

func block(color games.Color, ascii, words string) games.Tile {
	return games.Tile{Role: games.Solid, Fill: color, Ink: color, Art: outlines, ASCII: ascii, Words: words}
}

// tray shows the first few shapes, one above the other.
func tray(shapes []well.Shape, places int, spent bool) games.Grid {
	const pitch, width = 3, 4
	tile := func(at games.Cell) games.Tile {
		blank := games.Tile{Role: games.Void, ASCII: " "}
		place := at.Row / pitch
		if place >= len(shapes) || shapes[place] == 0 {
			return blank
		}
		piece := well.Spawn(shapes[place])
		cells := piece.Cells()
		if !slices.Contains(cells[:], well.Point{X: (well.Width-width)/2 + at.Col, Y: well.Height + 1 - at.Row%pitch}) {
			return blank
		}
		if spent {
			return games.Tile{Text: "▒▒", ASCII: "x", Ink: games.Gray, Art: outlines, Words: "block"}
		}
		return block(colors[piece.Shape], "#", "block")
	}
	return games.Grid{Rows: places*pitch - 1, Cols: width, Look: games.Sprites, Labels: games.Unlabelled, Tile: tile}
}

func (s *state) notice() games.Text {
	const danger = well.Height - 3
	switch {
	case s.toppedOut:
		return games.Textf("The stack reached the top.")
	case s.phase == games.Ended:
		return games.Textf("Time is up.")
	case !s.started:
		return games.Textf("Move or turn the piece to start.")
	case s.phase != games.Won && s.well.Top() >= danger:
		return games.Textf("The stack is near the top.")
	}
	return games.Text{}
}
