package formats

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

// A kind is what a line seems to be, taken alone.
type kind uint8

const (
	blank kind = iota
	comment
	rule // a frame, or a line between bands
	heading
	gridRow
	emptyRow // a row with no givens, or else a gap: ",,,,,,,," or "---------"
	wholePuzzle
	tooLong
)

// A line is a classified line of text. Rows and puzzles may still be broken.
type line struct {
	cells  string // a byte a cell, as spelt; a spreadsheet's empty cell is a space
	text   string // of a heading or comment, or the remark after a puzzle
	spare  string // another puzzle on the same line
	number int
	gap    int // blank lines and comments just above a row
	kind   kind
	bare   bool // a puzzle that opens its line
	ragged bool // a row whose last empty cells were trimmed away with their tabs
}

const (
	blanks     = ".0xX_"
	rareBlanks = "-*?" // the first two more often draw frames
	separators = "|!+,;*=:-/'\"[]{}()"
	unreadable = '~' // stands for a cell that does not fit a byte

	// A longer stretch of cells than this was meant as a whole puzzle.
	longestRow = 39

	fewestGivens = 17 // of any puzzle with one solution
)

func isGiven(char byte) bool { return '1' <= char && char <= '9' }

func isBlank(char byte) bool {
	return char == '.' || char == '0' || strings.IndexByte(blanks+rareBlanks+" ", char) >= 0
}

func isCell(char byte) bool { return isGiven(char) || char == '.' || char != ' ' && isBlank(char) }

func countGivens(cells string) (count int) {
	for _, char := range []byte(cells) {
		if isGiven(char) {
			count++
		}
	}
	return count
}

func classify(raw string, number int) line {
	if len(raw) > longestLine {
		return line{kind: tooLong, number: number}
	}
	l := classifyFolded(withoutNegatives(strings.Map(fold, strings.TrimSuffix(raw, "\n"))))
	if marked, ok := markedPlaces(l.cells); ok {
		l.kind, l.cells = marked.kind, marked.cells
	}
	if l.kind == heading || l.kind == comment {
		l.text = strings.TrimSpace(raw)
	}
	l.number = number
	return l
}

func classifyFolded(text string) line {
	trimmed := strings.TrimSpace(text)
	if strings.HasPrefix(trimmed, "#") || strings.HasPrefix(trimmed, "//") {
		return line{kind: comment}
	}
	if l, ok := oneLiner(trimmed); ok {
		return l
	}
	if l, ok := markedWords(trimmed); ok {
		return l
	}
	if l, ok := sheetRow(text); ok {
		return l
	}
	if trimmed == "" {
		return line{kind: blank}
	}
	return plainRow(trimmed)
}

// withoutNegatives reads -1, which programs write for an empty cell, as 0. Any
// other negative cell is spoilt, so that its sign is not dropped as a separator.
func withoutNegatives(text string) string {
	const bounds = " \t,;|[](){}\"'"
	if !strings.Contains(text, "-") || !strings.ContainsAny(text, bounds) {
		return text
	}
	var read strings.Builder
	for text != "" {
		end := strings.IndexAny(text, bounds)
		if end < 0 {
			end = len(text)
		}
		word := text[:max(end, 1)]
		text = text[len(word):]
		switch number := strings.TrimSuffix(word, ".0"); {
		case number == "-1":
			word = "0"
		case len(number) == 2 && number[0] == '-' && isGiven(number[1]):
			word = string(unreadable)
		}
		read.WriteString(word)
	}
	return read.String()
}

// fold turns the characters of typeset and full-width grids into ASCII.
func fold(char rune) rune {
	switch {
	case char < utf8.RuneSelf:
		return char
	case '！' <= char && char <= '～':
		return char - '！' + '!'
	case strings.ContainsRune("│┃║¦", char):
		return '|'
	case '─' <= char && char <= '╿':
		return '+'
	case strings.ContainsRune("·•・□。", char):
		return '.'
	case strings.ContainsRune("–—−", char):
		return '-'
	case unicode.IsSpace(char):
		return ' '
	}
	return char
}

// plainRow tells a row from a rule or a heading by what is left of it without separators.
func plainRow(text string) line {
	cells := plainCells(text)
	good := 0
	for _, char := range []byte(cells) {
		if isCell(char) {
			good++
		}
	}
	switch {
	case len(cells) == 9 && strings.Trim(cells, "_"+rareBlanks) == "":
		return line{kind: emptyRow, cells: cells}
	case len(cells) == grid.Size && good == len(cells) && strings.Trim(cells, "_"+rareBlanks) != "":
		return line{kind: wholePuzzle, cells: cells, bare: true}
	case len(cells) != 9 && strings.Trim(cells, "._"+rareBlanks) == "":
		return line{kind: rule}
	case len(cells) == 16 && good >= 4 && strings.Trim(cells, "123456789ABCDEFG"+blanks) == "":
		return line{kind: gridRow, cells: cells}
	case len(cells) == grid.Size && len(text) == grid.Size && countGivens(cells) >= fewestGivens:
		return line{kind: wholePuzzle, cells: cells} // with some other sign for an empty cell
	case len(cells) != 9 && (isDate(text) || isSize(text) || len(cells) <= longestRow && startsWithWord(text)), good < len(cells) && (good < 7 || 5*good < 4*len(cells)):
		return line{kind: heading}
	case len(cells) > longestRow:
		return line{kind: wholePuzzle, cells: cells}
	}
	return line{kind: gridRow, cells: cells}
}

// plainCells drops a line's separators. Dashes and stars stay if they are its empty cells.
func plainCells(text string) string {
	cells := strip(text, separators)
	if len(cells) == 9 || len(cells) == grid.Size {
		return cells
	}
	if loose := strip(text, "|!,;"); (len(loose) == 9 || len(loose) == grid.Size) && strings.Trim(loose, "123456789"+rareBlanks) == "" {
		return loose
	}
	var wide []byte
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, "|", " ")) {
		cell, ok := fieldCell(word)
		if !ok {
			return cells
		}
		wide = append(wide, cell)
	}
	if len(wide) == 16 {
		return string(wide)
	}
	return cells
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// isSize knows "10x10" and the like.
func isSize(text string) bool {
	width, height, _ := strings.Cut(strings.ToLower(text), "x")
	return len(width) <= 2 && width == height && isDigits(width)
}

// startsWithWord knows a heading that is mostly a number, such as "ID 123456789".
func startsWithWord(text string) bool {
	word, _, _ := strings.Cut(text, " ")
	return len(word) >= 2 && !strings.ContainsFunc(word, func(char rune) bool { return !unicode.IsLetter(char) || char == 'x' || char == 'X' })
}

// isDate knows "2026-12-25 10:00", "25/12/2026", "20261225" and the like.
func isDate(text string) bool {
	if len(text) == len("20261225") && strings.HasPrefix(text, "20") {
		_, err := time.Parse("20060102", text)
		if err == nil {
			return true
		}
	}
	parts := strings.FieldsFunc(text, func(char rune) bool { return strings.ContainsRune("-/. ", char) })
	isYear := func(part string) bool { return len(part) == 4 && "1900" <= part && part < "2100" }
	return len(text) < 30 && len(parts) >= 3 && len(parts[1]) <= 2 && (isYear(parts[0]) || isYear(parts[2]))
}

// strip drops white space and the given characters, and leaves a byte for each other one.
func strip(text, drop string) string {
	return strings.Map(func(char rune) rune {
		switch {
		case unicode.IsSpace(char) || strings.ContainsRune(drop, char):
			return -1
		case char >= utf8.RuneSelf:
			return unreadable
		}
		return char
	}, text)
}
