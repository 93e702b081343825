package board

import (
	"math"

	"github.com/arcade/arcade/games"
)

// A CursorKind says what the cursor marks.
type CursorKind int

// The kinds of cursor.
const (
	NoCursor CursorKind = iota
	ColumnCursor
	CellCursor
)

// Settle keeps the cursor on the board. It starts in the middle.
func (b *Board) Settle(position Source) error {
	return b.inspect(position, false, func() {
		grid := &b.Canvas.Grid
		if grid.Rows == 0 {
			return
		}
		if !b.placed {
			b.Cursor, b.placed = games.Cell{Row: (grid.Rows - 1) / 2, Col: (grid.Cols - 1) / 2}, true
		}
		b.Cursor = b.clamp(b.Cursor)
		if !b.isStop(b.Cursor) {
			b.Cursor = b.nearestStop(func(games.Cell) bool { return true })
		}
	})
}

// MoveCursor takes the cursor to a cell, or as near to it as the grid allows.
func (b *Board) MoveCursor(to games.Cell) {
	b.origin = b.Layout.Origin
	b.pinned = b.pinned && to == b.Cursor
	b.Cursor = b.clamp(to)
}

// PointAt puts the cursor under the mouse, which must not scroll the board away.
func (b *Board) PointAt(at games.Cell) {
	b.origin, b.Cursor, b.pinned = b.Layout.Origin, at, true
}

// Step moves the cursor to the next cell in a direction, or to the last one.
// Where the board has none in a straight line, a step goes round the corner.
func (b *Board) Step(position Source, direction games.Cell, toEdge bool) error {
	return b.inspect(position, false, func() {
		from, to := b.Cursor, b.Cursor
		for at := plus(from, direction); at == b.clamp(at) && (toEdge || to == from); at = plus(at, direction) {
			if b.isStop(at) {
				to = at
			}
		}
		if to == from && !toEdge {
			to = b.nearestStop(func(by games.Cell) bool { return by.Row*direction.Row+by.Col*direction.Col > 0 })
		}
		b.MoveCursor(to)
	})
}

// Jump moves the cursor to the next undecided cell in reading order, or back.
func (b *Board) Jump(position Source, direction int) error {
	return b.inspect(position, false, func() {
		grid := &b.Canvas.Grid
		cells := grid.Rows * grid.Cols
		for n := 1; n < cells; n++ {
			i := (b.Cursor.Row*grid.Cols + b.Cursor.Col + n*direction + cells) % cells
			at := games.Cell{Row: i / grid.Cols, Col: i % grid.Cols}
			if grid.Tile(at).Undecided && (b.CursorKind != ColumnCursor || at.Col != b.Cursor.Col) {
				b.MoveCursor(at)
				return
			}
		}
	})
}

func plus(at, by games.Cell) games.Cell {
	return games.Cell{Row: at.Row + by.Row, Col: at.Col + by.Col}
}

func (b *Board) clamp(at games.Cell) games.Cell {
	grid := &b.Canvas.Grid
	return games.Cell{Row: max(0, min(at.Row, grid.Rows-1)), Col: max(0, min(at.Col, grid.Cols-1))}
}

// isStop reports whether the cursor may stand on a cell of the grid.
func (b *Board) isStop(at games.Cell) bool {
	grid := &b.Canvas.Grid
	return grid.Rows > 0 && (b.CursorKind != CellCursor || grid.Tile(at).Role != games.Void)
}

// nearestStop returns the stop nearest to the cursor, of those at an offset that
// is allowed. With none in reach it returns the cursor.
func (b *Board) nearestStop(allowed func(by games.Cell) bool) games.Cell {
	const reach = 32 // so that a huge board costs no more than a small one
	nearest, least := b.Cursor, math.MaxInt
	first, last := b.clamp(plus(b.Cursor, games.Cell{Row: -reach, Col: -reach})), b.clamp(plus(b.Cursor, games.Cell{Row: reach, Col: reach}))
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			at, by := games.Cell{Row: row, Col: col}, games.Cell{Row: row - b.Cursor.Row, Col: col - b.Cursor.Col}
			if distance := by.Row*by.Row + by.Col*by.Col; distance < least && allowed(by) && b.isStop(at) {
				nearest, least = at, distance
			}
		}
	}
	return nearest
}

// Scroll moves the view by the wheel, and keeps the cursor inside it.
func (b *Board) Scroll(dx, dy int) {
	const cellsPerNotch = 3
	l, grid := &b.Layout, &b.Canvas.Grid
	if l.Rows == grid.Rows && dx == 0 {
		dx, dy = dy, 0 // a board that is only too wide
	}
	along := func(first, by, shown, total, at int) (int, int) {
		first = max(0, min(first+by*cellsPerNotch, total-shown))
		return first, max(first, min(at, first+shown-1))
	}
	b.origin.Row, b.Cursor.Row = along(l.Origin.Row, dy, l.Rows, grid.Rows, b.Cursor.Row)
	b.origin.Col, b.Cursor.Col = along(l.Origin.Col, dx, l.Cols, grid.Cols, b.Cursor.Col)
	b.pinned = true
}
