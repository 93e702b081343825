// Package hosttest has a terminal for tests.
package hosttest

import (
	"io"
	"strings"
	"sync"

	"github.com/arcade/arcade/launcher/internal/host"
)

// A Terminal is a [host.Terminal] that a test types at.
type Terminal struct {
	typed   chan byte
	resized chan struct{}

	mu            sync.Mutex
	width, height int
	output        strings.Builder
}

// NewTerminal returns a terminal of so many columns and rows.
func NewTerminal(width, height int) *Terminal {
	return &Terminal{typed: make(chan byte, 4096), resized: make(chan struct{}, 1), width: width, height: height}
}

// Type sends bytes, as the keyboard and the mouse do.
func (t *Terminal) Type(bytes string) {
	for _, b := range []byte(bytes) {
		t.typed <- b
	}
}

// HangUp ends the input.
func (t *Terminal) HangUp() { close(t.typed) }

// Resize changes the window's size.
func (t *Terminal) Resize(width, height int) {
	t.mu.Lock()
	t.width, t.height = width, height
	t.mu.Unlock()
	t.resized <- struct{}{}
}

// Output returns all that has been written to the terminal.
func (t *Terminal) Output() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.output.String()
}

// Size returns the window's size.
func (t *Terminal) Size() (width, height int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.width, t.height
}

// Raw never fails.
func (t *Terminal) Raw() (host.Line, error) { return line{t, make(chan struct{})}, nil }

type line struct {
	*Terminal
	closed chan struct{}
}

func (l line) Read(p []byte) (int, error) {
	select {
	case b, ok := <-l.typed:
		if ok {
			p[0] = b
			return 1, nil
		}
	case <-l.closed:
	}
	return 0, io.EOF
}

func (l line) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.output.Write(p)
}

func (l line) Resized() <-chan struct{} { return l.resized }

func (l line) Close() error {
	close(l.closed)
	return nil
}
