package minesweeper

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/minesweeper/internal/noguess"
	"github.com/arcade/arcade/games/minesweeper/internal/player"
	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// dealNoGuess returns a layout that reasoning alone clears from the first
// click. If it finds none, its error offers an ordinary board instead.
func dealNoGuess(ctx context.Context, rng *rand.Rand, rows, cols, mines int, first games.Cell) ([]bool, error) {
	layout, err := noguess.Deal(ctx, rng, size{rows, cols, mines}.from(first))
	if errors.Is(err, noguess.ErrNotFound) {
		return nil, &games.Error{
			Reason:  games.Textf("found no %dx%d board with %d mines that needs no guess; try fewer mines or an ordinary board", rows, cols, mines),
			Instead: games.Options{"no-guess": "false"},
		}
	}
	return layout, err
}

// clearsWithoutGuess reports whether exact reasoning clears the layout from
// the first click.
func clearsWithoutGuess(ctx context.Context, rows, cols int, layout []bool, first games.Cell) (bool, error) {
	s := size{rows: rows, cols: cols}
	for _, mine := range layout {
		if mine {
			s.mines++
		}
	}
	return noguess.Clears(ctx, s.from(first), layout)
}

func (s size) from(first games.Cell) noguess.Shape {
	return noguess.Shape{Rows: s.rows, Cols: s.cols, Mines: s.mines, FirstRow: first.Row, FirstCol: first.Col}
}

// seen is all that the solver is ever given.
func (s size) seen(view []int8) solver.View {
	return solver.View{Rows: s.rows, Cols: s.cols, Mines: s.mines, Cells: view}
}

// chances is the solver's count of a view.
type chances struct {
	size
	*solver.Counter
}

func (s size) count(ctx context.Context, view []int8) (chances, error) {
	c := chances{s, new(solver.Counter)}
	err := c.Solve(ctx, s.seen(view))
	if errors.Is(err, solver.ErrImpossible) {
		err = games.Errorf("the position is impossible: no layout fits its numbers and a mine count of %d", s.mines)
	}
	return c, err
}

func (c chances) spot(i int) solver.Spot { return c.At(i/c.cols, i%c.cols) }

func (c chances) certain(i int) solver.State { return c.Certain(c.spot(i)) }

func (c chances) risk(i int) float64 {
	mine, _ := c.Chances(c.spot(i))
	return mine
}

// percent rounds a chance that is not certain, but never as far as certainty.
func percent(chance float64) int { return min(max(int(100*chance+0.5), 1), 99) }

// analyzePosition gives the fields of "arcade analyze" for a position.
func analyzePosition(ctx context.Context, rows, cols, mines int, view []int8) (games.Analysis, error) {
	s := size{rows, cols, mines}
	c, err := s.count(ctx, view)
	if err != nil {
		return games.Analysis{}, err
	}
	// Most cells of a vast position have the chance of the one before, and share it.
	probabilities, last := make([]*float64, len(view)), new(float64)
	for i, shown := range view {
		if shown != hidden {
			continue
		}
		if risk := c.risk(i); risk != *last {
			last = new(risk)
		}
		probabilities[i] = last
	}
	exact, picture := c.Exact(), c.picture(view)
	plan, err := player.NextUsing(ctx, s.seen(view), c.Counter)
	if err != nil {
		return games.Analysis{}, err
	}
	var move any // null if only mines are covered
	if len(plan.Open) > 0 {
		move = "open " + s.cell(slices.Min(plan.Open)).String()
	}
	return games.Analysis{
		Fields: []games.Field{
			{Key: "rows", Value: rows}, {Key: "cols", Value: cols}, {Key: "mines", Value: mines},
			{Key: "probabilities", Value: probabilities}, {Key: "move", Value: move}, {Key: "exact", Value: exact},
		},
		Picture: picture,
	}, nil
}

// picture draws the numbers, and each covered cell's chance of a mine.
func (c chances) picture(view []int8) string {
	var picture strings.Builder
	picture.Grow(len(" 100%")*len(view) + c.rows)
	for i, shown := range view {
		switch {
		case shown != hidden:
			fmt.Fprintf(&picture, "%5d", shown)
		case c.certain(i) == solver.Safe:
			picture.WriteString("   0%")
		case c.certain(i) == solver.Mine:
			picture.WriteString(" 100%")
		default:
			fmt.Fprintf(&picture, "%4d%%", percent(c.risk(i)))
		}
		if (i+1)%c.cols == 0 {
			picture.WriteByte('\n')
		}
	}
	return picture.String()
}
