package screen

import (
	"slices"

	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A table holds the widths of a list's columns.
type table struct {
	keyWidth int
	columns  []int
	width    int
}

const (
	tableIndent = 3 // for the pointer
	tableGap    = 2
)

// measure fits the columns to the first rows and to those in view.
func (v *listView) measure(room int) (t table) {
	const sample, narrowest = 50, 34
	include := func(r row) {
		t.keyWidth = max(t.keyWidth, text.Width(r.key))
		for i, column := range r.shownColumns(v.a.theme) {
			if i == len(t.columns) {
				t.columns = append(t.columns, 0)
			}
			if len(r.columns) > 1 || r.selectable() { // a caption may run across
				t.columns[i] = max(t.columns[i], min(room, text.Width(column)))
			}
		}
	}
	include(row{columns: v.heading})
	for i := range min(v.count, sample) {
		include(v.row(i))
	}
	for i := max(v.first, sample); i < min(v.count, v.first+v.shown); i++ {
		include(v.row(i))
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
	if v.flexible < len(t.columns) {
		shrink(v.flexible, 12)
	}
	for i := len(t.columns) - 1; i >= 0 && t.width > room; i-- {
		was := t.columns[i]
		if shrink(i, 0); t.columns[i] < 5 && i > 0 && was > 0 {
			t.width, t.columns[i] = t.width-t.columns[i]-tableGap, 0
		}
	}
	t.width = max(t.width, min(room, narrowest))
	return t
}

func (r row) shownColumns(t *theme.Theme) []string {
	if r.adjust == nil {
		return r.columns
	}
	columns := slices.Clone(r.columns)
	columns[1] = t.Left + " " + columns[1] + " " + t.Right
	return columns
}

// draw draws one row, and returns the place of its second column.
func (t table) draw(f *frame, area rect, r row, surface theme.Surface) (second rect) {
	look := f.theme
	f.fill(rect{area.x, area.y, area.w, 1}, " ", look.UI(theme.Plain, surface))
	if surface == theme.Selected {
		f.write(area.x+1, area.y, look.Pointer, look.UI(theme.Accent, surface))
	}
	f.write(area.x+tableIndent, area.y, r.key, look.UI(theme.Accent, surface).With(theme.Bold))
	x := area.x + tableIndent + t.keyWidth
	for i, column := range r.shownColumns(look) {
		style, width := look.UI(r.tone, surface), t.columns[i]
		switch {
		case len(r.columns) == 1:
			width = area.right() - x
		case i == 0 && surface == theme.Selected:
			style = style.With(theme.Bold)
		case i > 0 && r.adjust == nil && surface != theme.Selected && r.tone == theme.Plain:
			style = look.UI(theme.Dim, surface)
		}
		if end := f.write(x, area.y, text.Truncate(column, width), style); i == 1 {
			second = rect{x, area.y, end - x, 1}
		}
		if width > 0 {
			x += width + tableGap
		}
	}
	return second
}
