package ui

import (
	"time"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Row is one line of a list. One that can do nothing cannot be selected.
type Row struct {
	Key     string   // picks the row, and shows before it
	Columns []string // the first is the label
	Tone    theme.Tone
	Help    string // shows while the row is selected

	Act    func()
	Adjust func(step int) // by left and right; its value is the second column
	Typed  func(Key) bool // has the first claim on keys while the row is selected
}

func (r Row) selectable() bool { return r.Act != nil || r.Adjust != nil }

// A Page is what a list shows. Its rows are asked for one by one, since a file
// or a history may have very many.
type Page struct {
	Title, Detail string
	Figures       []Figure
	Heading       []string // of the columns
	Numeric       []bool   // for each column: it is set to the right, and never cut short
	Flexible      int      // the column that gives way in a narrow window
	Empty         string   // shows if there are no rows
	Tips          []Tip
	Tabs          []string
	Filters       []Filter // under the tabs

	// Body, if set, draws the rows in its own way, or something in their place.
	Body func(f *Frame, area Rect)

	Count int
	Row   func(int) Row
}

// With returns the page with these rows.
func (p Page) With(rows []Row) Page {
	p.Count, p.Row = len(rows), func(i int) Row { return rows[i] }
	return p
}

// A List is a menu, a form or a table.
type List struct {
	Win   *Window
	Build func() Page
	Page

	// Aside, if set, draws in a part of the area, and returns the part for the rows.
	Aside func(f *Frame, area Rect) Rect

	// NoNumber, if set, words the complaint about a number that no row has.
	NoNumber func(typed string) string

	// Patience, if set, is how long a number waits for a further digit before it picks its row.
	Patience time.Duration

	Other     func(Key) bool // has the first claim on keys that no row takes
	Wide      bool           // a table: top-aligned, and with no frame
	OverRound bool           // the key for going back is a row, and leaves the round
	Quit      bool           // there is nothing to go back to

	Tab             int
	Selected, first int
	shown           int
	number          string // typed so far
	numberDue       time.Time
}

// Show builds the page anew when the list comes to the top.
func (v *List) Show(visible bool) {
	if visible {
		v.Refresh()
	}
}

// Refresh builds the page anew.
func (v *List) Refresh() {
	v.number = ""
	v.Page = v.Build()
	v.SelectNear(v.Selected, 1)
}

// SelectNear selects the first selectable row from i on in a direction, or else
// in the other.
func (v *List) SelectNear(i, direction int) {
	i = max(0, min(i, v.Count-1))
	for _, step := range []int{direction, -direction} {
		for at := i; 0 <= at && at < v.Count; at += step {
			if v.Row(at).selectable() {
				v.Selected = at
				return
			}
		}
	}
	v.Selected = i
}

// Current returns the selected row, if there is one.
func (v *List) Current() Row {
	if v.Selected < v.Count {
		return v.Row(v.Selected)
	}
	return Row{}
}

// Draw implements [View].
func (v *List) Draw(f *Frame) {
	win := v.Win
	f.Header(v.Title, v.Detail, v.Figures...)
	notes := WrapLines(f.W-2, win.Notice, win.TroubleLine())
	if len(notes) == 0 {
		notes = WrapLines(f.W-2, Line{v.Current().Help, theme.Dim})
	}
	floor := f.H - 1
	body := v.drawHead(f, Rect{0, 1, f.W, max(1, floor-1-max(len(notes), 1))})
	switch {
	case v.Body != nil:
		v.shown = body.H
		v.Body(f, body)
	case v.Aside != nil:
		v.drawRows(f, v.Aside(f, body))
	default:
		floor = min(floor, v.drawRows(f, body)+1+len(notes))
	}
	f.Messages(notes, floor)
	v.drawFooter(f)
}

func (v *List) drawFooter(f *Frame) {
	win := v.Win
	back := win.ActionTip(win.Keys, keymap.Back, "")
	if v.Quit {
		back.Help = win.Printer.Word("quit")
	} else if v.OverRound {
		back = win.KeyTip(KeyEscape, back.Help)
	}
	tips := v.headTips()
	if len(tips) == 0 {
		tips = append(tips, Tip{Key: win.Arrows(win.Keys, keymap.Up, keymap.Down), Help: win.Printer.Word("choose")})
	}
	if v.Current().Adjust != nil {
		tips = append(tips, Tip{Key: win.Arrows(win.Keys, keymap.Left, keymap.Right), Help: win.Printer.Word("change")})
	}
	if v.Tips == nil && v.Current().Act != nil {
		tips = append(tips, win.KeyTip("enter", win.Printer.Word("select")))
	}
	f.Footer(append(tips, v.Tips...), back)
}

// drawRows returns the line below the rows.
func (v *List) drawRows(f *Frame, body Rect) int {
	t := f.Theme
	rim := 0
	if !v.Wide && v.Count+4 <= body.H {
		rim = 2
	}
	head := min(1, len(v.Heading))
	v.shown = max(1, min(v.Count, body.H-head))
	v.first = max(0, min(max(v.first, v.Selected-v.shown+1), v.Selected, v.Count-v.shown))

	table := v.measure(body.W - 2*rim - 2)
	area := body.Centered(table.width+2*rim, head+v.shown+2*rim)
	if v.Wide {
		area.Y = body.Y
	}
	bottom := area.Bottom()
	if rim > 0 {
		f.Box(area, v.Title, theme.Plain)
	}
	area = Rect{area.X + rim, area.Y + rim, table.width, v.shown}
	if v.Count == 0 {
		f.Center(body, area.Y+head, v.Empty, t.UI(theme.Dim, theme.Page))
		return bottom
	}
	if head > 0 {
		table.draw(f, area, Row{Columns: v.Heading, Tone: theme.Dim}, theme.Page)
		area.Y++
	}
	for i := v.first; i < v.first+v.shown; i++ {
		v.drawRow(f, Rect{area.X, area.Y + i - v.first, area.W, 1}, table, i)
	}
	track := Rect{area.Right(), area.Y, 1, v.shown}
	f.Scrollbar(track, v.first, v.shown, v.Count)
	if v.shown < v.Count {
		f.AddButton(Rect{track.X, track.Y, 1, track.H / 2}, func() { v.SelectNear(v.first-v.shown, 1) })
		f.AddButton(Rect{track.X, track.Y + track.H/2, 1, track.H - track.H/2}, func() { v.SelectNear(v.first+2*v.shown-1, -1) })
	}
	return bottom
}

// PlaceRow makes an area the place of a row: it paints it, with the pointer if
// the row is selected, and lets a click pick it. It returns the surface to write on.
func (v *List) PlaceRow(f *Frame, area Rect, i int) theme.Surface {
	r := v.Row(i)
	if !r.selectable() {
		return theme.Page
	}
	f.AddButton(area, func() {
		v.Selected, v.number = i, ""
		if r.Typed == nil || r.Adjust == nil {
			v.activate(r)
		}
	})
	if i != v.Selected {
		return theme.Page
	}
	f.Fill(area, " ", f.Theme.UI(theme.Plain, theme.Selected))
	f.Write(area.X+1, area.Y, f.Theme.Pointer, f.Theme.UI(theme.Accent, theme.Selected))
	return theme.Selected
}

func (v *List) drawRow(f *Frame, area Rect, table table, i int) {
	r := v.Row(i)
	surface := v.PlaceRow(f, area, i)
	value := table.draw(f, area, r, surface)
	if r.Adjust != nil {
		for step, x := range map[int]int{-1: value.X - 1, 1: value.Right() - 2} {
			f.AddButton(Rect{x, area.Y, 3, 1}, func() { v.Selected = i; v.adjust(r, step) })
		}
	}
}
