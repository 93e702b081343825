package screen

import (
	"bytes"
	"sync"
	"sync/atomic"

	"github.com/gdamore/tcell/v2"
)

// A ttyLine stands between tcell and the terminal, to spare it bytes and to
// keep input from jamming tcell.
type ttyLine struct {
	tcell.Tty
	deaf       atomic.Bool // input is dropped
	delivering atomic.Bool // tcell's reader holds input that it has yet to hand on

	mu sync.Mutex // of writing

	// tcell sets a terminal up in some twenty writes, and each wakes the
	// terminal. They are held back, to go out with the first frame.
	holding bool
	held    []byte

	skipSyncEnd bool
}

const (
	escape     = 0x1b
	syncStart  = "\x1b[?2026h"
	syncEnd    = "\x1b[?2026l"
	hideCursor = "\x1b[?25l"

	// smallFrame fits one packet, so a terminal shows it at once without being asked.
	smallFrame = 512
)

// Read drops the Escape of the Alt keys that open a control string, after which
// tcell would swallow all input, Ctrl-C included. The arcade asks the terminal
// no question that such a string could answer.
func (l *ttyLine) Read(p []byte) (int, error) {
	for {
		l.delivering.Store(false)
		n, err := l.Tty.Read(p)
		if err != nil || n == 0 {
			return 0, err
		}
		// In this order, either release sees the delivery or this sees the release.
		if l.delivering.Store(true); l.deaf.Load() {
			continue
		}
		kept := p[:0]
		for i, b := range p[:n] {
			if b != escape || i+1 == n || bytes.IndexByte([]byte("]X^_"), p[i+1]) < 0 {
				kept = append(kept, b)
			}
		}
		return len(kept), err
	}
}

// Write trims what tcell puts around every frame. That is a third of the bytes
// for a cursor move, and the cursor is hidden from the start.
func (l *ttyLine) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.skipSyncEnd && string(p) == syncEnd {
		l.skipSyncEnd = false
		return len(p), nil
	}
	out := p
	if body, isFrame := bytes.CutPrefix(p, []byte(syncStart+hideCursor)); isFrame && len(p) <= smallFrame {
		out, l.skipSyncEnd = bytes.TrimSuffix(body, []byte(hideCursor)), true
	}
	// A reset and the colour after it fit one sequence.
	for _, color := range []string{"3", "4"} {
		out = bytes.ReplaceAll(out, []byte("\x1b(B\x1b[m\x1b["+color+"8;"), []byte("\x1b[0;"+color+"8;"))
	}
	if l.holding {
		l.held = append(l.held, out...)
		return len(p), nil
	}
	_, err := l.Tty.Write(out)
	return len(p), err
}

// send ends the holding back, and writes what was held and then the first frame.
func (l *ttyLine) send(first []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.holding {
		_, _ = l.Tty.Write(append(l.held, first...)) // a terminal that is gone shows in reading
		l.holding, l.held = false, nil
	}
}
