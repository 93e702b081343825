package play

import (
	"cmp"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/term"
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
	if p.Gesture == term.Wheeled {
		v.Scroll(p.DX, p.DY)
		return
	}
	at, onBoard := v.Layout.CellAt(p.X, p.Y)
	if v.paused || v.over() || v.question != nil || v.typing != nil || v.pilot != nil {
		v.grip = grip{}
		return
	}
	switch {
	case p.Gesture == term.Released:
		fires := v.grip.fires
		if v.grip = (grip{}); onBoard && fires != "" {
			v.PointAt(at)
			v.control(fires, at)
		}
	case !onBoard:
	case p.Gesture == term.Pressed:
		v.PointAt(at)
		v.press(p)
	case v.grip.drags != "":
		// The terminal reports a fast drag in leaps; no cell on the way is left out.
		for v.Cursor != at && !v.closed {
			v.PointAt(games.Cell{Row: v.Cursor.Row + cmp.Compare(at.Row, v.Cursor.Row), Col: v.Cursor.Col + cmp.Compare(at.Col, v.Cursor.Col)})
			if v.control(v.grip.drags, v.grip.from); !v.hasCursor() {
				v.grip.drags = "" // with no cursor a drag is a swipe, which counts once
				break
			}
		}
	case v.grip.held:
		v.PointAt(at)
	}
}

// press acts at once for the right button and for one that can drag. The others
// act on release, so that a press can still be moved, or taken off the board.
func (v *View) press(p ui.Pointer) {
	if v.grip.held && p.Button != term.Middle {
		v.grip.fires, v.grip.drags = "both-click", ""
		return
	}
	v.grip = grip{from: v.Cursor, held: true}
	click, drag := "click", "drag"
	switch p.Button {
	case term.Middle:
		v.grip.fires = "middle-click"
		return
	case term.Right:
		click, drag = "right-click", "right-drag"
	}
	if _, ok := v.keys.Control(drag, v.Mode); ok {
		v.grip.drags = drag
	}
	if v.grip.drags == "" && p.Button == term.Left {
		v.grip.fires = click
		return
	}
	v.control(click, v.Cursor)
}
