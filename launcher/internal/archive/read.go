package archive

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/storage"
)

// maxLineMiB bounds one exported round.
const maxLineMiB = 64

// A Line is one line of a file, or else the error that ended the reading.
type Line struct {
	Number int
	Data   []byte
	Err    error
}

// Fault says which line an error is about.
func (l Line) Fault(err error) error {
	if err == nil {
		return nil
	}
	return games.Errorf("line %d: %v", l.Number, err)
}

// Read yields each round as its line states it, without replaying it.
func Read(r io.Reader) iter.Seq2[storage.Journal, error] {
	return func(yield func(storage.Journal, error) bool) {
		for line := range Lines(r) {
			if line.Err != nil {
				yield(storage.Journal{}, line.Err)
				return
			}
			if journal, err := Decode(line.Data); !yield(journal, line.Fault(err)) {
				return
			}
		}
	}
}

// Lines yields the lines that are not blank, as UTF-8, however the file was saved.
func Lines(r io.Reader) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		scanner := bufio.NewScanner(games.UTF8Reader(r))
		scanner.Buffer(make([]byte, 64<<10), maxLineMiB<<20)
		scanner.Split(splitLines())
		number := 1
		for ; scanner.Scan(); number++ {
			// Joined files have byte order marks inside, and DOS ends one with Ctrl-Z.
			data := bytes.Trim(scanner.Bytes(), " \t\ufeff\u00a0\x1a")
			if len(data) > 0 && !yield(Line{Number: number, Data: bytes.Clone(data)}) {
				return
			}
		}
		end := Line{Number: number, Err: scanner.Err()}
		if errors.Is(end.Err, bufio.ErrTooLong) {
			end.Err = end.Fault(games.Errorf("the line is longer than the limit of %d MiB", maxLineMiB))
		}
		if end.Err != nil {
			yield(end)
		}
	}
}

// splitLines ends a line at LF, CRLF or CR. It looks at no byte twice, though a
// pipe may bring a long line in many pieces.
func splitLines() bufio.SplitFunc {
	searched := 0
	return func(data []byte, atEOF bool) (int, []byte, error) {
		end := searched
		for end < len(data) && data[end] != '\n' && data[end] != '\r' {
			end++
		}
		rest := data[end:]
		if !atEOF && (len(rest) == 0 || string(rest) == "\r") || len(data) == 0 {
			searched = end
			return 0, nil, nil
		}
		searched = 0
		if bytes.HasPrefix(rest, []byte("\r\n")) {
			return end + 2, data[:end], nil
		}
		return min(end+1, len(data)), data[:end], nil
	}
}
