package formats

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/reading"
)

// A text file holds any mix of game IDs, positions and plain boards. Other
// lines are words: those before a puzzle title it, and those at the end of the
// file become the comment of the last.

const (
	longestWords  = 200    // characters that are kept
	mostWordLines = 10_000 // in a row; a file with more is something else
)

// puzzleAt returns the reader for the puzzle that starts on the present line,
// if one does. A reader stops on the puzzle's last line, broken or not.
func puzzleAt(lines *lineReader) func(*lineReader) (Board, error) {
	switch {
	case lines.text == "" || isComment(lines.text) || endsKata(lines):
		return nil
	case startsPosition(lines):
		return readPosition
	case resemblesID(lines.text):
		return readID
	case startsKata(lines):
		return readKata
	case startsPlain(lines):
		return readPlain
	}
	return nil
}

func isComment(line string) bool {
	return strings.HasPrefix(line, "//") || line != "" && strings.Contains("#;", line[:1]) && !isRow(cellsOf(line[1:]), "*.")
}

func readText(text string, yield func(Board, error) bool) {
	lines := &lineReader{rest: text}
	next := skipWords(lines)
	if next.read == nil {
		yield(Board{}, atLine(1, games.Errorf("there is no Minesweeper board, position or game ID in the file")))
		return
	}
	for next.read != nil {
		above := next
		board, err := next.read(lines)
		next = skipWords(lines)
		board.Title = above.words
		if next.read == nil {
			board.Comment = next.words
		}
		if !warnOfUnread(above, yield) || !yield(board, err) {
			return
		}
		for _, stray := range []textLine{above.last, next.first} {
			if err == nil && mayBeRow(stray.text, board) && !yield(Board{}, reading.Unused(stray.number, stray.text)) {
				return
			}
		}
	}
	warnOfUnread(next, yield)
}

func warnOfUnread(g gap, yield func(Board, error) bool) bool {
	return g.unread.number == 0 || yield(Board{}, reading.Unused(g.unread.number, g.unread.text))
}

// A gap is what stands between two puzzles.
type gap struct {
	words       string
	first, last textLine // those of its lines that touch the puzzle above, and the one below
	unread      textLine // the start of a board in other signs, or of one after the end of the file

	read func(*lineReader) (Board, error) // of the puzzle below; nil if there is none
}

type textLine struct {
	number int
	text   string
}

// skipWords goes on to the next puzzle.
func skipWords(lines *lineReader) (g gap) {
	above, ended := lines.number, false
	for count := 1; lines.nextFilled(); count++ {
		here, read := textLine{lines.number, lines.text}, puzzleAt(lines)
		if read != nil && ended {
			g.unread = here
			break
		}
		if read != nil {
			g.read = read
			break
		}
		if count > mostWordLines {
			return gap{read: giveUp}
		}
		if endsKata(lines) {
			ended = true
			continue
		}
		if g.unread.number == 0 && g.last.number == here.number-1 && areRows(g.last.text, here.text) {
			g.unread = g.last
		}
		g.last = here
		if above > 0 && here.number == above+1 {
			g.first = here
		}
		if len(g.words) < 4*longestWords {
			g.words += " " + strings.Trim(shorten(lines.text, longestWords), "#;/=-,\" \t")
		}
	}
	if g.last.number != lines.number-1 {
		g.last = textLine{}
	}
	g.words = shorten(tidyName(g.words), longestWords)
	return g
}

// mayBeRow reports whether a line that touches a board could be one of its rows,
// badly typed: it is about as wide, and is not written as a title is.
func mayBeRow(line string, board Board) bool {
	if line == "" || isComment(line) || board.Rows*board.Cols < 4 {
		return false
	}
	cells := cellsOf(line)
	first, size := utf8.DecodeRuneInString(line)
	second, _ := utf8.DecodeRuneInString(line[size:])
	switch width := utf8.RuneCountInString(cells); {
	case unicode.IsUpper(first) && unicode.IsLower(second), first >= utf8.RuneSelf && unicode.IsLetter(first), isSize(cells), isRow(cells, "-=_~+`"):
		return false
	case width == board.Cols:
		return true
	default:
		return strings.Contains(strings.Trim(cells, "*"), "*") && 2*width > board.Cols && width < 2*board.Cols
	}
}

// areRows knows two rows of a board in other signs: they are as wide, and most
// of their cells are the same.
func areRows(upper, lower string) bool {
	above, below := cellsOf(upper), cellsOf(lower)
	if len(above) != len(below) || len(above) < 4 || !mayBeRow(upper, Board{Rows: 2, Cols: len(above)}) {
		return false
	}
	commonest := 0
	for _, sign := range above[:4] {
		commonest = max(commonest, strings.Count(above+below, string(sign)))
	}
	return commonest > len(above) && above != below
}

func giveUp(lines *lineReader) (Board, error) {
	lines.rest = ""
	return Board{}, atLine(lines.number, games.Errorf("gave up after %d lines of text with no puzzle", mostWordLines))
}
