package ui

import "strings"

// A Key is a key press, named as in [games.Control].
type Key struct {
	Name   string
	Char   rune // if it types one
	Shift  bool
	Pasted bool
}

const KeyEscape = "esc"

// A Pointer is something that the mouse did.
type Pointer struct {
	X, Y    int
	Gesture Gesture
	Button  MouseButton // the one pressed, or else held
	Dx, Dy  int         // of the wheel
}

type Gesture int

const (
	Pressed Gesture = iota
	Dragged
	Released
	Wheeled
)

func IsMouseKey(name string) bool {
	return strings.HasSuffix(name, "click") || strings.HasSuffix(name, "drag")
}

type MouseButton int

const (
	LeftButton MouseButton = 1 << iota
	RightButton
	MiddleButton
)
