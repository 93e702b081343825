package plain

import (
	"bufio"
	"errors"
	"io"
	"os"
	"os/signal"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/charset"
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
	terminal bool
	afterCR  bool

	wanted   chan struct{}
	lines    chan inputLine
	suspends chan os.Signal
}

type inputLine struct {
	text string
	err  error
}

func newInput(source io.Reader) *input {
	in := &input{
		source: bufio.NewReader(source), terminal: terminalWidth(source) > 0,
		wanted: make(chan struct{}, 1), lines: make(chan inputLine, 1), suspends: make(chan os.Signal, 1),
	}
	if in.terminal {
		catchSuspend(in.suspends)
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
	signal.Stop(in.suspends)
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
			if length++; length <= maxLineKiB<<10 {
				line = append(line, char)
			}
		case length > len(line):
			return "", errTooLong
		default:
			return charset.Decode(string(line)), nil
		}
	}
	return "", errEndless
}
