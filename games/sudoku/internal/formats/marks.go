package formats

import (
	"strings"

	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

// A pencil-mark grid lists each cell's candidates. A lone one is a given.

// undecided stands for a cell with several candidates.
const undecided = '\x01'

// markedWords reads a row, or a whole grid, that has a word for each cell.
func markedWords(text string) (line, bool) {
	if len(text) <= len("1 2 3 4 5 6 7 8 9") {
		return line{}, false
	}
	var cells []byte
	isSeparator := func(char rune) bool { return char <= ' ' || strings.ContainsRune(`|!:,;"`, char) }
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		cell, ok := candidates(word)
		if !ok && (len(cells) > 0 || len(word) > 1) {
			return line{}, false
		}
		if !ok {
			cell = word[0] // the row's label
		}
		cells = append(cells, cell)
	}
	l := line{kind: gridRow, cells: string(cells)}
	if len(cells) == grid.Size {
		l.kind = wholePuzzle
	}
	several := strings.Count(l.cells, string(undecided))
	return l, several > 0 && (len(cells) == 9 || len(cells) == 10 || len(cells) == grid.Size)
}

// candidates reads a word such as "347", or "*3-47a", as solvers mark them up to
// show a step.
func candidates(word string) (cell byte, ok bool) {
	const markup = "*#@^+-<>()[]{}"
	var seen grid.Digits
	for i, char := range []byte(word) {
		isTag := 'a' <= char|' ' && char|' ' <= 'z' && seen != 0 && i >= len(word)-2
		switch {
		case isGiven(char) && seen&grid.Digit(char-'0') == 0:
			seen |= grid.Digit(char - '0')
			cell = char
		case !isTag && strings.IndexByte(markup, char) < 0:
			return 0, false
		}
	}
	if seen.Len() > 1 {
		cell = undecided
	}
	return cell, seen != 0
}

// markedPlaces reads a grid, or one row, that has nine places for each cell,
// with every candidate in its own.
func markedPlaces(run string) (line, bool) {
	if len(run) != 9*grid.Size && len(run) != grid.Size {
		return line{}, false
	}
	for i, char := range []byte(run) {
		if isGiven(char) && int(char-'1') != i%9 {
			return line{}, false
		}
	}
	l := line{kind: gridRow}
	if len(run) > grid.Size {
		l.kind = wholePuzzle
	}
	for ; run != ""; run = run[9:] {
		cell, ok := candidates(strip(run[:9], blanks))
		if !ok {
			return line{}, false
		}
		l.cells += string(cell)
	}
	// With nothing decided, 81 characters are more likely a puzzle full of clashes.
	return l, countGivens(l.cells) > 0 || l.kind == wholePuzzle
}

// settleMarks empties the undecided cells. In a grid that has empty cells too,
// they are slips of the keyboard instead.
func settleMarks(rows []string) {
	all := strings.Join(rows, "")
	if !strings.Contains(all, string(undecided)) {
		return
	}
	meant := "."
	if strings.ContainsAny(all, blanks+rareBlanks+" ") {
		meant = string(unreadable)
	}
	for i, row := range rows {
		rows[i] = strings.ReplaceAll(row, string(undecided), meant)
	}
}
