package play

import (
	"cmp"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

// A grip is a press or a drag under way.
type grip struct {
	from  games.Cell
	fires string // the key that the release stands for
	drags string // the key that entering another cell stands for
	keyed bool   // the drag is by Shift and arrows
	held  bool
}

func (v *View) Point(p ui.Pointer) {
	v.Origin = v.Layout.Origin
	if p.Gesture == ui.Wheeled {
		v.Scroll(p.Dx, p.Dy)
		return
	}
	at, onBoard := v.Layout.CellAt(p.X, p.Y)
	if v.paused || v.over() || v.question != nil || v.typing != nil || v.pilot != nil {
		v.grip = grip{}
		return
	}
	switch {
	case p.Gesture == ui.Released:
		fires := v.grip.fires
		if v.grip = (grip{}); onBoard && fires != "" {
			v.pointAt(at)
			v.control(fires, at)
		}
	case !onBoard:
	case p.Gesture == ui.Pressed:
		v.pointAt(at)
		v.press(p)
	case v.grip.drags != "":
		// The terminal reports a fast drag in leaps; no cell on the way is left out.
		for v.Cursor != at && !v.closed {
			v.pointAt(games.Cell{Row: v.Cursor.Row + cmp.Compare(at.Row, v.Cursor.Row), Col: v.Cursor.Col + cmp.Compare(at.Col, v.Cursor.Col)})
			if v.control(v.grip.drags, v.grip.from); !v.HasCursor {
				v.grip.drags = "" // with no cursor a drag is a swipe, which counts once
				break
			}
		}
	case v.grip.held:
		v.pointAt(at)
	}
}

// pointAt puts the cursor under the mouse, which must not scroll the board away.
func (v *View) pointAt(at games.Cell) { v.Cursor, v.Pinned = at, true }

// press acts at once for the right button and for one that can drag. The others
// act on release, so that a press can still be moved, or taken off the board.
func (v *View) press(p ui.Pointer) {
	if v.grip.held && p.Button != ui.MiddleButton {
		v.grip.fires, v.grip.drags = "both-click", ""
		return
	}
	v.grip = grip{from: v.Cursor, held: true}
	click, drag := "click", "drag"
	switch p.Button {
	case ui.MiddleButton:
		v.grip.fires = "middle-click"
		return
	case ui.RightButton:
		click, drag = "right-click", "right-drag"
	}
	if _, ok := v.keys.Control(drag, v.Mode); ok {
		v.grip.drags = drag
	}
	if v.grip.drags == "" && p.Button == ui.LeftButton {
		v.grip.fires = click
		return
	}
	v.control(click, v.Cursor)
}
