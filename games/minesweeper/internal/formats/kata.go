package formats

import (
	"strconv"
	"strings"
)

// In the programming exercise known as the Minesweeper kata, a line "ROWS COLS"
// heads each plain board, and "0 0" ends the file.

func parsePair(line string) (rows, cols int, ok bool) {
	const longest = 64
	if len(line) > longest {
		return 0, 0, false
	}
	words := strings.FieldsFunc(line, func(char rune) bool { return strings.ContainsRune(idSeparators, char) })
	if len(words) != 2 || !isRow(words[0]+words[1], decimalDigits) {
		return 0, 0, false
	}
	rows, _ = strconv.Atoi(words[0]) // too large a number is left at the largest
	cols, _ = strconv.Atoi(words[1])
	return rows, cols, true
}

// startsKata tells a header from the first row of a board two cells wide, which
// is spelt as the rows below it are, and shows its other numbers too.
func startsKata(lines *lineReader) bool {
	rows, cols, ok := parsePair(lines.text)
	ahead := *lines
	if !ok || rows == 0 || cols == 0 || !ahead.nextFilled() {
		return false
	}
	below := cellsOf(ahead.text)
	switch {
	case !resemblesRow(below, plainAlphabet) || len(below) != cols && !strings.ContainsAny(below, "*."):
		return false
	case len(below) != 2 || len(ahead.text) == 2:
		return true
	}
	for range min(rows, MaxSide) {
		if cells := cellsOf(ahead.text); len(cells) != cols || !isRow(cells, "*x.o") {
			return false
		}
		ahead.next()
	}
	return !isRow(cellsOf(ahead.text), plainAlphabet) || isPair(ahead.text)
}

func isPair(line string) bool {
	_, _, ok := parsePair(line)
	return ok
}

// endsKata reports whether the present line is the "0 0" after the last board.
func endsKata(lines *lineReader) bool {
	if !lines.kata {
		return false
	}
	rows, cols, ok := parsePair(lines.text)
	return ok && rows == 0 && cols == 0
}

func readKata(lines *lineReader) (Board, error) {
	rows, cols, _ := parsePair(lines.text)
	lines.nextFilled()
	lines.kata, lines.lastRow = true, lines.number+min(rows, MaxSide)-1
	b := readBlock(lines)
	// The header shows whether a blank line lies inside the board.
	for ahead := *lines; b.fault == nil && len(b.lines) < min(rows, MaxSide); *lines = ahead {
		next, ok := nextBlock(&ahead, b.cols)
		if !ok || next.cols != b.cols {
			break
		}
		b = b.with(next)
	}
	doubt := NoDoubt
	if found := [2]int{len(b.lines), b.cols}; found != [2]int{rows, cols} && found != [2]int{cols, rows} {
		doubt = OtherSize
	}
	return b.board(doubt)
}
