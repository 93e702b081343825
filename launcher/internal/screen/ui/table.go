package ui

import (
	"slices"

	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A table holds the widths of a list's columns.
type table struct {
	keyWidth int
	columns  []int
	numeric  []bool
	width    int
}

const (
	tableIndent = 3 // for the pointer
	tableGap    = 2
)

// measure fits the columns to the first rows and to those in view.
func (v *List) measure(room int) (t table) {
	const sample, narrowest = 50, 34
	include := func(r Row) {
		t.keyWidth = max(t.keyWidth, text.Width(r.Key))
		for i, column := range r.shownColumns(v.Win.Theme) {
			if i == len(t.columns) {
				t.columns = append(t.columns, 0)
			}
			if len(r.Columns) > 1 || r.selectable() { // a caption may run across
				t.columns[i] = max(t.columns[i], min(room, text.Width(column)))
			}
		}
	}
	include(Row{Columns: v.Heading})
	t.numeric = v.Numeric
	for i := range min(v.Count, sample) {
		include(v.Row(i))
	}
	for i := max(v.first, sample); i < min(v.Count, v.first+v.shown); i++ {
		include(v.Row(i))
	}
	if t.keyWidth > 0 {
		t.keyWidth += tableGap
	}
	t.width = tableIndent + t.keyWidth
	for _, width := range t.columns {
		t.width += width + min(width, 1)*tableGap
	}
	// The flexible column gives way first, and then the others from the right.
	shrink := func(i, least int) {
		cut := max(0, min(t.width-room, t.columns[i]-least))
		t.columns[i], t.width = t.columns[i]-cut, t.width-cut
	}
	if v.Flexible < len(t.columns) {
		shrink(v.Flexible, 12)
	}
	for i := len(t.columns) - 1; i >= 0 && t.width > room; i-- {
		was := t.columns[i]
		shrink(i, 0)
		if (t.columns[i] < 5 || t.isNumeric(i)) && i > 0 && was > 0 {
			t.width, t.columns[i] = t.width-t.columns[i]-tableGap, 0
		}
	}
	t.width = max(t.width, min(room, narrowest))
	return t
}

func (t table) isNumeric(column int) bool { return column < len(t.numeric) && t.numeric[column] }

func (r Row) shownColumns(t *theme.Theme) []string {
	if r.Adjust == nil {
		return r.Columns
	}
	columns := slices.Clone(r.Columns)
	columns[1] = t.Left + " " + columns[1] + " " + t.Right
	return columns
}

// draw draws one row, and returns the place of its second column.
func (t table) draw(f *Frame, area Rect, r Row, surface theme.Surface) (second Rect) {
	look := f.Theme
	f.Write(area.X+tableIndent, area.Y, text.PadLeft(r.Key, t.keyWidth-tableGap), look.UI(theme.Accent, surface).With(theme.Bold))
	x := area.X + tableIndent + t.keyWidth
	for i, column := range r.shownColumns(look) {
		style, width := look.UI(r.Tone, surface), t.columns[i]
		switch {
		case len(r.Columns) == 1:
			width = area.Right() - x
		case i == 0 && surface == theme.Selected:
			style = style.With(theme.Bold)
		case i > 0 && r.Adjust == nil && surface != theme.Selected && r.Tone == theme.Plain && t.numeric == nil:
			style = look.UI(theme.Dim, surface)
		}
		if t.isNumeric(i) {
			column = text.PadLeft(column, width)
		}
		end := f.Write(x, area.Y, text.Truncate(column, width), style)
		if i == 1 {
			second = Rect{x, area.Y, end - x, 1}
		}
		if width > 0 {
			x += width + tableGap
		}
	}
	return second
}
