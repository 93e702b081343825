package ui

import (
	"slices"
	"strings"
	"time"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// Key implements [View].
func (v *List) Key(k Key) {
	if typed := v.Current().Typed; k.Pasted && typed != nil && typed(k) {
		v.Refresh()
	}
	v.Win.Offer(k, v.take)
}

func (v *List) take(k Key) bool {
	number := v.number
	v.number = ""
	if typed := v.Current().Typed; typed != nil && typed(k) {
		v.Refresh()
		return true
	}
	if v.Other != nil && v.Other(k) {
		return true
	}
	if '0' <= k.Char && k.Char <= '9' {
		v.pickNumber(number + k.Name)
		return true
	}
	return v.headKey(k) || v.pickKey(k.Name) || v.navigate(k)
}

// pickNumber picks the row with that number. While a further digit could make
// another row's, it only selects it, for Enter to pick.
func (v *List) pickNumber(typed string) {
	exact, longer := v.findNumber(typed)
	if exact >= 0 {
		v.Selected = exact
	}
	switch {
	case longer:
		v.number, v.numberDue = typed, time.Now().Add(v.Patience)
		v.Win.Say(v.Win.Printer.Sprintf("%s: press Enter, or type another digit.", typed), theme.Accent)
	case exact >= 0:
		v.activate(v.Current())
	case v.NoNumber != nil:
		v.Win.Say(v.NoNumber(typed), theme.Bad)
	default:
		v.Win.Say(v.Win.Printer.Sprintf("There is no number %s here.", typed), theme.Bad)
	}
}

// findNumber returns the row with a number, or -1, and whether another's begins so.
func (v *List) findNumber(typed string) (exact int, longer bool) {
	const mostNumbered = 10_000
	exact = -1
	for i := range min(v.Count, mostNumbered) {
		if r := v.Row(i); r.selectable() && r.Key == typed {
			exact = i
		} else if r.selectable() && strings.HasPrefix(r.Key, typed) {
			longer = true
		}
	}
	return exact, longer
}

// Due says when the patience with a number runs out.
func (v *List) Due() time.Time {
	if v.number == "" || v.Patience == 0 {
		return time.Time{}
	}
	return v.numberDue
}

// Wake picks the row of the number that is typed, if it is still selected.
func (v *List) Wake() {
	if v.Due().IsZero() {
		return
	}
	number := v.number
	v.number, v.Win.Notice = "", Line{}
	if v.Current().Key == number {
		v.activate(v.Current())
	}
}

// HandOn serves those who type ahead. If a number waits for a digit and the key
// is not one that goes on with it, it picks that row, and gives the key to what opens.
func (v *List) HandOn(k Key) bool {
	if v.number == "" || v.Current().Key != v.number || k.Name == "enter" || k.Name == KeyEscape {
		return false
	}
	if exact, longer := v.findNumber(v.number + k.Name); exact >= 0 || longer {
		return false
	}
	v.Wake()
	v.Win.Top().Key(k)
	return true
}

// pickKey picks the row with that hot key. Such rows stand near an end of the list.
func (v *List) pickKey(name string) bool {
	const near = 100
	for i := 0; i < v.Count; i++ {
		if i == near {
			i = max(i, v.Count-near)
		}
		if r := v.Row(i); r.Key != "" && r.Key == name && r.selectable() {
			v.Selected = i
			v.activate(r)
			return true
		}
	}
	return false
}

func (v *List) navigate(k Key) bool {
	current, action := v.Current(), v.Win.MenuAction(k)
	switch {
	case k.Name == "enter" || k.Name == "space":
		v.activate(current)
	case action == keymap.Back || k.Name == KeyEscape && !v.Quit:
		v.Win.Pop()
	case action == keymap.Up || action == keymap.Previous:
		v.moveBy(-1)
	case action == keymap.Down || action == keymap.Next:
		v.moveBy(1)
	case action == keymap.Top:
		v.SelectNear(v.Selected-v.shown, 1)
	case action == keymap.Bottom:
		v.SelectNear(v.Selected+v.shown, -1)
	case action == keymap.RowStart:
		v.SelectNear(0, 1)
	case action == keymap.RowEnd:
		v.SelectNear(v.Count, -1)
	case action == keymap.Left && current.Adjust != nil:
		v.adjust(current, -1)
	case action == keymap.Right && current.Adjust != nil:
		v.adjust(current, 1)
	default:
		return k.Name == KeyEscape || action == keymap.Left || action == keymap.Right
	}
	return true
}

// MenuAction reads a key outside a round. The arrows always work there, so that
// no rebinding can shut the player out of the settings.
func (win *Window) MenuAction(k Key) keymap.Action {
	if arrow := keymap.Action(k.Name); slices.Contains([]keymap.Action{keymap.Up, keymap.Down, keymap.Left, keymap.Right}, arrow) {
		return arrow
	}
	return win.Keys.Action(k.Name)
}

// activate does what Enter does on a row.
func (v *List) activate(r Row) {
	if r.Act != nil {
		r.Act()
	} else if r.Adjust != nil {
		v.adjust(r, 1)
	}
}

func (v *List) adjust(r Row, step int) {
	r.Adjust(step)
	v.Refresh()
}

// Point lets the wheel move the selection.
func (v *List) Point(p Pointer) {
	if p.Gesture == term.Wheeled && p.DY != 0 {
		v.SelectNear(v.Selected+p.DY, p.DY)
	}
}

// moveBy goes round the ends, so the last row is one key away.
func (v *List) moveBy(step int) {
	before := v.Selected
	v.SelectNear(before+step, step)
	if v.Selected == before && !v.Wide {
		v.SelectNear(-step*v.Count, step)
	}
}
