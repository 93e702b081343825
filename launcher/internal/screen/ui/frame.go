package ui

import (
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Rect is an area of the window, in columns and lines.
type Rect struct{ X, Y, W, H int }

// Holds reports whether a place is inside.
func (r Rect) Holds(x, y int) bool { return r.X <= x && x < r.X+r.W && r.Y <= y && y < r.Y+r.H }

// Right is the first column past the area.
func (r Rect) Right() int { return r.X + r.W }

// Bottom is the first line past the area.
func (r Rect) Bottom() int { return r.Y + r.H }

// Centered returns a rectangle of at most the given size in the middle of r.
func (r Rect) Centered(w, h int) Rect {
	w, h = min(w, r.W), min(h, r.H)
	return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h}
}

// A Frame is the picture that a view draws. The terminal gets only the cells
// that differ from the frame before.
type Frame struct {
	Rect
	Cells   []term.Cell
	Blank   term.Cell
	Buttons []button
	Theme   *theme.Theme
}

type button struct {
	area  Rect
	press func()
}

func (f *Frame) reset(w, h int, look *theme.Theme) {
	f.Rect, f.Buttons, f.Theme = Rect{W: w, H: h}, f.Buttons[:0], look
	if len(f.Cells) != w*h {
		f.Cells = make([]term.Cell, w*h)
	}
	f.Blank = term.Cell{Text: " ", Style: look.UI(theme.Plain, theme.Page)}
	for i := range f.Cells {
		f.Cells[i] = f.Blank
	}
}

// Set places a character of one column, or the left half of a wide one.
func (f *Frame) Set(x, y int, char string, style theme.Style) {
	if f.Holds(x, y) {
		f.splitWide(x, x+1, y)
		f.Cells[y*f.W+x] = term.Cell{Text: char, Style: style}
	}
}

// Fill covers the area with a character of one column.
func (f *Frame) Fill(area Rect, char string, style theme.Style) {
	left, right := max(area.X, 0), min(area.Right(), f.W)
	for y := max(area.Y, 0); y < min(area.Bottom(), f.H) && left < right; y++ {
		f.splitWide(left, right, y)
		for i := y*f.W + left; i < y*f.W+right; i++ {
			f.Cells[i] = term.Cell{Text: char, Style: style}
		}
	}
}

// splitWide blanks what is left of the wide characters that the columns from
// left up to right are about to cut in half.
func (f *Frame) splitWide(left, right, y int) {
	if left > 0 && f.Cells[y*f.W+left].Text == "" {
		f.Cells[y*f.W+left-1].Text = " "
	}
	if right < f.W && f.Cells[y*f.W+right].Text == "" {
		f.Cells[y*f.W+right].Text = " "
	}
}

// Write draws text and returns the column after it. Every text passes here, so
// this is where control characters are stopped.
func (f *Frame) Write(x, y int, s string, style theme.Style) int {
	if text.IsASCII(s) {
		for i := range len(s) {
			f.Set(x+i, y, s[i:i+1], style)
		}
		return x + len(s)
	}
	for s = text.Clean(s); s != "" && x < f.W; {
		char, width := firstChar(s)
		s = s[len(char):]
		switch {
		case width == 1:
			f.Set(x, y, char, style)
		case width > 1 && f.Holds(x, y) && f.Holds(x+1, y):
			f.Set(x+1, y, " ", style)
			f.Set(x, y, char, style)
			f.Cells[y*f.W+x+1].Text = ""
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

// Center draws text in the middle of a line of the area, cut to fit.
func (f *Frame) Center(area Rect, y int, s string, style theme.Style) {
	s = text.Truncate(s, area.W)
	f.Write(area.X+(area.W-text.Width(s))/2, y, s, style)
}

// Outline draws a line along the inside of the area's edge.
func (f *Frame) Outline(area Rect, style theme.Style) {
	for i := range 2 {
		f.Fill(Rect{area.X, area.Y + i*(area.H-1), area.W, 1}, f.Theme.Track, style)
		f.Fill(Rect{area.X + i*(area.W-1), area.Y + 1, 1, area.H - 2}, f.Theme.Rail, style)
	}
	for i, corner := range f.Theme.Corners {
		f.Set(area.X+i%2*(area.W-1), area.Y+i/2*(area.H-1), corner, style)
	}
}

// Box draws an empty card with a frame and a title, and returns its inside.
func (f *Frame) Box(area Rect, title string, tone theme.Tone) Rect {
	t := f.Theme
	line := t.UI(theme.Line, theme.Page)
	if tone != theme.Plain {
		line = t.UI(tone, theme.Page)
	}
	f.Fill(area, " ", t.UI(theme.Plain, theme.Page))
	f.Outline(area, line)
	if title != "" {
		f.Center(Rect{area.X + 1, 0, area.W - 2, 0}, area.Y, " "+title+" ", t.UI(tone, theme.Page).With(theme.Bold))
	}
	return Rect{area.X + 2, area.Y + 1, area.W - 4, area.H - 2}
}

// Scrollbar shows which part of total is in view, along a track of one line or
// column, with arrows at the ends where more lies.
func (f *Frame) Scrollbar(track Rect, first, shown, total int) {
	t := f.Theme
	length, back, forth, rail, slider := track.W, t.Left, t.Right, t.Track, t.Thumb
	if track.W == 1 {
		length, back, forth, rail, slider = track.H, t.Up, t.Down, t.Rail, t.Slider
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
		f.Set(track.X+min(i, track.W-1), track.Y+min(i, track.H-1), char, t.UI(tone, theme.Page))
	}
}

// AddButton makes a click on the area call press, until the next frame.
func (f *Frame) AddButton(area Rect, press func()) {
	f.Buttons = append(f.Buttons, button{area, press})
}

// buttonAt returns the topmost button there, or nil.
func (f *Frame) buttonAt(x, y int) *button {
	for i := len(f.Buttons) - 1; i >= 0; i-- {
		if f.Buttons[i].area.Holds(x, y) {
			return &f.Buttons[i]
		}
	}
	return nil
}

// Restyle changes the look of what has been drawn in the area.
func (f *Frame) Restyle(area Rect, change func(x, y int, style theme.Style) theme.Style) {
	for y := max(area.Y, 0); y < min(area.Bottom(), f.H); y++ {
		for x := max(area.X, 0); x < min(area.Right(), f.W); x++ {
			cell := &f.Cells[y*f.W+x]
			cell.Style = change(x, y, cell.Style)
		}
	}
}

// At returns what has been drawn at a place. Outside the frame it has no text.
func (f *Frame) At(x, y int) term.Cell {
	if !f.Holds(x, y) {
		return term.Cell{}
	}
	return f.Cells[y*f.W+x]
}
