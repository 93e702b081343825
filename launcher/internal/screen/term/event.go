package term

// An Event is a [Key], a [Pointer], a [Resize], a [Focus], [Gone] or a [Fault].
type Event any

// A Key is something that the keyboard did. Alt with a key arrives as "esc" and
// then the key, since most terminals send the same bytes for both.
type Key struct {
	Name string // as in games.Control, or "esc"
	Char rune   // if it types one

	// Place names the key that a US keyboard has in the same place, with Caps
	// Lock off: "a" for A, ф and ａ. It is the one to try if Name is not bound.
	Place string

	Shift  bool // with a key that types nothing
	Pasted bool
	Motion Motion
}

// A Motion is always Press, unless [Terminal.ReportReleases] is on.
type Motion uint8

// The motions of a key.
const (
	Press Motion = iota
	Repeat
	Release
)

// A Pointer is something that the mouse did.
type Pointer struct {
	X, Y    int
	Gesture Gesture
	Button  Button // the one pressed, or else those held
	DX, DY  int    // of the wheel
}

// A Gesture is the kind of a [Pointer].
type Gesture uint8

// The gestures. Of buttons that are held together, the first release counts for all.
const (
	Pressed Gesture = iota
	Dragged
	Released
	Wheeled
)

// A Button is a set of mouse buttons.
type Button uint8

// The buttons, in the order in which terminals number them.
const (
	Left Button = 1 << iota
	Middle
	Right
)

// Resize says that the window needs a new picture, perhaps of another size.
type Resize struct{}

// Focus says that the window has gained or lost the keyboard.
type Focus struct{ Gained bool }

// Gone says that the terminal has been closed. No input follows.
type Gone struct{}

// A Fault is a panic in reading the input, with its stack. It is for the receiver
// to raise again, where it ends one player's run and not the process.
type Fault string

// keyboardFlags is a terminal's answer about the kitty keyboard protocol.
type keyboardFlags int
