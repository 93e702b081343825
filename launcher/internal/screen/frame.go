package screen

import (
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

type rect struct{ x, y, w, h int }

func (r rect) holds(x, y int) bool { return r.x <= x && x < r.x+r.w && r.y <= y && y < r.y+r.h }
func (r rect) right() int          { return r.x + r.w }
func (r rect) bottom() int         { return r.y + r.h }

// centered returns a rectangle of at most the given size in the middle of r.
func (r rect) centered(w, h int) rect {
	w, h = min(w, r.w), min(h, r.h)
	return rect{r.x + (r.w-w)/2, r.y + (r.h-h)/2, w, h}
}

// A cell is one column of one line. The right half of a wide character has no text.
type cell struct {
	text  string
	style theme.Style
}

// A frame is the picture that a view draws. The terminal gets only the cells
// that differ from the frame before, which clearing tcell's own would defeat.
type frame struct {
	rect
	cells   []cell
	blank   cell
	buttons []button
	theme   *theme.Theme
}

type button struct {
	area  rect
	press func()
}

func (f *frame) reset(w, h int, look *theme.Theme) {
	f.rect, f.buttons, f.theme = rect{w: w, h: h}, f.buttons[:0], look
	if len(f.cells) != w*h {
		f.cells = make([]cell, w*h)
	}
	f.blank = cell{" ", look.UI(theme.Plain, theme.Page)}
	fillCells(f.cells, f.blank)
}

func fillCells(cells []cell, with cell) {
	for i := range cells {
		cells[i] = with
	}
}

// set places a character of one column, or the left half of a wide one.
func (f *frame) set(x, y int, char string, style theme.Style) {
	if f.holds(x, y) {
		f.splitWide(x, x+1, y)
		f.cells[y*f.w+x] = cell{char, style}
	}
}

func (f *frame) fill(area rect, char string, style theme.Style) {
	left, right := max(area.x, 0), min(area.right(), f.w)
	for y := max(area.y, 0); y < min(area.bottom(), f.h) && left < right; y++ {
		f.splitWide(left, right, y)
		for i := y*f.w + left; i < y*f.w+right; i++ {
			f.cells[i] = cell{char, style}
		}
	}
}

// splitWide blanks what is left of the wide characters that the columns from
// left up to right are about to cut in half.
func (f *frame) splitWide(left, right, y int) {
	if left > 0 && f.cells[y*f.w+left].text == "" {
		f.cells[y*f.w+left-1].text = " "
	}
	if right < f.w && f.cells[y*f.w+right].text == "" {
		f.cells[y*f.w+right].text = " "
	}
}

// write draws text and returns the column after it. Every text passes here, so
// this is where control characters are stopped.
func (f *frame) write(x, y int, s string, style theme.Style) int {
	if text.IsASCII(s) {
		for i := range len(s) {
			f.set(x+i, y, s[i:i+1], style)
		}
		return x + len(s)
	}
	for s = text.Clean(s); s != "" && x < f.w; {
		char, width := firstChar(s)
		s = s[len(char):]
		switch {
		case width == 1:
			f.set(x, y, char, style)
		case width > 1 && f.holds(x, y) && f.holds(x+1, y):
			f.set(x+1, y, " ", style)
			f.set(x, y, char, style)
			f.cells[y*f.w+x+1].text = ""
		}
		x += width
	}
	return x
}

func firstChar(s string) (char string, width int) {
	// Boards are mostly lines and blocks, for which the full rules are slow.
	if r, size := utf8.DecodeRuneInString(s); '─' <= r && r <= '▟' && uniseg.EastAsianAmbiguousWidth == 1 {
		return s[:size], 1
	}
	char, _, width, _ = uniseg.FirstGraphemeClusterInString(s, -1)
	return char, min(width, 2)
}

// center draws text in the middle of a line of the area, cut to fit.
func (f *frame) center(area rect, y int, s string, style theme.Style) {
	s = text.Truncate(s, area.w)
	f.write(area.x+(area.w-text.Width(s))/2, y, s, style)
}

// outline draws a line along the inside of the area's edge.
func (f *frame) outline(area rect, style theme.Style) {
	for i := range 2 {
		f.fill(rect{area.x, area.y + i*(area.h-1), area.w, 1}, f.theme.Track, style)
		f.fill(rect{area.x + i*(area.w-1), area.y + 1, 1, area.h - 2}, f.theme.Rail, style)
	}
	for i, corner := range f.theme.Corners {
		f.set(area.x+i%2*(area.w-1), area.y+i/2*(area.h-1), corner, style)
	}
}

// box draws an empty card with a frame and a title, and returns its inside.
func (f *frame) box(area rect, title string, tone theme.Tone) rect {
	t := f.theme
	line := t.UI(theme.Line, theme.Page)
	if tone != theme.Plain {
		line = t.UI(tone, theme.Page)
	}
	f.fill(area, " ", t.UI(theme.Plain, theme.Page))
	f.outline(area, line)
	if title != "" {
		f.center(rect{area.x + 1, 0, area.w - 2, 0}, area.y, " "+title+" ", t.UI(tone, theme.Page).With(theme.Bold))
	}
	return rect{area.x + 2, area.y + 1, area.w - 4, area.h - 2}
}

// scrollbar shows which part of total is in view, along a track of one line or
// column, with arrows at the ends where more lies.
func (f *frame) scrollbar(track rect, first, shown, total int) {
	t := f.theme
	length, back, forth, rail, slider := track.w, t.Left, t.Right, t.Track, t.Thumb
	if track.w == 1 {
		length, back, forth, rail, slider = track.h, t.Up, t.Down, t.Rail, t.Slider
	}
	if shown >= total || length < 2 {
		return
	}
	size := max(1, (length-2)*shown/total)
	start := 1 + (length-2-size)*first/(total-shown)
	for i := range length {
		char, tone := rail, theme.Line
		switch {
		case i == 0 && first > 0:
			char, tone = back, theme.Accent
		case i == length-1 && first+shown < total:
			char, tone = forth, theme.Accent
		case start <= i && i < start+size:
			char, tone = slider, theme.Dim
		}
		f.set(track.x+min(i, track.w-1), track.y+min(i, track.h-1), char, t.UI(tone, theme.Page))
	}
}

func (f *frame) addButton(area rect, press func()) {
	f.buttons = append(f.buttons, button{area, press})
}

// buttonAt returns the topmost button there, or nil.
func (f *frame) buttonAt(x, y int) *button {
	for i := len(f.buttons) - 1; i >= 0; i-- {
		if f.buttons[i].area.holds(x, y) {
			return &f.buttons[i]
		}
	}
	return nil
}
