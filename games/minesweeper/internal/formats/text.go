package formats

import (
	"cmp"
	"strings"

	"github.com/arcade/arcade/games"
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
	case lines.text == "" || isComment(lines.text):
		return nil
	case startsPosition(lines):
		return readPosition
	case resemblesID(lines.text):
		return readID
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
	read, title := skipWords(lines)
	if read == nil {
		yield(Board{}, atLine(1, games.Errorf("there is no Minesweeper board, position or game ID in the file")))
	}
	for read != nil {
		board, err := read(lines)
		board.Title = title
		if read, title = skipWords(lines); read == nil {
			board.Comment = title
		}
		if !yield(board, err) {
			return
		}
	}
}

// skipWords goes on to the next puzzle, and returns the words on the way.
func skipWords(lines *lineReader) (read func(*lineReader) (Board, error), words string) {
	for count := 1; lines.nextFilled(); count++ {
		if read = puzzleAt(lines); read != nil {
			break
		}
		if count > mostWordLines {
			return giveUp, ""
		}
		if len(words) < 4*longestWords {
			words += " " + strings.Trim(shorten(lines.text, longestWords), "#;/=-,\" \t")
		}
	}
	return read, shorten(tidyName(words), longestWords)
}

func giveUp(lines *lineReader) (Board, error) {
	lines.rest = ""
	return Board{}, atLine(lines.number, games.Errorf("gave up after %d lines of text with no puzzle", mostWordLines))
}

// recognizeText must turn down Sudoku grids and nonogram clues, which are
// also rows of dots, digits and x.
func recognizeText(text string) Kind {
	var rows, nearRows int
	var stars, digits, tried bool
	for lines := (&lineReader{rest: text}); lines.next() && lines.number <= sampleLines; {
		cells := cellsOf(lines.text)
		switch {
		case isComment(lines.text):
			continue
		case startsPosition(lines):
			return Positions
		case strings.ContainsAny(lines.text, ":#") && isMinesID(cmp.Or(idAmongWords(lines.text), lines.text)):
			return Boards
		case isSize(cells):
			continue
		case isRow(cells, plainAlphabet):
			rows++
			stars = stars || strings.Contains(cells, "*")
		case resemblesRow(cells, plainAlphabet+"9"):
			nearRows++
		default:
			continue
		}
		digits = digits || strings.ContainsAny(cells, "123456789")
		if ahead := *lines; !tried && startsPlain(lines) {
			tried = true
			if board, err := readPlain(&ahead); err == nil && board.Mines > 0 {
				return Boards
			}
		}
	}
	if rows > 0 && rows >= nearRows && (stars || !digits) {
		return Boards
	}
	return Unknown
}
