package serve

import (
	"bytes"
	"io"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"github.com/arcade/arcade/launcher/internal/charset"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/text"
)

// A window is the visitor's terminal. The client keeps it raw throughout.
type window struct {
	session *session
	size    atomic.Pointer[[2]int]
	resized chan struct{}
	raw     atomic.Bool // the full screen has it
}

func (w *window) setSize(width, height uint32) {
	w.size.Store(&[2]int{clamp(width, 80, maxWidth), clamp(height, 24, maxHeight)})
}

func (w *window) Size() (width, height int) {
	size := w.size.Load()
	return size[0], size[1]
}

func (w *window) Write(p []byte) (int, error) { return guarded{w.session, w.session.channel}.Write(p) }

func (w *window) Raw() (host.Line, error) {
	w.raw.Store(true)
	return rawLine{w, make(chan struct{})}, nil
}

type rawLine struct {
	*window
	closed chan struct{}
}

func (l rawLine) Read(p []byte) (int, error) { return l.session.input.readUntil(l.closed, p) }
func (l rawLine) Resized() <-chan struct{}   { return l.resized }

func (l rawLine) Close() error {
	l.raw.Store(false)
	close(l.closed)
	return nil
}

const (
	ctrlC, ctrlD, ctrlU, escape, rubOut = 0x03, 0x04, 0x15, 0x1b, 0x7f

	longestLine = 4096 // bytes, as on Linux
)

// A cooked window does what a terminal's driver would: it echoes, lets a line be
// corrected before it is read, and returns the carriage.
type cooked struct {
	*window
	charset charset.Charset
	line    []byte // finished, and not read yet
	last    byte
}

// Columns makes it a terminal to [host.Columns].
func (c *cooked) Columns() int {
	width, _ := c.Size()
	return width
}

func (c *cooked) Write(p []byte) (int, error) {
	if _, err := c.window.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))); err != nil {
		return 0, err
	}
	return len(p), nil
}

func (c *cooked) Read(p []byte) (n int, err error) {
	if len(c.line) == 0 {
		c.line, err = c.edit()
	}
	n = copy(p, c.line)
	c.line = c.line[n:]
	return n, err
}

// edit returns the next line with its end.
func (c *cooked) edit() ([]byte, error) {
	var (
		typed      []string // characters, in the visitor's character set
		unfinished []byte   // a character or a key's escape sequence
	)
	for {
		previous := c.last
		var one [1]byte
		if _, err := c.session.input.Read(one[:]); err != nil {
			return nil, err
		}
		c.last = one[0]
		keep, echo := len(typed), ""
		switch b := c.last; {
		case b == '\n' && previous == '\r':
		case b == '\r', b == '\n':
			_, err := io.WriteString(c, "\n")
			return []byte(strings.Join(typed, "") + "\n"), err
		case b == ctrlD && len(typed) == 0:
			return nil, io.EOF
		case b == rubOut, b == '\b':
			keep = max(0, keep-1)
		case b == ctrlU:
			keep = 0
		case b == escape:
			unfinished = []byte{escape}
		case len(unfinished) > 0 && unfinished[0] == escape: // an arrow, say, which does nothing here
			if b >= '@' && (previous != escape || b != '[' && b != 'O') {
				unfinished = nil
			}
		case b >= ' ' && len(typed) < longestLine/utf8.UTFMax:
			unfinished = append(unfinished, b)
			if !c.charset.StartsCharacter(unfinished) {
				echo, unfinished = string(unfinished), nil
			}
		}
		erased := text.Width(c.charset.Decode(strings.Join(typed[keep:], "")))
		typed = typed[:keep]
		if echo != "" {
			typed = append(typed, echo)
		}
		if _, err := io.WriteString(c, echo+strings.Repeat("\b \b", erased)); err != nil {
			return nil, err
		}
	}
}
