package term

import (
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/arcade/arcade/launcher/internal/charset"
)

const (
	escape = 0x1b
	csi    = "\x1b["
	ss3    = "\x1bO"

	longestSequence = 64 // bytes; any longer is skipped

	escapeWait = 50 * time.Millisecond  // tells Esc from the start of a sequence
	restWait   = 500 * time.Millisecond // for the rest of what has plainly begun
)

// A decoder turns a terminal's bytes into events. tcell's own cannot report
// releases, and loses or swallows keys after Esc. This one knows no control
// strings, as the arcade asks for none, and a control character ends whatever is
// unfinished: no input can keep Ctrl-C from arriving.
type decoder struct {
	charset charset.Charset
	emit    func(Event)

	pending []byte // an unfinished sequence or character
	pasting bool
	held    Button
}

// patience returns how long to wait for more input before calling giveUp, or 0 for ever.
func (d *decoder) patience() time.Duration {
	switch {
	case d.pasting || len(d.pending) > len(csi):
		return restWait
	case len(d.pending) > 0:
		return escapeWait
	}
	return 0
}

// giveUp ends what a pause has shown to have no end.
func (d *decoder) giveUp() {
	d.abandon()
	d.pasting = false
}

// abandon drops what is pending, unless it could have been typed.
func (d *decoder) abandon() {
	if len(d.pending) > 0 && len(d.pending) <= len(csi) && d.pending[0] == escape {
		for _, b := range d.pending {
			d.press(charKey(rune(b)))
		}
	}
	d.pending = d.pending[:0]
}

func (d *decoder) press(key Key) {
	if key.Name != "" {
		key.Pasted = d.pasting
		d.emit(key)
	}
}

func (d *decoder) feed(b byte) {
	if 0 < b && b < ' ' { // old mouse reports use 0 for a place too far out
		d.abandon()
	}
	switch {
	case len(d.pending) == 0 && b == escape:
		d.pending = append(d.pending, b)
	case len(d.pending) == 0 || d.pending[0] != escape:
		d.feedText(b)
	case len(d.pending) == 1 && (b == '[' || b == 'O'):
		d.pending = append(d.pending, b)
	case len(d.pending) > 1 && d.pending[1] == '[':
		d.feedCSI(b)
	case len(d.pending) > 1 && ss3Key(b).Name != "":
		d.pending = d.pending[:0]
		d.press(ss3Key(b))
	default:
		d.abandon()
		d.feed(b)
	}
}

func (d *decoder) feedText(b byte) {
	d.pending = append(d.pending, b)
	if d.charset.StartsCharacter(d.pending) {
		return
	}
	for _, char := range d.charset.Decode(string(d.pending)) {
		if char != utf8.RuneError {
			d.press(charKey(char))
		}
	}
	d.pending = d.pending[:0]
}

func (d *decoder) feedCSI(b byte) {
	body := string(d.pending[len(csi):])
	switch {
	case len(body) == 3 && body[0] == 'M': // an old mouse report: three bytes, each 32 too high
		d.point(int(body[1])-' ', int(body[2])-' ', int(b)-' ', false)
	case body == "[": // F1 to F5 on the Linux console
		d.press(namedKey(consoleKeys[b]))
	case body == "" && (b == 'M' || b == '['), strings.HasPrefix(body, "M"), b < '@' && b != '$':
		if len(d.pending) < longestSequence {
			d.pending = append(d.pending, b)
		}
		return
	case len(d.pending) < longestSequence:
		d.obey(body, b)
	}
	d.pending = d.pending[:0]
}

// obey acts on a whole control sequence.
func (d *decoder) obey(body string, final byte) {
	p := parameters(strings.TrimLeft(body, "<?"))
	switch sequence := body + string(final); {
	case sequence == "I", sequence == "O":
		d.emit(Focus{Gained: final == 'I'})
	case sequence == "200~", sequence == "201~":
		d.pasting = body == "200"
	case sequence[0] == '<' && (final == 'M' || final == 'm'):
		d.point(p.at(0, 0), p.at(1, 0), p.at(2, 0), final == 'm')
	case sequence[0] == '?' && final == 'u':
		d.emit(keyboardFlags(p.at(0, 0)))
	default:
		key, alt := csiKey(parameters(body), final)
		if alt && key.Name != "" && key.Name != "esc" && key.Motion == Press {
			d.press(namedKey("esc"))
		}
		d.press(key)
	}
}

// parameters are numbers between semicolons, each with parts between colons.
type parameters string

// at returns a part of a parameter, or 0 if there is none.
func (p parameters) at(index, part int) int {
	fields := strings.Split(string(p), ";")
	if index >= len(fields) {
		return 0
	}
	parts := strings.Split(fields[index], ":")
	if part >= len(parts) {
		return 0
	}
	number, _ := strconv.ParseInt(parts[part], 10, 32)
	return int(number)
}

// The bits of a mouse report's first number, above the two that number the button.
const (
	mouseModifiers = 4 | 8 | 16
	mouseMoves     = 32
	mouseWheel     = 64
	mouseExtra     = 128 // Back, Forward and further buttons
	noButton       = 3   // in an old report, a release
)

// point reports what the mouse did at a column and row, counted from 1.
func (d *decoder) point(code, column, row int, release bool) {
	p, number := Pointer{X: max(column-1, 0), Y: max(row-1, 0)}, code&3
	switch {
	case code < 0, code >= mouseExtra, code&mouseWheel != 0 && release:
		return
	case code&mouseWheel != 0:
		p.Gesture, p.DY = Wheeled, number%2*2-1
		if number >= 2 || code&mouseModifiers != 0 {
			p.DX, p.DY = p.DY, 0
		}
	case release, number == noButton:
		p.Gesture, p.Button, d.held = Released, d.held, 0
	case code&mouseMoves != 0:
		p.Gesture, p.Button = Dragged, d.held
	default:
		p.Gesture, p.Button = Pressed, 1<<number
		d.held |= p.Button
	}
	if p.Button != 0 || p.Gesture == Wheeled {
		d.emit(p)
	}
}
