package screen

import (
	"slices"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A row is one line of a list. One that can do nothing cannot be selected.
type row struct {
	key     string   // picks the row, and shows before it
	columns []string // the first is the label
	tone    theme.Tone
	help    string // shows while the row is selected

	act    func()
	adjust func(step int) // by left and right; its value is the second column
	typed  func(key) bool // has the first claim on keys while the row is selected
}

func (r row) selectable() bool { return r.act != nil || r.adjust != nil }

// A page is what a list shows. Its rows are asked for one by one, since a file
// or a history may have very many.
type page struct {
	title, detail string
	figures       []figure
	heading       []string // of the columns
	flexible      int      // the column that gives way in a narrow window
	empty         string   // shows if there are no rows
	tips          []tip

	count int
	row   func(int) row
}

func (p page) with(rows []row) page {
	p.count, p.row = len(rows), func(i int) row { return rows[i] }
	return p
}

// A listView is a menu, a form or a table.
type listView struct {
	a     *app
	build func() page
	page

	// banner, if set, draws above the rows in at most the given area, or with no
	// frame only measures. It returns the lines that it takes.
	banner    func(f *frame, area rect) int
	aside     func(f *frame, area rect) // if set, draws to the right of the rows
	other     func(key) bool            // has the first claim on keys that no row takes
	wide      bool                      // a table: top-aligned, and with no frame
	overRound bool                      // the key for going back is a row, and leaves the round
	quit      bool                      // there is nothing to go back to

	selected, first int
	shown           int
}

func (v *listView) show(visible bool) {
	if visible {
		v.refresh()
	}
}

func (v *listView) refresh() {
	v.page = v.build()
	v.selectNear(v.selected, 1)
}

// selectNear selects the first selectable row from i on in a direction, or else
// in the other.
func (v *listView) selectNear(i, direction int) {
	i = max(0, min(i, v.count-1))
	for _, step := range []int{direction, -direction} {
		for at := i; 0 <= at && at < v.count; at += step {
			if v.row(at).selectable() {
				v.selected = at
				return
			}
		}
	}
	v.selected = i
}

func (v *listView) current() row {
	if v.selected < v.count {
		return v.row(v.selected)
	}
	return row{}
}

// moveBy goes round the ends, so the last row is one key away.
func (v *listView) moveBy(step int) {
	before := v.selected
	if v.selectNear(before+step, step); v.selected == before && !v.wide {
		v.selectNear(-step*v.count, step)
	}
}

func (v *listView) key(k key) {
	const mostKeyed = 200 // no list has hot keys further down
	current, action := v.current(), v.a.menuAction(k)
	if k.pasted && current.typed == nil {
		return
	}
	if current.typed != nil && current.typed(k) {
		v.refresh()
		return
	}
	if v.other != nil && v.other(k) {
		return
	}
	for i := range min(v.count, mostKeyed) {
		if r := v.row(i); r.key != "" && r.key == k.name && r.selectable() {
			v.selected = i
			v.activate(r)
			return
		}
	}
	switch {
	case k.name == "enter" || k.name == "space":
		v.activate(current)
	case action == keymap.Back || k.name == keyEscape && !v.quit:
		v.a.pop()
	case action == keymap.Up || action == keymap.Previous:
		v.moveBy(-1)
	case action == keymap.Down || action == keymap.Next:
		v.moveBy(1)
	case action == keymap.Top:
		v.selectNear(v.selected-v.shown, 1)
	case action == keymap.Bottom:
		v.selectNear(v.selected+v.shown, -1)
	case action == keymap.RowStart:
		v.selectNear(0, 1)
	case action == keymap.RowEnd:
		v.selectNear(v.count, -1)
	case action == keymap.Left && current.adjust != nil:
		v.adjust(current, -1)
	case action == keymap.Right && current.adjust != nil:
		v.adjust(current, 1)
	case '0' <= k.char && k.char <= '9':
		v.a.say(v.a.Printer.Sprintf("There is no number %s here.", k.name), theme.Bad)
	}
}

// menuAction reads a key outside a round. The arrows always work there, so that
// no rebinding can shut the player out of the settings.
func (a *app) menuAction(k key) keymap.Action {
	if arrow := keymap.Action(k.name); slices.Contains([]keymap.Action{keymap.Up, keymap.Down, keymap.Left, keymap.Right}, arrow) {
		return arrow
	}
	return a.keys.Action(k.name)
}

func (v *listView) activate(r row) {
	if r.act != nil {
		r.act()
	} else if r.adjust != nil {
		v.adjust(r, 1)
	}
}

func (v *listView) adjust(r row, step int) {
	r.adjust(step)
	v.refresh()
}

func (v *listView) point(p pointer) {
	if p.gesture == wheeled && p.dy != 0 {
		v.selectNear(v.selected+p.dy, p.dy)
	}
}

func (v *listView) draw(f *frame) {
	a := v.a
	f.header(v.title, v.detail, v.figures...)
	notes := wrapLines(f.w-2, a.notice, a.trouble())
	if len(notes) == 0 {
		notes = wrapLines(f.w-2, line{v.current().help, theme.Dim})
	}
	floor := f.h - 1
	body := rect{0, 1, f.w, max(1, floor-1-max(len(notes), 1))}
	if v.aside != nil && f.w >= 72 {
		body.w = max(38, f.w*2/5)
		v.aside(f, rect{body.w, body.y, f.w - body.w, body.h})
	}
	bottom := v.drawBody(f, body)
	if v.aside != nil {
		bottom = floor
	}
	f.messages(notes, min(floor, bottom+1+len(notes)))
	back := a.actionTip(a.keys, keymap.Back, "")
	if v.quit {
		back.help = a.Printer.Word("quit")
	} else if v.overRound {
		back = a.keyTip(keyEscape, back.help)
	}
	tips := []tip{{key: a.arrows(a.keys, keymap.Up, keymap.Down), help: a.Printer.Word("choose")}}
	if v.current().adjust != nil {
		tips = append(tips, tip{key: a.arrows(a.keys, keymap.Left, keymap.Right), help: a.Printer.Word("change")})
	}
	if v.tips == nil && v.current().act != nil {
		tips = append(tips, a.keyTip("enter", a.Printer.Word("select")))
	}
	f.footer(append(tips, v.tips...), back)
}

// drawBody draws the banner and the rows, and returns the line below them.
func (v *listView) drawBody(f *frame, body rect) int {
	t := f.theme
	rim, above := 0, 0
	if !v.wide && v.banner == nil && v.count+4 <= body.h {
		rim = 2
	}
	if v.banner != nil {
		above = v.banner(nil, rect{w: body.w, h: max(body.h-v.count, min(body.h/2, 3))})
	}
	head := min(1, len(v.heading))
	v.shown = max(1, min(v.count, body.h-above-head))
	v.first = max(0, min(max(v.first, v.selected-v.shown+1), v.selected, v.count-v.shown))

	table := v.measure(body.w - 2*rim - 2)
	area := body.centered(table.width+2*rim, above+head+v.shown+2*rim)
	if v.wide {
		area.y = body.y
	}
	if v.banner != nil {
		v.banner(f, rect{body.x, area.y, body.w, above})
	}
	bottom := area.bottom()
	if rim > 0 {
		f.box(area, v.title, theme.Plain)
	}
	area = rect{area.x + rim, area.y + above + rim, table.width, v.shown}
	if v.count == 0 {
		f.center(body, area.y+head, v.empty, t.UI(theme.Dim, theme.Page))
		return bottom
	}
	if head > 0 {
		table.draw(f, area, row{columns: v.heading, tone: theme.Dim}, theme.Page)
		area.y++
	}
	for i := v.first; i < v.first+v.shown; i++ {
		v.drawRow(f, rect{area.x, area.y + i - v.first, area.w, 1}, table, i)
	}
	f.scrollbar(rect{area.right(), area.y, 1, v.shown}, v.first, v.shown, v.count)
	return bottom
}

func (v *listView) drawRow(f *frame, area rect, table table, i int) {
	r, surface := v.row(i), theme.Page
	if r.selectable() {
		f.addButton(area, func() {
			v.selected = i
			if r.typed == nil || r.adjust == nil {
				v.activate(r)
			}
		})
		if i == v.selected {
			surface = theme.Selected
		}
	}
	if value := table.draw(f, area, r, surface); r.adjust != nil {
		for step, x := range map[int]int{-1: value.x - 1, 1: value.right() - 2} {
			f.addButton(rect{x, area.y, 3, 1}, func() { v.selected = i; v.adjust(r, step) })
		}
	}
}
