package board

import (
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// labels says which lines of a grid are named at its edge.
type labels int

const (
	noLabels labels = iota
	columnLabels
	bothLabels
)

// labels returns those that the grid should have, room permitting.
func (b *Board) labels() labels {
	switch {
	case b.CursorKind == NoCursor || b.Canvas.Grid.Labels == games.Unlabelled:
		return noLabels
	case b.CursorKind == ColumnCursor:
		return columnLabels
	}
	return bothLabels
}

// labelsOpposite reports whether clues have taken the labels' usual place.
func (b *Board) labelsOpposite() bool {
	return b.Layout.labels == bothLabels && (b.Canvas.Grid.RowClues != nil || b.Canvas.Grid.ColClues != nil)
}

func (b *Board) drawRowLabels(f *ui.Frame) {
	l := &b.Layout
	for row := l.Origin.Row; row < l.Origin.Row+l.Rows; row++ {
		number := strconv.Itoa(row + 1)
		x := l.field().X - 1 - len(number)
		if b.labelsOpposite() {
			x = l.field().Right() + 1
		}
		f.Write(x, l.Place(games.Cell{Row: row}).Y+l.textLine(), number, f.Theme.UI(theme.Dim, theme.Page))
	}
}

func (b *Board) drawColumnLabels(f *ui.Frame) {
	l := &b.Layout
	y := l.field().Y - 1
	if b.labelsOpposite() {
		y = l.field().Bottom()
	}
	for col := l.Origin.Col; col < l.Origin.Col+l.Cols; col++ {
		label, area := strconv.Itoa(col+1), l.Place(games.Cell{Col: col})
		if b.Canvas.Grid.Labels == games.Lettered {
			label = letters(col)
		}
		if l.kind == spaced {
			area.W--
		}
		style := f.Theme.UI(theme.Dim, theme.Page)
		if b.CursorKind == ColumnCursor && b.Canvas.Cursor != nil && col == b.Cursor.Col {
			style, _ = f.Theme.Tile(&games.Tile{}, theme.Spot{Cursor: true})
			f.Fill(ui.Rect{X: area.X, Y: y, W: area.W, H: 1}, " ", style)
		}
		// Labels that would touch are thinned out.
		every := 1
		if len(label) >= l.W {
			every = 2
		}
		if len(label) > 2 && every > 1 {
			every = 5
		}
		if x := area.X + max(0, (area.W-len(label))/2); (col+1)%every == 0 && x+len(label) <= l.outer.Right() {
			f.Write(x, y, label, style)
		}
	}
}

// letters names a column as a spreadsheet does: a to z, and then aa.
func letters(col int) string {
	letter := string(rune('a' + col%26))
	if col < 26 {
		return letter
	}
	return letters(col/26-1) + letter
}

// Labelled reports whether any lines of the grid are named at its edge.
func (l *Layout) Labelled() bool { return l.labels != noLabels }
