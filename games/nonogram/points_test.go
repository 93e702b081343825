package nonogram

import (
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

func fromFile(t *testing.T, grid puzzle.Grid) games.Status {
	options := sized(grid.Rows, grid.Cols)
	options["subject"] = "file"
	r := playtest.Start(t, New(), options, 1).Do(dealOf(puzzle.Of(grid)))
	for i, cell := range grid.Cells {
		if cell == puzzle.Filled {
			r.Do("fill " + games.Cell{Row: i / grid.Cols, Col: i % grid.Cols}.String())
		}
	}
	return r.Status()
}

func drawn(rows, cols int, filled func(row, col int) bool) puzzle.Grid {
	grid := puzzle.NewGrid(puzzle.Size{Rows: rows, Cols: cols})
	for i := range grid.Cells {
		grid.Cells[i] = puzzle.Empty
		if filled(i/cols, i%cols) {
			grid.Cells[i] = puzzle.Filled
		}
	}
	return grid
}

func TestTrivialPuzzlesPayNextToNothing(t *testing.T) {
	for name, test := range map[string]struct {
		grid      puzzle.Grid
		now, once int
	}{
		"a square":   {drawn(15, 15, func(row, col int) bool { return row > 0 && col > 0 }), 1, 281},
		"a diagonal": {drawn(30, 30, func(row, col int) bool { return row == col }), 1, 601},
		"stripes":    {drawn(20, 20, func(_, col int) bool { return col%2 == 0 }), 1, 706},
		"one row":    {drawn(1, 100, func(_, col int) bool { return col%3 == 0 || col%7 == 0 }), 1, 181},
		"a triangle": {drawn(30, 30, func(row, col int) bool { return col <= row }), 12, 581},
		"a chequer":  {drawn(20, 20, func(row, col int) bool { return (row+col)%2 == 0 }), 1, 706},
	} {
		if got := fromFile(t, test.grid); got != (games.Status{Phase: games.Won, Points: test.now, FormerPoints: test.once}) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestAPictureFromAFilePaysByTheLinesThatItUses(t *testing.T) {
	cat := picturesOf(puzzle.Size{Rows: 10, Cols: 10})[0]
	padded := append(strings.Fields(cat.rows), strings.Fields(strings.Repeat(".......... ", 30))...)
	if plain, wide := fromFile(t, cat.grid()), fromFile(t, puzzle.FromStrings(padded)); plain.Points != 181 || wide.Points != 181 {
		t.Errorf("as drawn %+v, padded %+v", plain, wide)
	}
}

func TestCorrectionsShowByBlock(t *testing.T) {
	s := withClues(t, "#.....#").Do("fill 1 6", "cross 1 6", "cross 1 2", "fill 1 1", "fill 1 7").State.(*state)
	if got := s.Measure(0)[correctionsMeasure]; got != 1 {
		t.Errorf("%v corrections", got)
	}
	r := withClues(t, strings.Repeat("#........# ", 10)).Do("fill 9 2", "erase 9 2", "fill 1 1 10 1", "fill 1 10 10 10")
	if got := playtest.Picture(r.State.(*state).Summary(0)); got != "● ●|○ ●" {
		t.Errorf("got %q", got)
	}
}
