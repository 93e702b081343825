package sudoku

import (
	"cmp"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

func (r *round) Draw(c *games.Canvas) {
	clashes, left := r.digits.Clashes(), r.digits.With(0).Len()
	var lit uint8 // the digit under the cursor
	if c.Cursor != nil && r.Status().Phase == games.Playing {
		lit = r.digits[index(*c.Cursor)]
		c.Panel = r.panel(index(*c.Cursor), c.Mode == pencilMode, clashes)
	}
	c.Counters = []games.Figure{{Label: "Empty", Value: strconv.Itoa(left)}}
	c.Grid = games.Grid{
		Rows: 9, Cols: 9, BlockRows: 3, BlockCols: 3, Look: games.Ruled,
		Tile: func(at games.Cell) games.Tile { return r.tile(index(at), lit, clashes) },
	}
	switch {
	case c.Cursor == nil && r.noted.Any(): // a printed board has no room for pencil marks
		cell := r.noted.First()
		c.Notice = games.Textf("Pencil marks at %v: %s", cellName(cell), cmp.Or(r.marks(cell).Join(" "), "-"))
	case clashes.Any():
		c.Notice = games.Textf("Conflict: %v.", describeClash(&r.digits))
	}
}

func (r *round) tile(cell int, lit uint8, clashes grid.Cells) games.Tile {
	digit := r.digits[cell]
	if digit == 0 {
		marks := r.marks(cell)
		tile := games.Tile{Words: "empty", Notes: spaced(marks), Undecided: true}
		if marks.Has(lit) {
			tile.Fill = games.Navy
		}
		return tile
	}
	tile := games.Tile{Text: strconv.Itoa(int(digit)), Art: heavyDigits()[digit], Words: "given", Role: games.Given}
	if r.givens[cell] == 0 {
		tile = games.Tile{Text: tile.Text, Art: lightDigits()[digit], Words: "entered", Ink: games.Blue}
		if clashes.Has(cell) {
			tile.Ink, tile.Undecided = games.Yellow, true
		}
	}
	switch {
	case clashes.Has(cell):
		tile.Mark = games.Wrong
	case digit == lit:
		tile.Mark = games.Related
	}
	return tile
}

// spaced writes pencil marks with each digit in its own place.
func spaced(marks grid.Digits) string {
	if marks == 0 {
		return ""
	}
	text := []byte("         ")
	for digit := range marks.All {
		text[digit-1] = '0' + digit
	}
	return string(text)
}

// describeClash names the first repeated digit of a grid that has one.
func describeClash(digits *grid.Grid) games.Text {
	cell := digits.Clashes().First()
	house := grid.Box(cell)
	for _, line := range []grid.House{grid.Column(cell), grid.Row(cell)} {
		if digits.With(digits[cell]).And(line.Cells()).Len() > 1 {
			house = line
		}
	}
	return games.Textf("%v has more than one %d", houseName(house), digits[cell])
}
