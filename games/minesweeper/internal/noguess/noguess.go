// Package noguess deals Minesweeper boards that reasoning alone can clear.
//
// Where such boards are common it deals at random until it meets one, which
// favours none of them. Dense and large boards it repairs instead.
package noguess

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"

	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// ErrNotFound says that the work budget ran out before a board was found.
var ErrNotFound = errors.New("found no board that needs no guess")

// A Shape is a board's size, its number of mines and its first click.
type Shape struct {
	Rows, Cols, Mines  int
	FirstRow, FirstCol int
}

// fairDeals is how many random deals are tried. All of them fail on about one
// expert board in 10^14.
const fairDeals = 200

var fields = sync.Pool{New: func() any { return new(field) }}

// Deal returns the mines of a board, row by row. The first click shows a zero
// if the mines leave room for one.
func Deal(ctx context.Context, rng *rand.Rand, shape Shape) ([]bool, error) {
	f := fields.Get().(*field)
	defer fields.Put(f)
	f.reset(shape)
	// The number of guesses that a board needs grows about as cells x density^4.
	// That is 0.87 on expert, where one deal in six needs none.
	cells, mines := int64(shape.Rows*shape.Cols), int64(shape.Mines)
	if crowding := mines * mines / cells; crowding*crowding <= cells {
		for range fairDeals {
			f.scatter(rng)
			if cleared, err := f.clears(ctx); cleared || err != nil {
				return f.layout(), err
			}
		}
	}
	if err := f.repair(ctx, rng); err != nil {
		return nil, err
	}
	return f.layout(), nil
}

// Clears reports whether exact reasoning clears a layout from the first click.
// Deductions that lie past the solver's work budget count as guesses.
func Clears(ctx context.Context, shape Shape, layout []bool) (bool, error) {
	if layout[shape.FirstRow*shape.Cols+shape.FirstCol] {
		return false, nil
	}
	var f field
	f.reset(shape)
	for i, mine := range layout {
		if mine {
			f.add(f.At(i/shape.Cols, i%shape.Cols), 1)
		}
	}
	return f.clears(ctx)
}

// A field is a layout and a solver at work on it.
type field struct {
	solver.Counter
	shape Shape
	blank solver.Position // all covered
	first solver.Spot
	free  []solver.Spot // where mines may lie

	mines   []int8 // by spot: 1 for a mine
	numbers []int8 // by spot
	opened  int    // how many of the decided cells have been dealt with
	pool    []solver.Spot
}

func (f *field) reset(shape Shape) {
	if shape == f.shape {
		return
	}
	covered := make([]int8, shape.Rows*shape.Cols)
	for i := range covered {
		covered[i] = solver.Covered
	}
	f.shape = shape
	f.blank.Load(solver.View{Rows: shape.Rows, Cols: shape.Cols, Mines: shape.Mines, Cells: covered})
	f.CopyFrom(&f.blank)
	f.first = f.At(shape.FirstRow, shape.FirstCol)
	f.mines, f.numbers = make([]int8, f.Spots()), make([]int8, f.Spots())

	reach := 1
	if shape.Mines > len(covered)-1-f.UnknownAround(f.first) {
		reach = 0
	}
	f.free = f.free[:0]
	for row := range shape.Rows {
		for col := range shape.Cols {
			if max(row-shape.FirstRow, shape.FirstRow-row, col-shape.FirstCol, shape.FirstCol-col) > reach {
				f.free = append(f.free, f.At(row, col))
			}
		}
	}
}

// add lays a mine, or with -1 lifts it.
func (f *field) add(s solver.Spot, change int8) {
	f.mines[s] += change
	numbers := f.numbers
	for _, step := range f.Steps() {
		numbers[s+step] += change
	}
}

func (f *field) scatter(rng *rand.Rand) {
	clear(f.mines)
	clear(f.numbers)
	// Floyd's way to draw a subset needs no retries at any density.
	for last := len(f.free) - f.shape.Mines; last < len(f.free); last++ {
		s := f.free[rng.IntN(last+1)]
		if f.mines[s] != 0 {
			s = f.free[last]
		}
		f.add(s, 1)
	}
}

func (f *field) layout() []bool {
	layout := make([]bool, 0, f.shape.Rows*f.shape.Cols)
	for row := range f.shape.Rows {
		for _, mine := range f.mines[f.At(row, 0):][:f.shape.Cols] {
			layout = append(layout, mine != 0)
		}
	}
	return layout
}

func (f *field) begin() {
	f.CopyFrom(&f.blank)
	f.Decide(f.first, solver.Safe)
	f.opened = 0
}

// advance opens all that one clue or two at a time can prove safe, and reports
// whether that, with the count of mines, finishes the board.
func (f *field) advance() bool {
	for {
		f.Propagate()
		decided := f.Decided()
		for _, s := range decided[f.opened:] {
			if f.State(s) == solver.Safe {
				f.Open(s, int(f.numbers[s]))
			}
		}
		if f.opened < len(decided) {
			f.opened = len(decided)
		} else if f.MinesLeft() == 0 || f.MinesLeft() == f.Unknown() {
			return true
		} else if found, _ := f.ComparePairs(); !found {
			return false
		}
	}
}

// clears plays the layout with exact reasoning.
func (f *field) clears(ctx context.Context) (bool, error) {
	for f.begin(); !f.advance(); {
		if f.HasCoinToss() {
			return false, ctx.Err()
		}
		if err := f.Count(ctx); err != nil || !f.Settle() {
			return false, err
		}
	}
	return true, ctx.Err()
}
