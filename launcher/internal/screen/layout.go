package screen

import (
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A shape is one way to draw a grid's cells. Its size includes the gap or the
// line between a cell and the next.
type shape struct {
	kind shapeKind
	w, h int
}

type shapeKind int

const (
	touching shapeKind = iota
	spaced
	ruled
	cards
)

// shapesFor lists a look's shapes, largest first.
func shapesFor(look games.Look, t *theme.Theme) []shape {
	small := []shape{{touching, 3, 1}, {touching, 2, 1}}
	switch {
	case look == games.Ruled:
		return append([]shape{{ruled, 10, 4}, {ruled, 8, 4}, {ruled, 6, 3}, {ruled, 6, 2}, {ruled, 4, 2}}, small...)
	case look == games.Cards:
		return []shape{{cards, 19, 9}, {cards, 15, 7}, {cards, 11, 5}, {cards, 8, 3}, {spaced, 7, 2}, {spaced, 7, 1}}
	case look == games.Sprites && t.HalfBlocks():
		return []shape{{touching, 8, 4}, {touching, 6, 3}, {touching, 4, 2}, {touching, 2, 1}}
	case look == games.Sprites: // text alone, which does not grow
		return small[1:]
	case t.HalfBlocks() && t.Shaded():
		return append([]shape{{spaced, 6, 3}, {spaced, 4, 2}}, small...)
	}
	return small
}

// edge is the one line that closes a ruled grid on two sides.
func (s shape) edge() int {
	if s.kind == ruled {
		return 1
	}
	return 0
}

// margins are the room around the cells, in columns and lines.
type margins struct{ left, top, right, bottom int }

// A layout says how much of a grid is in view, and where.
type layout struct {
	shape
	margins
	outer      rect // cells and margins
	rows, cols int  // in view
	origin     games.Cell
	numbered   bool
	scrolls    bool
}

// fit picks the largest shape that shows the whole grid, or else scrolls with
// the smallest. Clues take the top and the left, so numbers then go opposite,
// and give way if that saves scrolling.
func fit(grid *games.Grid, w, h int, t *theme.Theme, clues clueRoom, numbered bool) layout {
	hasClues := clues.margins != margins{}
	clues.left, clues.top = min(clues.left, w/2), min(clues.top, h/2)
	whole := func(s shape, numbers bool) layout {
		l := layout{shape: s, margins: clues.margins, rows: grid.Rows, cols: grid.Cols, numbered: numbers}
		if digits := len(strconv.Itoa(grid.Rows)) + 1; numbers && hasClues {
			l.right, l.bottom = digits, 1
		} else if numbers {
			l.left, l.top = digits, 1
		}
		l.measure()
		return l
	}
	var smallest shape
	for i, s := range shapesFor(grid.Look, t) {
		if i > 0 && s.w < clues.cellWidth {
			break
		}
		for _, numbers := range []bool{numbered, numbered && !hasClues} {
			if l := whole(s, numbers); l.outer.w <= w && l.outer.h <= h {
				return l
			}
		}
		smallest = s
	}
	l := whole(smallest, numbered)
	l.scrolls = true
	bare := l.margins
	for range 2 { // one scroll bar can make the other necessary
		if l.measure(); l.outer.w > w {
			l.bottom, l.cols = bare.bottom+1, max(1, (w-l.left-l.right)/l.w)
		}
		if l.measure(); l.outer.h > h {
			l.right, l.rows = bare.right+1, max(1, (h-l.top-l.bottom)/l.h)
		}
	}
	l.measure()
	return l
}

func (l *layout) measure() {
	l.outer.w = l.left + l.cols*l.w + l.edge() + l.right
	l.outer.h = l.top + l.rows*l.h + l.edge() + l.bottom
}

// betterThan prefers a whole grid to a part, then larger cells, then more cells.
func (l *layout) betterThan(other layout) bool {
	switch {
	case l.scrolls != other.scrolls:
		return other.scrolls
	case l.shape != other.shape:
		return l.w*l.h > other.w*other.h
	}
	return l.rows*l.cols > other.rows*other.cols
}

// field is the rectangle of the cells.
func (l *layout) field() rect {
	return rect{l.outer.x + l.left, l.outer.y + l.top, l.cols*l.w + l.edge(), l.rows*l.h + l.edge()}
}

// follow scrolls from the given origin until the cell is in view. It jumps, as
// a step of one cell would repaint the whole board for every key.
// Unless the view is pinned, it keeps the cell's neighbours in view too.
func (l *layout) follow(origin, cell games.Cell, grid *games.Grid, pinned bool) {
	along := func(first, shown, total, at int) int {
		margin := min(1, (shown-1)/2)
		if pinned {
			margin = 0
		}
		if at < first+margin || at >= first+shown-margin {
			first = at - shown/2
		}
		return max(0, min(first, total-shown))
	}
	l.origin = games.Cell{Row: along(origin.Row, l.rows, grid.Rows, cell.Row), Col: along(origin.Col, l.cols, grid.Cols, cell.Col)}
}

// place returns the rectangle of a cell in view, with its gap but no ruled line.
func (l *layout) place(cell games.Cell) rect {
	field, edge := l.field(), l.edge()
	return rect{field.x + (cell.Col-l.origin.Col)*l.w + edge, field.y + (cell.Row-l.origin.Row)*l.h + edge, l.w - edge, l.h - edge}
}

// textLine is the line of a cell's rectangle on which its text stands.
func (l *layout) textLine() int { return (l.h - l.edge() - 1) / 2 }

// cellAt returns the cell under a place on the screen.
func (l *layout) cellAt(x, y int) (games.Cell, bool) {
	field := l.field()
	if l.w == 0 || !field.holds(x, y) {
		return games.Cell{}, false
	}
	row, col := min((y-field.y)/l.h, l.rows-1), min((x-field.x)/l.w, l.cols-1)
	return games.Cell{Row: l.origin.Row + row, Col: l.origin.Col + col}, true
}
