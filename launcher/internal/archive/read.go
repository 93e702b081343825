package archive

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"

	"golang.org/x/text/encoding/unicode"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/storage"
)

// maxLineMiB bounds one exported round. That is some two million moves.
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
		scanner := bufio.NewScanner(asUTF8(r))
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

// asUTF8 knows UTF-16 by its byte order mark, or by the zero byte in its first character.
func asUTF8(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(2) // the next read meets the same error
	switch {
	case len(head) < 2:
	case string(head) == "\xff\xfe" || head[0] != 0 && head[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Reader(buffered)
	case string(head) == "\xfe\xff" || head[0] == 0 && head[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().Reader(buffered)
	}
	return buffered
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
