package play

import (
	"cmp"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

// A drag is a mouse button that is down, or a run of Shift with the arrows.
type drag struct {
	from, at  games.Cell
	onRelease string // the key that letting go stands for
	onEnter   string // the key that entering another cell stands for
	byKey     bool
	byMouse   bool
}

// Point takes what the mouse does outside the buttons.
func (v *View) Point(p ui.Pointer) {
	v.Pending = ""
	if p.Gesture == term.Pressed {
		v.ending.skipFlourish()
	}
	if v.takesClicks() && v.pilePoint(p) {
		return
	}
	at, onBoard := v.Layout.CellAt(p.X, p.Y)
	switch {
	case p.Gesture == term.Wheeled:
		v.Scroll(p.DX, p.DY)
	case !v.takesClicks():
		v.drag = drag{}
	case p.Gesture == term.Released:
		key := v.drag.onRelease
		v.drag = drag{}
		if onBoard && key != "" {
			v.PointAt(at)
			v.useKey(key, at)
		}
	case !onBoard:
	case p.Gesture == term.Pressed:
		v.PointAt(at)
		v.press(p.Button)
	case v.drag.onEnter != "":
		v.dragTo(at)
	case v.drag.byMouse:
		v.PointAt(at)
	}
	if b, ok := v.keys.Control(v.drag.onRelease, v.Mode); ok && onBoard {
		v.Pending = b.Expand(at, at, "")
	}
}

// press acts at once for the right button and for one that can drag. The others
// act on release, so that a press can still be moved, or taken off the board.
func (v *View) press(button term.Button) {
	if v.drag.byMouse && button != term.Middle {
		v.drag.onRelease, v.drag.onEnter = "both-click", ""
		return
	}
	v.drag = drag{from: v.Cursor, at: v.Cursor, byMouse: true}
	click, dragging := "click", "drag"
	switch button {
	case term.Middle:
		v.drag.onRelease = "middle-click"
		return
	case term.Right:
		click, dragging = "right-click", "right-drag"
	}
	if _, ok := v.keys.Control(dragging, v.Mode); ok {
		v.drag.onEnter = dragging
	} else if button == term.Left {
		v.drag.onRelease = click
		return
	}
	v.useKey(click, v.Cursor)
}

// dragTo leaves out no cell on the way, though the terminal reports a fast drag in leaps.
func (v *View) dragTo(to games.Cell) {
	for d := &v.drag; d.at != to && d.onEnter != "" && !v.table.Closed(); {
		d.at = games.Cell{Row: d.at.Row + cmp.Compare(to.Row, d.at.Row), Col: d.at.Col + cmp.Compare(to.Col, d.at.Col)}
		v.PointAt(d.at)
		v.useKey(d.onEnter, d.from)
		if !v.hasCursor() {
			d.onEnter = "" // with no cursor a drag is a swipe, which counts once
		}
	}
}
