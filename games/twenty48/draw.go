package twenty48

import (
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/twenty48/internal/board"
)

func (s *state) Draw(canvas *games.Canvas) {
	goal, _ := stakes(s.board.Size)
	goal = max(goal, s.board.Highest()+1)
	if status := s.Status(); status.Phase == games.Won {
		goal = s.board.Highest()
	}
	canvas.Counters = []games.Figure{
		{Label: "Score", Value: strconv.Itoa(s.score)},
		{Label: "Goal", Value: strconv.Itoa(goal.Value())},
	}
	canvas.Grid = games.Grid{Rows: s.board.Size, Cols: s.board.Size, Look: games.Cards, Tile: s.tile}
}

func (s *state) tile(cell games.Cell) games.Tile {
	place := s.place(cell)
	rank := s.board.Tiles[place]
	if rank == 0 {
		return games.Tile{Role: games.Blank, Words: "empty"}
	}
	number := strconv.Itoa(rank.Value())
	tile := games.Tile{Text: number, Fill: fill(rank), Words: "tile"}
	var t trim
	switch {
	case s.fresh.Has(place):
		tile.Mark, tile.Words, t = games.Strong, "new tile", trim{rule: " ", left: "·", right: "·"}
	case s.merged.Has(place):
		tile.Mark, tile.Words, t = games.Strong, "merged tile", trim{rule: "─", left: "[", right: "]"}
	}
	tile.Art = cardArt(number, t)
	return tile
}

// fill gives every tile up to 16384 a colour of its own.
func fill(rank board.Rank) games.Color {
	colors := [...]games.Color{
		games.White, games.Yellow, games.Orange, games.Red, games.Pink, games.Purple, games.Blue,
		games.Teal, games.Green, games.Lime, games.Maroon, games.Navy, games.Brown, games.Gray,
	}
	return colors[int(rank-1)%len(colors)]
}
