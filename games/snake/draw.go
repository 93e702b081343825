package snake

import (
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/compass"
)

func (s *state) Draw(canvas *games.Canvas) {
	canvas.Counters = []games.Figure{
		{Label: "Score", Value: strconv.Itoa(s.Status().Score)},
		{Label: "Length", Value: strconv.Itoa(len(s.body))},
	}
	order := make([]int, s.area())
	for i, cell := range s.body {
		order[s.index(cell)] = i
	}
	canvas.Grid = games.Grid{
		Rows: s.rows + 2*s.rim(), Cols: s.cols + 2*s.rim(), Look: games.Sprites, Focus: s.shown(s.head()),
		Tile: func(at games.Cell) games.Tile {
			return s.tile(games.Cell{Row: at.Row - s.rim(), Col: at.Col - s.rim()}, order)
		},
	}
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

// rim is the thickness of the wall that is drawn around the field.
func (f field) rim() int { return bit(!f.wraps) }

// shown returns a cell's place in the picture.
func (f field) shown(cell games.Cell) games.Cell {
	return games.Cell{Row: cell.Row + f.rim(), Col: cell.Col + f.rim()}
}

// tile takes each covered cell's position in the body from order.
func (s *state) tile(cell games.Cell, order []int) games.Tile {
	switch {
	case cell.Row < 0 || cell.Row >= s.rows || cell.Col < 0 || cell.Col >= s.cols:
		return games.Tile{Role: games.Wall, ASCII: "#", Words: "wall"}
	case cell == s.head():
		return s.headTile()
	case s.covered[s.index(cell)]:
		return s.bodyTile(order[s.index(cell)])
	case cell == s.food && s.phase != games.Dealing:
		return games.Tile{Text: "●", Art: sprites().food, ASCII: "*", Ink: games.Red, Words: "food"}
	}
	return games.Tile{Role: games.Blank, Words: "empty"}
}

func (s *state) bodyTile(i int) games.Tile {
	joins := func(way compass.Direction) int {
		next, _ := s.next(s.body[i], way)
		return bit(next == s.body[i+1] || i > 0 && next == s.body[i-1])
	}
	up, right := joins(compass.Up), joins(compass.Right)
	tile := games.Tile{
		Text: [2][2]string{{"▇▇", "▇▇"}, {"█▊", "█▇"}}[up][right], Art: sprites().body[up][right],
		ASCII: "o", Ink: games.Green, Words: "body",
	}
	if i == 0 {
		tile.ASCII, tile.Words = "+", "tail"
	}
	return tile
}

func (s *state) headTile() games.Tile {
	if s.crashed {
		return games.Tile{Text: "><", ASCII: "X", Role: games.Hazard, Words: "head, crashed"}
	}
	tile := [...]games.Tile{
		compass.Up:    {Text: "▲", ASCII: "^", Words: "head, facing up"},
		compass.Right: {Text: " ►", ASCII: ">", Words: "head, facing right"},
		compass.Down:  {Text: "▼", ASCII: "v", Words: "head, facing down"},
		compass.Left:  {Text: "◄", ASCII: "<", Words: "head, facing left"},
	}[s.heading]
	tile.Ink, tile.Fill, tile.Art = games.Black, games.Lime, sprites().eyes[s.heading]
	return tile
}
