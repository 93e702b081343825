package play

import (
	"cmp"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

// use acts on one of the game's controls at the cursor. One with no move switches a mode.
func (v *View) use(control games.Control, typed string, from games.Cell) {
	at := v.Cursor
	press := func() { v.proceed(v.table.Press(control, at, from, typed)) }
	switch {
	case control.Move == "" && v.Mode == control.Name:
		v.Mode = ""
	case control.Move == "":
		v.Mode = control.Name
	case v.table.Busy() == referee.Dealing:
		v.queue(press)
	default:
		press()
	}
}

// useKey acts on the game's control for a key, if it has one.
func (v *View) useKey(name string, from games.Cell) {
	if b, ok := v.keys.Control(name, v.Mode); ok {
		v.use(b.Control, b.Typed(name), from)
	}
}

// takesClicks reports whether the board is the player's to act on.
func (v *View) takesClicks() bool {
	t := v.table
	return !t.Hidden() && !v.table.Over() && !t.Piloting() && t.Question == nil && v.typing == nil
}

// pressSpan plays a button of the game's panel. A button that names a mode switches it.
func (v *View) pressSpan(span games.Span) {
	control := games.Control{Move: span.Move}
	for _, b := range v.keys.Controls {
		if b.Move == "" && b.Name == span.Move {
			control = b.Control
		}
	}
	v.use(control, "", v.Cursor)
}

// pressTile does what a tile's key does by default, however the player has bound it.
func (v *View) pressTile(key string) {
	if b, ok := v.keys.ByDefault(key, v.Mode); ok {
		v.use(b.Control, key, v.Cursor)
	} else {
		v.Key(ui.Key{Name: key})
	}
}

// direction returns the way in which an action moves the cursor, if it does.
func direction(action keymap.Action) (by games.Cell, toEdge bool) {
	switch action {
	case keymap.Up, keymap.Top:
		return games.Cell{Row: -1}, action == keymap.Top
	case keymap.Down, keymap.Bottom:
		return games.Cell{Row: 1}, action == keymap.Bottom
	case keymap.Left, keymap.RowStart:
		return games.Cell{Col: -1}, action == keymap.RowStart
	case keymap.Right, keymap.RowEnd:
		return games.Cell{Col: 1}, action == keymap.RowEnd
	}
	return games.Cell{}, false
}

// moveCursor carries out an action if it is one of the cursor's.
func (v *View) moveCursor(action keymap.Action) bool {
	var err error
	switch by, toEdge := direction(action); {
	case by != games.Cell{}:
		err = v.Step(v.table, by, toEdge)
	case action == keymap.Next:
		err = v.Jump(v.table, 1)
	case action == keymap.Previous:
		err = v.Jump(v.table, -1)
	default:
		return false
	}
	if err != nil {
		v.abort(err)
	}
	return true
}

// dragByKey makes Shift with an arrow a drag.
func (v *View) dragByKey(action keymap.Action) bool {
	_, drags := v.keys.Control("drag", v.Mode)
	if by, toEdge := direction(action); !drags || !v.hasCursor() || toEdge || by == (games.Cell{}) {
		return false
	}
	before := v.Cursor
	if !v.drag.byKey {
		v.drag = drag{from: before, byKey: true}
	}
	v.moveCursor(action)
	if v.Cursor != before {
		v.useKey("drag", v.drag.from)
	}
	return true
}

// hintCell returns where a hint says to act: at its first move, or else at its
// first target in reading order.
func hintCell(info games.Info, hint referee.Advice) (at games.Cell, found bool) {
	if len(hint.Moves) > 0 {
		at, found = cellOf(info, hint.Moves[0])
		if found {
			return at, true
		}
	}
	for cell, mark := range hint.Marks {
		if mark >= games.Target && (!found || cmp.Or(cell.Row-at.Row, cell.Col-at.Col) < 0) {
			at, found = cell, true
		}
	}
	return at, found
}
