package minesweeper

import (
	"context"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// mostRepeats is how many cells that touch no number may each show their chance.
const mostRepeats = 24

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
	// Away from the numbers all cells are alike, and a wall of one figure would
	// drown the frontier.
	cells, safety := c.Interior()
	inCaption := cells > mostRepeats && safety > 0 && safety < 1
	if inCaption {
		caption = games.Textf("%v Cells with no figure: %d%%.", caption, percent(1-safety))
	}
	return games.Odds{Caption: caption, Tile: func(cell games.Cell) (games.Tile, bool) {
		i := r.index(cell)
		if r.view[i] != hidden || inCaption && c.IsInterior(c.spot(i)) || r.marks[i] == flagged && c.certain(i) == solver.Mine {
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
		return games.Tile{Text: "✓", ASCII: "ok", Words: "certainly safe", Role: games.Covered, Ink: games.Black, Fill: games.Green, Undecided: true}
	case solver.Mine:
		return games.Tile{Text: mineTile.Text, ASCII: mineTile.ASCII, Words: "certain mine", Role: games.Covered, Ink: games.Red}
	}
	chance := percent(c.risk(i))
	tile := games.Tile{Text: strconv.Itoa(chance), Words: "percent chance of a mine", Role: games.Covered, Undecided: true}
	if chance < 10 {
		tile.Text += "%"
	}
	switch {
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
