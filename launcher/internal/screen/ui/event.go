package ui

import (
	"strings"

	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Key is something that the keyboard did.
type Key = term.Key

// A Pointer is something that the mouse did.
type Pointer = term.Pointer

// KeyEscape is the name of the one key that cannot be rebound in any view.
const KeyEscape = "esc"

// IsMouseKey reports whether a key's name is that of a click or a drag.
func IsMouseKey(name string) bool {
	return strings.HasSuffix(name, "click") || strings.HasSuffix(name, "drag")
}

// Press hands a key to the top view. Only a holder hears of releases.
func (win *Window) Press(k Key) {
	if win.Done {
		return
	}
	if k.Motion != term.Release {
		win.Notice, win.stale = Line{}, true
		win.Top().Key(k)
	} else if v, ok := win.Top().(holder); ok {
		v.Release(k)
	}
}

// Offer gives a key to take, which reports whether it knows it. Failing that
// it offers the key in that place, so that Caps Lock and other layouts do not
// silence the keyboard, and then says that the key is unknown.
func (win *Window) Offer(k Key, take func(Key) bool) {
	if k.Pasted || take(k) {
		return
	}
	inPlace := k
	inPlace.Name, inPlace.Char = k.Place, 0
	if len(k.Place) == 1 {
		inPlace.Char = rune(k.Place[0])
	}
	if k.Place == "" || k.Place == k.Name || !take(inPlace) {
		win.Say(win.Printer.Sprintf("The key %s does nothing here.", win.KeyLabel(k.Name)), theme.Dim)
	}
}

// Blur says that the terminal has lost the keyboard.
func (win *Window) Blur() {
	if v, ok := win.Top().(focused); ok {
		v.Blur()
	}
}

// Point presses a button of the frame, or else hands on to the top view.
func (win *Window) Point(p Pointer) {
	if win.stale {
		win.Render()
		if win.Done {
			return
		}
	}
	win.stale = true
	under := win.Frame.buttonAt(p.X, p.Y)
	switch {
	case p.Gesture == term.Pressed && p.Button == term.Left && under != nil:
		win.armed = under.area
	case p.Gesture == term.Released && win.armed != Rect{}:
		armed := win.armed
		win.armed = Rect{}
		if under != nil && under.area == armed {
			win.Notice = Line{}
			under.press()
		}
	case win.armed == Rect{}:
		if p.Gesture == term.Pressed {
			win.Notice = Line{}
		}
		if v, ok := win.Top().(pointable); ok {
			v.Point(p)
		}
	}
}
