package ui

import (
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
	Flexible      int      // the column that gives way in a narrow window
	Empty         string   // shows if there are no rows
	Tips          []Tip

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

	// banner, if set, draws above the rows in at most the given area, or with no
	// frame only measures. It returns the lines that it takes.
	Banner    func(f *Frame, area Rect) int
	Aside     func(f *Frame, area Rect) // if set, draws to the right of the rows
	Other     func(Key) bool            // has the first claim on keys that no row takes
	Wide      bool                      // a table: top-aligned, and with no frame
	OverRound bool                      // the key for going back is a row, and leaves the round
	Quit      bool                      // there is nothing to go back to

	Selected, first int
	shown           int
	number          string // typed so far
}

// Show builds the page anew when the list comes to the top.
func (v *List) Show(visible bool) {
	if visible {
		v.Refresh()
	}
}

// Refresh builds the page anew.
func (v *List) Refresh() {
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
	body := Rect{0, 1, f.W, max(1, floor-1-max(len(notes), 1))}
	if v.Aside != nil && f.W >= 72 {
		body.W = max(38, f.W*2/5)
		v.Aside(f, Rect{body.W, body.Y, f.W - body.W, body.H})
	}
	bottom := v.drawBody(f, body)
	if v.Aside != nil {
		bottom = floor
	}
	f.Messages(notes, min(floor, bottom+1+len(notes)))
	back := win.ActionTip(win.Keys, keymap.Back, "")
	if v.Quit {
		back.Help = win.Printer.Word("quit")
	} else if v.OverRound {
		back = win.KeyTip(KeyEscape, back.Help)
	}
	tips := []Tip{{Key: win.Arrows(win.Keys, keymap.Up, keymap.Down), Help: win.Printer.Word("choose")}}
	if v.Current().Adjust != nil {
		tips = append(tips, Tip{Key: win.Arrows(win.Keys, keymap.Left, keymap.Right), Help: win.Printer.Word("change")})
	}
	if v.Tips == nil && v.Current().Act != nil {
		tips = append(tips, win.KeyTip("enter", win.Printer.Word("select")))
	}
	f.Footer(append(tips, v.Tips...), back)
}

// drawBody draws the banner and the rows, and returns the line below them.
func (v *List) drawBody(f *Frame, body Rect) int {
	t := f.Theme
	rim, above := 0, 0
	if !v.Wide && v.Banner == nil && v.Count+4 <= body.H {
		rim = 2
	}
	if v.Banner != nil {
		above = v.Banner(nil, Rect{W: body.W, H: max(body.H-v.Count, min(body.H/2, 3))})
	}
	head := min(1, len(v.Heading))
	v.shown = max(1, min(v.Count, body.H-above-head))
	v.first = max(0, min(max(v.first, v.Selected-v.shown+1), v.Selected, v.Count-v.shown))

	table := v.measure(body.W - 2*rim - 2)
	area := body.Centered(table.width+2*rim, above+head+v.shown+2*rim)
	if v.Wide {
		area.Y = body.Y
	}
	if v.Banner != nil {
		v.Banner(f, Rect{body.X, area.Y, body.W, above})
	}
	bottom := area.Bottom()
	if rim > 0 {
		f.Box(area, v.Title, theme.Plain)
	}
	area = Rect{area.X + rim, area.Y + above + rim, table.width, v.shown}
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
	f.Scrollbar(Rect{area.Right(), area.Y, 1, v.shown}, v.first, v.shown, v.Count)
	return bottom
}

func (v *List) drawRow(f *Frame, area Rect, table table, i int) {
	r, surface := v.Row(i), theme.Page
	if r.selectable() {
		f.AddButton(area, func() {
			v.Selected = i
			if r.Typed == nil || r.Adjust == nil {
				v.Activate(r)
			}
		})
		if i == v.Selected {
			surface = theme.Selected
		}
	}
	if value := table.draw(f, area, r, surface); r.Adjust != nil {
		for step, x := range map[int]int{-1: value.X - 1, 1: value.Right() - 2} {
			f.AddButton(Rect{x, area.Y, 3, 1}, func() { v.Selected = i; v.adjust(r, step) })
		}
	}
}
