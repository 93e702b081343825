package ui

import (
	"strings"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Filter chooses what a page's rows are about, and stands above them.
type Filter struct {
	Key   string // a small letter, which steps on; its capital steps back
	Help  string // for the footer
	Value string
	Step  func(step int)

	Backward bool // the small letter steps back, as one goes through the past
}

// headKey takes the keys of the tabs and the filters.
func (v *List) headKey(k Key) bool {
	for _, filter := range v.Filters {
		if strings.EqualFold(k.Name, filter.Key) {
			step := 1
			if filter.Backward == (k.Name == filter.Key) {
				step = -1
			}
			v.stepFilter(filter, step)
			return true
		}
	}
	step := map[keymap.Action]int{keymap.Next: 1, keymap.Right: 1, keymap.Previous: -1, keymap.Left: -1}[v.Win.MenuAction(k)]
	if step == 0 || len(v.Tabs) == 0 {
		return false
	}
	v.openTab((v.Tab + step + len(v.Tabs)) % len(v.Tabs))
	return true
}

func (v *List) openTab(tab int) {
	v.Tab, v.Selected = tab, 0
	v.Refresh()
}

func (v *List) stepFilter(filter Filter, step int) {
	filter.Step(step)
	v.openTab(v.Tab)
}

// drawHead draws the tabs and the filters, and returns what is left of the area.
func (v *List) drawHead(f *Frame, area Rect) Rect {
	if len(v.Tabs) == 0 {
		return area
	}
	const roomy = 16 // lines, from which the parts stand apart
	gap := min(1, area.H/roomy)
	v.drawTabs(f, Rect{area.X, area.Y + gap, area.W, 1})
	v.drawFilters(f, Rect{area.X, area.Y + 2*gap + 1, area.W, 1})
	used := 3*gap + 2
	return Rect{area.X, area.Y + used, area.W, max(1, area.H-used)}
}

func (v *List) drawTabs(f *Frame, line Rect) {
	width := 0
	for _, label := range v.Tabs {
		width = max(width, text.Width(label)+5)
	}
	width = min(width, line.W/len(v.Tabs))
	line = line.Centered(len(v.Tabs)*width-1, 1)
	for tab, label := range v.Tabs {
		place, style := Rect{line.X + tab*width, line.Y, width - 1, 1}, f.Theme.UI(theme.Dim, theme.Card)
		if tab == v.Tab {
			style = f.Theme.UI(theme.Plain, theme.Selected).With(theme.Bold)
		}
		f.Fill(place, " ", style)
		f.Center(place, place.Y, label, style)
		f.AddButton(place, func() { v.openTab(tab) })
	}
}

// drawFilters gives each filter a place of the same width, so that its arrows
// stay under the mouse as its value changes.
func (v *List) drawFilters(f *Frame, line Rect) {
	const widest = 30
	width := min(widest, (line.W-1)/max(1, len(v.Filters)))
	line = line.Centered(len(v.Filters)*width-1, 1)
	for i, filter := range v.Filters {
		f.Stepper(Rect{line.X + i*width, line.Y, width - 1, 1}, filter.Value, func(step int) { v.stepFilter(filter, step) })
	}
}

// Stepper draws a value between two arrows. A click on the left one steps back,
// and a click on the rest steps on.
func (f *Frame) Stepper(line Rect, value string, step func(int)) {
	t := f.Theme
	f.Fill(line, " ", t.UI(theme.Plain, theme.Card))
	f.Center(Rect{line.X + 2, line.Y, line.W - 4, 1}, line.Y, value, t.UI(theme.Plain, theme.Card))
	f.Set(line.X, line.Y, t.Left, t.UI(theme.Accent, theme.Card))
	f.Set(line.Right()-1, line.Y, t.Right, t.UI(theme.Accent, theme.Card))
	f.AddButton(line, func() { step(1) })
	f.AddButton(Rect{line.X, line.Y, 2, 1}, func() { step(-1) })
}

func (v *List) headTips() (tips []Tip) {
	if len(v.Tabs) > 0 {
		tips = append(tips, v.Win.ActionTip(v.Win.Keys, keymap.Next, v.Win.Printer.Word("next tab")))
	}
	for _, filter := range v.Filters {
		tips = append(tips, v.Win.KeyTip(filter.Key, filter.Help))
	}
	return tips
}
