package screen

import (
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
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

// keyNames spells keys for the help, with runs such as 1 2 3 folded into 1-3.
func (a *app) keyNames(keys []string) []string {
	var names []string
	for i := 0; i < len(keys); i++ {
		run := i
		for run+1 < len(keys) && len(keys[run]) == 1 && len(keys[run+1]) == 1 && keys[run+1][0] == keys[run][0]+1 {
			run++
		}
		if run-i >= 2 {
			names, i = append(names, keys[i]+"-"+keys[run]), run
		} else {
			names = append(names, keys[i])
		}
	}
	return names
}

// keyLabel spells one key for the player.
func (a *app) keyLabel(name string) string {
	if arrow := strings.Index("up   down left right", name); !a.theme.ASCII && len(name) > 1 && arrow%5 == 0 {
		return string([]rune("↑↓←→")[arrow/5])
	}
	switch name {
	case "space":
		return a.Printer.Word("space")
	case "click":
		return a.Printer.Word("click")
	case "right-click":
		return a.Printer.Word("right-click")
	case "middle-click":
		return a.Printer.Word("middle-click")
	case "both-click":
		return a.Printer.Word("both buttons")
	case "drag":
		return a.Printer.Word("drag")
	case "right-drag":
		return a.Printer.Word("right-drag")
	case "backtab":
		return "shift-tab"
	}
	return name
}

// firstKey spells a binding's first keyboard key, or is empty if it has none.
func (a *app) firstKey(b keymap.Binding) string {
	for _, name := range a.keyNames(b.Bound) {
		if !isMouseKey(name) {
			return a.keyLabel(name)
		}
	}
	return ""
}

// allKeys spells every key of a binding.
func (a *app) allKeys(b keymap.Binding) string {
	names := a.keyNames(b.Bound)
	for i, name := range names {
		names[i] = a.keyLabel(name)
	}
	return strings.Join(names, "  ")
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
