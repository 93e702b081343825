package minesweeper

import (
	"context"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

func (r *round) Odds(ctx context.Context) (games.Odds, error) {
	if r.freeClick() {
		none := func(games.Cell) (games.Tile, bool) { return games.Tile{}, false }
		return games.Odds{Caption: games.Textf("The first click is always safe."), Tile: none}, ctx.Err()
	}
	c, err := r.count(ctx, r.view)
	if err != nil {
		return games.Odds{}, err
	}
	caption := games.Textf("Each cell's exact chance of a mine, in percent.")
	if !c.Exact() {
		caption = games.Textf("Estimated chances of a mine, in percent: the position is too large to count.")
	}
	return games.Odds{Caption: caption, Tile: func(cell games.Cell) (games.Tile, bool) {
		i := r.index(cell)
		if r.view[i] != hidden || r.marks[i] == flagged && c.certain(i) == solver.Mine {
			return games.Tile{}, false
		}
		return c.tile(i), true
	}}, nil
}

// tile shows a chance in two columns. It never is a lone digit, which would
// pass for a clue.
func (c chances) tile(i int) games.Tile {
	switch c.certain(i) {
	case solver.Safe:
		return games.Tile{Text: "✓", ASCII: "ok", Words: "certainly safe", Role: games.Covered, Fill: games.Green, Undecided: true}
	case solver.Mine:
		return games.Tile{Text: mineTile.Text, ASCII: mineTile.ASCII, Words: "certain mine", Role: games.Covered, Ink: games.Red}
	}
	chance := percent(c.risk(i))
	tile := games.Tile{Text: strconv.Itoa(chance), Words: "percent chance of a mine", Role: games.Covered, Undecided: true}
	if chance < 10 {
		tile.Text += "%"
	}
	// Away from the numbers all cells are alike, and would drown the frontier.
	switch {
	case c.IsInterior(c.spot(i)):
		tile.Mark = games.Faint
	case chance < 15:
		tile.Fill = games.Lime
	case chance < 35:
		tile.Fill = games.Yellow
	case chance < 65:
		tile.Fill = games.Orange
	default:
		tile.Fill = games.Red
	}
	return tile
}
