package host

import (
	"io"

	"golang.org/x/term"
)

// A Terminal is a window that the full screen can take over.
type Terminal interface {
	// Size returns the columns and rows, which are at least 1.
	Size() (width, height int)

	// Raw takes the terminal over until the line is closed.
	Raw() (Line, error)
}

// A Line passes bytes to and from a terminal as they are, without echo or
// editing. Close ends a Read that waits, and gives the terminal back.
type Line interface {
	io.ReadWriteCloser

	// Resized tells that the window may have another size, or needs drawing again.
	Resized() <-chan struct{}
}

const defaultWidth, defaultHeight = 80, 24

// Columns returns the width of the terminal behind a stream, or 0 if there is
// none. A stream that is no file tells through a method Columns of its own.
func Columns(stream any) int {
	switch stream := stream.(type) {
	case interface{ Columns() int }:
		return stream.Columns()
	case interface{ Fd() uintptr }:
		if !term.IsTerminal(int(stream.Fd())) {
			return 0
		}
		if width, _, err := term.GetSize(int(stream.Fd())); err == nil && width > 0 {
			return width
		}
		return defaultWidth
	}
	return 0
}

// IsTerminal reports whether a person is at the other end of a stream.
func IsTerminal(stream any) bool { return Columns(stream) > 0 }
