package board

import (
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A shape is one way to draw a grid's cells. Its size includes the gap or the
// line between a cell and the next.
type shape struct {
	kind shapeKind
	W, H int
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
	case look == games.Discs && t.HalfBlocks():
		return []shape{{touching, 14, 7}, {touching, 12, 6}, {touching, 10, 5}, {touching, 8, 4}, {touching, 6, 3}, {touching, 4, 2}, {touching, 2, 1}}
	case look == games.Discs:
		return append([]shape{{ruled, 8, 4}, {ruled, 6, 2}, {ruled, 4, 2}}, small...)
	case look == games.Sprites && t.HalfBlocks():
		return []shape{{touching, 8, 4}, {touching, 6, 3}, {touching, 4, 2}, {touching, 2, 1}}
	case look == games.Sprites: // text alone, which does not grow
		return small[1:]
	case look == games.Squares && t.HalfBlocks() && t.Shaded():
		return append([]shape{{spaced, 14, 7}, {spaced, 10, 5}, {spaced, 6, 3}, {spaced, 4, 2}}, small...)
	case look == games.Squares:
		return append([]shape{{ruled, 6, 2}, {ruled, 4, 2}}, small...)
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

// A Layout says how much of a grid is in view, and where.
type Layout struct {
	shape
	margins
	outer      ui.Rect // cells and margins
	Rows, Cols int     // in view
	Origin     games.Cell
	labels     labels
	Scrolls    bool
}

// fit picks the largest shape that shows the whole grid, or else scrolls with
// the smallest. Clues take the top and the left, so numbers then go opposite,
// and give way if that saves scrolling.
func fit(grid *games.Grid, w, h int, t *theme.Theme, clues clueRoom, wanted labels) Layout {
	hasClues := clues.margins != margins{}
	clues.left, clues.top = min(clues.left, w/2), min(clues.top, h/2)
	whole := func(s shape, shown labels) Layout {
		l := Layout{shape: s, margins: clues.margins, Rows: grid.Rows, Cols: grid.Cols, labels: shown}
		if digits := len(strconv.Itoa(grid.Rows)) + 1; shown == bothLabels && hasClues {
			l.right, l.bottom = digits, 1
		} else if shown == bothLabels {
			l.left, l.top = digits, 1
		} else if shown == columnLabels {
			l.top++
		}
		l.measure()
		return l
	}
	var smallest shape
	for i, s := range shapesFor(grid.Look, t) {
		if i > 0 && s.W < clues.cellWidth {
			break
		}
		if l := whole(s, wanted); l.outer.W <= w && l.outer.H <= h {
			return l
		}
		if l := whole(s, noLabels); hasClues && l.outer.W <= w && l.outer.H <= h {
			return l
		}
		smallest = s
	}
	l := whole(smallest, wanted)
	l.Scrolls = true
	bare := l.margins
	for range 2 { // one scroll bar can make the other necessary
		l.measure()
		if l.outer.W > w {
			l.bottom, l.Cols = bare.bottom+1, max(1, (w-l.left-l.right)/l.W)
		}
		l.measure()
		if l.outer.H > h {
			l.right, l.Rows = bare.right+1, max(1, (h-l.top-l.bottom)/l.H)
		}
	}
	l.measure()
	return l
}

func (l *Layout) measure() {
	l.outer.W = l.left + l.Cols*l.W + l.edge() + l.right
	l.outer.H = l.top + l.Rows*l.H + l.edge() + l.bottom
}

// field is the rectangle of the cells.
func (l *Layout) field() ui.Rect {
	return ui.Rect{X: l.outer.X + l.left, Y: l.outer.Y + l.top, W: l.Cols*l.W + l.edge(), H: l.Rows*l.H + l.edge()}
}

// follow scrolls from the given origin until the cell is in view. It jumps, as
// a step of one cell would repaint the whole board for every key.
// Unless the view is pinned, it keeps the cell's neighbours in view too.
func (l *Layout) follow(origin, cell games.Cell, grid *games.Grid, pinned bool) {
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
	l.Origin = games.Cell{Row: along(origin.Row, l.Rows, grid.Rows, cell.Row), Col: along(origin.Col, l.Cols, grid.Cols, cell.Col)}
}

// Place returns the rectangle of a cell in view, with its gap but no ruled line.
func (l *Layout) Place(cell games.Cell) ui.Rect {
	field, edge := l.field(), l.edge()
	return ui.Rect{X: field.X + (cell.Col-l.Origin.Col)*l.W + edge, Y: field.Y + (cell.Row-l.Origin.Row)*l.H + edge, W: l.W - edge, H: l.H - edge}
}

// textLine is the line of a cell's rectangle on which its text stands.
func (l *Layout) textLine() int { return (l.H - l.edge() - 1) / 2 }

// CellAt returns the cell under a place on the screen.
func (l *Layout) CellAt(x, y int) (games.Cell, bool) {
	field := l.field()
	if l.labels == columnLabels && y == field.Y-1 {
		y++ // a label stands for its column
	}
	if l.W == 0 || !field.Holds(x, y) {
		return games.Cell{}, false
	}
	row, col := min((y-field.Y)/l.H, l.Rows-1), min((x-field.X)/l.W, l.Cols-1)
	return games.Cell{Row: l.Origin.Row + row, Col: l.Origin.Col + col}, true
}
