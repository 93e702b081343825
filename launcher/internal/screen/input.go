package screen

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

func keyOf(event *tcell.EventKey) ui.Key {
	k := ui.Key{Shift: event.Modifiers()&tcell.ModShift != 0}
	switch code := event.Key(); {
	case code == tcell.KeyRune && event.Modifiers()&tcell.ModCtrl != 0:
		k.Name = "ctrl-" + strings.ToLower(string(event.Rune()))
	case code == tcell.KeyRune && event.Rune() == ' ':
		k.Name, k.Char = "space", ' '
	case code == tcell.KeyRune:
		k.Name, k.Char = string(event.Rune()), event.Rune()
	case code == tcell.KeyEnter || code == tcell.KeyCtrlJ:
		k.Name = "enter"
	case code == tcell.KeyBackspace || code == tcell.KeyCtrlH:
		k.Name = "backspace"
	default:
		k.Name = strings.ToLower(tcell.KeyNames[code])
	}
	return k
}

// mouse turns tcell's reports, which only say what is held, into gestures.
type mouse struct{ held tcell.ButtonMask }

func (m *mouse) read(event *tcell.EventMouse) (p ui.Pointer, ok bool) {
	p.X, p.Y = event.Position()
	buttons := event.Buttons()
	switch {
	case buttons&(tcell.WheelUp|tcell.WheelLeft) != 0:
		p.Gesture, p.Dy = ui.Wheeled, -1
	case buttons&(tcell.WheelDown|tcell.WheelRight) != 0:
		p.Gesture, p.Dy = ui.Wheeled, 1
	case buttons == tcell.ButtonNone:
		p.Gesture, p.Button, m.held = ui.Released, ui.MouseButton(m.held), 0
		return p, p.Button != 0
	case buttons&^m.held != 0:
		p.Gesture, p.Button, m.held = ui.Pressed, ui.MouseButton(buttons&^m.held), m.held|buttons
	default:
		p.Gesture, p.Button = ui.Dragged, ui.MouseButton(m.held)
	}
	sideways := buttons&(tcell.WheelLeft|tcell.WheelRight) != 0 || event.Modifiers()&(tcell.ModShift|tcell.ModAlt|tcell.ModCtrl) != 0
	if sideways {
		p.Dx, p.Dy = p.Dy, 0
	}
	return p, true
}
