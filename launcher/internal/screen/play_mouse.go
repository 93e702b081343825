package screen

import (
	"cmp"

	"github.com/arcade/arcade/games"
)

// A grip is a press or a drag under way.
type grip struct {
	from  games.Cell
	fires string // the key that the release stands for
	drags string // the key that entering another cell stands for
	keyed bool   // the drag is by Shift and arrows
	held  bool
}

func (v *playView) point(p pointer) {
	v.origin = v.layout.origin
	if p.gesture == wheeled {
		v.scroll(p.dx, p.dy)
		return
	}
	at, onBoard := v.layout.cellAt(p.x, p.y)
	if v.paused || v.over() || v.question != nil || v.typing != nil || v.pilot != nil {
		v.grip = grip{}
		return
	}
	switch {
	case p.gesture == released:
		fires := v.grip.fires
		if v.grip = (grip{}); onBoard && fires != "" {
			v.pointAt(at)
			v.control(fires, at)
		}
	case !onBoard:
	case p.gesture == pressed:
		v.pointAt(at)
		v.press(p)
	case v.grip.drags != "":
		// The terminal reports a fast drag in leaps; no cell on the way is left out.
		for v.cursor != at && !v.closed {
			v.pointAt(games.Cell{Row: v.cursor.Row + cmp.Compare(at.Row, v.cursor.Row), Col: v.cursor.Col + cmp.Compare(at.Col, v.cursor.Col)})
			if v.control(v.grip.drags, v.grip.from); !v.hasCursor {
				v.grip.drags = "" // with no cursor a drag is a swipe, which counts once
				break
			}
		}
	case v.grip.held:
		v.pointAt(at)
	}
}

// pointAt puts the cursor under the mouse, which must not scroll the board away.
func (v *playView) pointAt(at games.Cell) { v.cursor, v.pinned = at, true }

// press acts at once for the right button and for one that can drag. The others
// act on release, so that a press can still be moved, or taken off the board.
func (v *playView) press(p pointer) {
	if v.grip.held && p.button != middleButton {
		v.grip.fires, v.grip.drags = "both-click", ""
		return
	}
	v.grip = grip{from: v.cursor, held: true}
	click, drag := "click", "drag"
	switch p.button {
	case middleButton:
		v.grip.fires = "middle-click"
		return
	case rightButton:
		click, drag = "right-click", "right-drag"
	}
	if _, ok := v.keys.Control(drag, v.mode); ok {
		v.grip.drags = drag
	}
	if v.grip.drags == "" && p.button == leftButton {
		v.grip.fires = click
		return
	}
	v.control(click, v.cursor)
}

// scroll moves the view by the wheel, and keeps the cursor inside it.
func (s *stage) scroll(dx, dy int) {
	const cellsPerNotch = 3
	l, grid := &s.layout, &s.canvas.Grid
	if l.rows == grid.Rows && dx == 0 {
		dx, dy = dy, 0 // a board that is only too wide
	}
	along := func(first, by, shown, total, at int) (int, int) {
		first = max(0, min(first+by*cellsPerNotch, total-shown))
		return first, max(first, min(at, first+shown-1))
	}
	s.origin.Row, s.cursor.Row = along(l.origin.Row, dy, l.rows, grid.Rows, s.cursor.Row)
	s.origin.Col, s.cursor.Col = along(l.origin.Col, dx, l.cols, grid.Cols, s.cursor.Col)
	s.pinned = true
}
