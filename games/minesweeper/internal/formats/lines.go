package formats

import (
	"strings"
	"unicode"

	"github.com/arcade/arcade/games"
)

// longestRow is the most bytes that a row may take, separators included.
const longestRow = 16 * MaxSide

// A lineReader steps through a text. A copy of one is a bookmark.
type lineReader struct {
	rest   string
	text   string // the present line, trimmed
	number int
	parted int // the first line of a board that may be the rest of the one above

	kata    bool // boards have headers
	lastRow int  // the line on which the last header says that its board ends
}

func (l *lineReader) next() bool {
	if l.rest == "" {
		l.text = ""
		return false
	}
	l.text, l.rest, _ = strings.Cut(l.rest, "\n")
	l.text = strings.TrimSpace(l.text)
	l.number++
	return true
}

func (l *lineReader) nextFilled() bool {
	for l.next() {
		if l.text != "" {
			return true
		}
	}
	return false
}

// skipBlock goes to the last line before an empty one, without reading any.
func (l *lineReader) skipBlock() {
	if l.peek() == "" {
		return
	}
	block, _, _ := strings.Cut(l.rest, "\n\n")
	l.number += strings.Count(block, "\n")
	l.rest = l.rest[strings.LastIndexByte(block, '\n')+1:]
	l.next()
}

// peek returns the next line, or "" at the end.
func (l *lineReader) peek() string {
	ahead := *l
	ahead.next()
	return ahead.text
}

// cellsOf drops what people and spreadsheets put between the cells of a row.
// Of a line too long to be a row, it keeps enough to show that.
func cellsOf(line string) string {
	line = line[:min(len(line), longestRow)]
	return strings.Map(func(char rune) rune {
		if '！' <= char && char <= '～' { // from a Chinese keyboard
			char += '!' - '！'
		}
		if unicode.IsSpace(char) || char == ',' || char == ';' || char == '|' || char == '"' {
			return -1
		}
		return unicode.ToLower(char)
	}, line)
}

func checkRow(cells string, cols int, alphabet string) error {
	for i, char := range cells {
		if !strings.ContainsRune(alphabet, char) {
			return games.Errorf("cell %d is %q, which is none of %s", i+1, string(char), alphabet)
		}
	}
	if len(cells) > MaxSide {
		return tooLarge()
	}
	if len(cells) != cols {
		return games.Errorf("the row has %d cells, but the board has %d columns", len(cells), cols)
	}
	return nil
}

// resemblesRow takes a row with a typing error for a row still, so that the
// error is reported and the line is not mistaken for a title.
func resemblesRow(cells, alphabet string) bool {
	known, all := 0, 0
	for _, char := range cells {
		if all++; strings.ContainsRune(alphabet, char) {
			known++
		}
	}
	return all > 0 && 3*known >= 2*all
}

func isRow(cells, alphabet string) bool { return cells != "" && strings.Trim(cells, alphabet) == "" }

func tooLarge() error {
	return games.Errorf("the board is larger than the limit of %d rows and columns", MaxSide)
}

func tooFewRows(found, rows int) error {
	return games.Errorf("the board ends after %d of its %d rows", found, rows)
}

func tooManyRows(rows int) error {
	return games.Errorf("the board has more than the %d rows that its header states", rows)
}

// excerpt keeps a message or a title short, however long the line.
func excerpt(text string) string { return shorten(text, 24) }

func shorten(text string, most int) string {
	for i := range text {
		if most--; most < 0 {
			return text[:i] + "..."
		}
	}
	return text
}
