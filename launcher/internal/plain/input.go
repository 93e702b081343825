package plain

import (
	"bufio"
	"errors"
	"io"
	"os"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/charset"
	"github.com/arcade/arcade/launcher/internal/host"
)

const (
	maxLineKiB = 256 // room for the longest solutions that players paste
	endlessMiB = 64  // a line this long is taken never to end
)

var (
	errTooLong = games.Errorf("the line is longer than the limit of %d KiB", maxLineKiB)
	errEndless = games.Errorf("the input has no line end in %d MiB, so it cannot be a player's", endlessMiB)
)

// An input reads lines on a goroutine of its own, since a read cannot be
// interrupted and a signal must end the wait.
type input struct {
	source   *bufio.Reader
	charset  charset.Charset
	terminal bool
	afterCR  bool

	wanted   chan struct{}
	awaited  bool // a line has been asked for, and has yet to be taken
	lines    chan inputLine
	suspends <-chan os.Signal
	unhook   func()
}

type inputLine struct {
	text string
	err  error
}

func newInput(h *host.Host) *input {
	in := &input{
		source: bufio.NewReader(h.In), charset: h.Env.Charset(), terminal: host.IsTerminal(h.In),
		wanted: make(chan struct{}, 1), lines: make(chan inputLine, 1), unhook: func() {},
	}
	if in.terminal {
		in.suspends, in.unhook = h.Suspends()
	}
	// Reading only on demand leaves what is typed after "q" to the shell.
	go func() {
		for range in.wanted {
			text, err := in.read()
			in.lines <- inputLine{text, err}
		}
	}()
	return in
}

func (in *input) close() {
	in.unhook()
	close(in.wanted)
}

// read returns the next line, ended by LF, CRLF, CR or the end of the input.
func (in *input) read() (string, error) {
	var line []byte
	for length := 0; length < endlessMiB<<20; {
		char, err := in.source.ReadByte()
		secondHalf := in.afterCR && char == '\n'
		in.afterCR = char == '\r'
		switch {
		case secondHalf:
		case err != nil && (length == 0 || !errors.Is(err, io.EOF)):
			return "", errLeave // a terminal that has gone away is an end of input too
		case err == nil && char != '\n' && char != '\r':
			length++
			if length <= maxLineKiB<<10 {
				line = append(line, char)
			}
		case length > len(line):
			return "", errTooLong
		default:
			return in.charset.Decode(string(line)), nil
		}
	}
	return "", errEndless
}
