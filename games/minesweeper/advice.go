package minesweeper

import (
	"context"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/minesweeper/internal/player"
)

// The files named advice give hints, odds, reviews and autoplay. They read the
// view and the flags, and never where the mines are.

// freeClick reports whether the next cell to be opened is safe by the rules.
func (r *round) freeClick() bool { return r.layout == nil && r.firstClick != firstAny }

// bestStart returns the first click that wins the most.
func (r *round) bestStart() int {
	if r.layout != nil || r.firstClick != firstOpening && !r.noGuess {
		return 0 // a corner is the likeliest to show a zero
	}
	inset := 2
	if r.cells() > intermediate.cells() {
		inset = 3
	}
	return r.index(games.Cell{Row: min(inset, r.rows/2), Col: min(inset, r.cols/2)})
}

// toOpen appends the moves that open a covered cell, whatever lies on it.
func (r *round) toOpen(moves []string, verb string, i int) []string {
	if r.marks[i] == flagged {
		moves = append(moves, "unflag "+r.cell(i).String())
	}
	return append(moves, verb+" "+r.cell(i).String())
}

// toFlag appends the moves that leave a flag on a covered cell.
func (r *round) toFlag(moves []string, i int) []string {
	if r.marks[i] == questioned {
		moves = append(moves, "unflag "+r.cell(i).String())
	}
	if r.marks[i] != flagged {
		moves = append(moves, "flag "+r.cell(i).String())
	}
	return moves
}

func (r *round) Autoplay(ctx context.Context) ([]string, error) {
	if r.opened == 0 {
		return r.toOpen(nil, "open", r.bestStart()), ctx.Err()
	}
	plan, err := player.Next(ctx, r.seen(r.view))
	if err != nil {
		return nil, err
	}
	var moves []string
	for _, i := range plan.Mines {
		moves = r.toFlag(moves, i)
	}
	// A flood may open a later cell of the plan, which "open" would then chord.
	verb := "open"
	for _, i := range plan.Open {
		moves, verb = r.toOpen(moves, verb, i), "tap"
	}
	return moves, nil
}

// place names a cell in a sentence.
func (s size) place(i int) games.Text {
	return games.Textf("row %d, column %d", i/s.cols+1, i%s.cols+1)
}

// odds words a cell's chance of a mine, where that is not certain.
func (c chances) odds(risk float64) games.Text {
	if c.Exact() {
		return games.Textf("%d%%", percent(risk))
	}
	return games.Textf("an estimated %d%%", percent(risk))
}
