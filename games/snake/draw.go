package snake

import (
	"fmt"
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/compass"
)

func (s *state) Draw(canvas *games.Canvas) {
	canvas.Counters = []games.Figure{
		{Label: "Score", Value: strconv.Itoa(s.Status().Score)},
		{Label: "Length", Value: strconv.Itoa(len(s.body))},
	}
	canvas.Grid = games.Grid{Rows: s.rows, Cols: s.cols, Look: games.Sprites, Tile: s.tile, Focus: s.head()}
	_, inside := s.next(s.head(), s.heading)
	switch {
	case s.crashed && inside:
		canvas.Notice = games.Textf("The snake ran into itself.")
	case s.crashed:
		canvas.Notice = games.Textf("The snake ran into the wall.")
	case s.steps == 0 && s.phase == games.Playing:
		canvas.Notice = games.Textf("Steer up, down or right to start.")
	}
}

func (s *state) tile(cell games.Cell) games.Tile {
	switch {
	case cell == s.head():
		return s.headTile()
	case cell == s.body[0]:
		return games.Tile{ASCII: "+", Fill: games.Green, Words: "tail"}
	case s.covered[s.index(cell)]:
		return games.Tile{ASCII: "o", Fill: games.Green, Words: "body"}
	case cell == s.food && s.phase != games.Dealing:
		return games.Tile{Text: "●", ASCII: "*", Ink: games.Red, Words: "food"}
	}
	return games.Tile{Role: games.Blank, Words: "empty"}
}

func (s *state) headTile() games.Tile {
	tile := [...]games.Tile{
		compass.Up:    {Text: "▲", ASCII: "^", Words: "head, facing up"},
		compass.Right: {Text: "►", ASCII: ">", Words: "head, facing right"},
		compass.Down:  {Text: "▼", ASCII: "v", Words: "head, facing down"},
		compass.Left:  {Text: "◄", ASCII: "<", Words: "head, facing left"},
	}[s.heading]
	tile.Fill = games.Lime
	if s.crashed {
		return games.Tile{Text: "><", ASCII: "X", Role: games.Hazard, Words: "head, crashed"}
	}
	return tile
}

func (s *state) Summary(time.Duration) games.Summary {
	return games.Summary{Figures: []games.Figure{
		{Label: "Length", Value: strconv.Itoa(len(s.body))},
		{Label: "Steps", Value: strconv.Itoa(s.steps)},
		{Label: "Field filled", Value: fmt.Sprintf("%d%%", 100*len(s.body)/s.area())},
	}}
}
