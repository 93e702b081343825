package screen

import (
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/arcade/arcade/games"
)

// A key is a key press, named as in [games.Control].
type key struct {
	name   string
	char   rune // if it types one
	shift  bool
	pasted bool
}

const keyEscape = "esc"

func keyOf(event *tcell.EventKey) key {
	k := key{shift: event.Modifiers()&tcell.ModShift != 0}
	switch code := event.Key(); {
	case code == tcell.KeyRune && event.Modifiers()&tcell.ModCtrl != 0:
		k.name = "ctrl-" + strings.ToLower(string(event.Rune()))
	case code == tcell.KeyRune && event.Rune() == ' ':
		k.name, k.char = "space", ' '
	case code == tcell.KeyRune:
		k.name, k.char = string(event.Rune()), event.Rune()
	case code == tcell.KeyEnter || code == tcell.KeyCtrlJ:
		k.name = "enter"
	case code == tcell.KeyBackspace || code == tcell.KeyCtrlH:
		k.name = "backspace"
	default:
		k.name = strings.ToLower(tcell.KeyNames[code])
	}
	return k
}

// A pointer is something that the mouse did.
type pointer struct {
	x, y    int
	gesture gesture
	button  tcell.ButtonMask // the one pressed, or else held
	dx, dy  int              // of the wheel
}

type gesture int

const (
	pressed gesture = iota
	dragged
	released
	wheeled
)

const (
	leftButton   = tcell.Button1
	rightButton  = tcell.Button2
	middleButton = tcell.Button3
)

// mouse turns tcell's reports, which only say what is held, into gestures.
type mouse struct{ held tcell.ButtonMask }

func (m *mouse) read(event *tcell.EventMouse) (p pointer, ok bool) {
	p.x, p.y = event.Position()
	buttons := event.Buttons()
	switch {
	case buttons&(tcell.WheelUp|tcell.WheelLeft) != 0:
		p.gesture, p.dy = wheeled, -1
	case buttons&(tcell.WheelDown|tcell.WheelRight) != 0:
		p.gesture, p.dy = wheeled, 1
	case buttons == tcell.ButtonNone:
		p.gesture, p.button, m.held = released, m.held, 0
		return p, p.button != 0
	case buttons&^m.held != 0:
		p.gesture, p.button, m.held = pressed, buttons&^m.held, m.held|buttons
	default:
		p.gesture, p.button = dragged, m.held
	}
	sideways := buttons&(tcell.WheelLeft|tcell.WheelRight) != 0 || event.Modifiers()&(tcell.ModShift|tcell.ModAlt|tcell.ModCtrl) != 0
	if sideways {
		p.dx, p.dy = p.dy, 0
	}
	return p, true
}

func isMouseKey(name string) bool {
	return strings.HasSuffix(name, "click") || strings.HasSuffix(name, "drag")
}

// cellOf finds the cell that a move is about, by the controls' patterns.
func cellOf(info games.Info, move string) (cell games.Cell, found bool) {
	words := strings.Fields(move)
	for _, control := range info.Controls {
		pattern := strings.Fields(strings.ReplaceAll(control.Move, "{from}", "{} {}"))
		found = len(pattern) == len(words) && strings.Contains(control.Move, "{row}")
		for i := 0; found && i < len(words); i++ {
			number, err := strconv.Atoi(words[i])
			switch pattern[i] {
			case "{row}":
				cell.Row, found = number-1, err == nil
			case "{col}":
				cell.Col, found = number-1, err == nil
			default:
				found = pattern[i] == words[i] || strings.HasPrefix(pattern[i], "{")
			}
		}
		if found {
			return cell, true
		}
	}
	return cell, false
}
