package formats

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
)

// A plain board is what a person would type: a line for each row, * or x for
// a mine, and a dot, 0, o or the cell's number for the rest.
const plainAlphabet = "*x.o012345678"

func startsPlain(lines *lineReader) bool {
	cells, below := cellsOf(lines.text), cellsOf(lines.peek())
	if isRow(below, plainAlphabet) && (len(cells) == len(below) && strings.ContainsAny(cells, "*.") || sameFields(lines.text, lines.peek())) {
		return true // it may be a row, however badly typed
	}
	// A title such as "8x8", "12." or "2026-12-25" is spelt much like a row.
	heading := len(cells) != len(below) && cells != "" && cells[0] >= '1' && cells[0] <= '9' && isHeading(cells)
	return !heading && resemblesRow(cells, plainAlphabet)
}

// fields splits a spreadsheet's row, less any separators at its end.
func fields(line string) []string {
	line = strings.TrimRight(line[:min(len(line), longestRow)], ",; \t")
	return strings.Split(strings.ReplaceAll(line, ";", ","), ",")
}

func sameFields(line, row string) bool {
	n := len(fields(row))
	return n > 2 && n == len(fields(line))
}

// checkFields keeps "0.0" from being read as three cells, and "" as none.
func checkFields(line string) error {
	all := fields(line)
	for i, field := range all {
		if len(all) > 1 && len(cellsOf(field)) != 1 {
			return games.Errorf("cell %d is %q, which is none of %s", i+1, excerpt(field), plainAlphabet)
		}
	}
	return nil
}

func isHeading(cells string) bool {
	rows, cols, _ := strings.Cut(cells, "x")
	return isRow(strings.TrimSuffix(cells, "."), decimalDigits+"-/:") || len(cells) <= len("99x99") && isRow(rows, decimalDigits) && isRow(cols, decimalDigits) && cells != "1x1"
}

// continuesPlain reports whether the next line is another row of a board.
func continuesPlain(lines *lineReader, cols int) bool {
	ahead := *lines
	ahead.next()
	cells := cellsOf(ahead.text)
	if sameFields(ahead.text, lines.text) && !resemblesID(ahead.text) {
		return true
	}
	if len(cells) == cols {
		return isRow(cells, plainAlphabet) || strings.ContainsAny(cells, "*.") || isRow(cellsOf(ahead.peek()), plainAlphabet) && !strings.Contains(ahead.text, " ")
	}
	return resemblesRow(cells, plainAlphabet) && !isComment(ahead.text) && !resemblesID(ahead.text) && !startsPosition(&ahead)
}

func readPlain(lines *lineReader) (Board, error) {
	top := lines.number
	board := Board{Cols: utf8.RuneCountInString(cellsOf(lines.text))}
	var cells []byte
	var fault error
	for {
		row := cellsOf(lines.text)
		if board.Rows++; board.Rows > MaxSide {
			lines.skipBlock()
			return Board{}, atLine(top, tooLarge())
		}
		if fault == nil {
			if err := cmp.Or(checkFields(lines.text), checkRow(row, board.Cols, plainAlphabet)); err != nil {
				fault = atLine(lines.number, err)
			}
			cells = append(cells, row...)
		}
		if !continuesPlain(lines, board.Cols) {
			break
		}
		lines.next()
	}
	if fault != nil {
		return Board{}, fault
	}
	for _, char := range cells {
		board.Layout = append(board.Layout, char == '*' || char == 'x')
	}
	board.Mines = countMines(board.Layout)
	if err := checkSize(board.Rows, board.Cols, board.Mines); err != nil {
		return Board{}, atLine(top, err)
	}
	return board, checkNumbers(board, cells, top)
}

// checkNumbers compares the numbers with the mines, since a board on which
// they differ has a typing error. A 0 is any safe cell.
func checkNumbers(board Board, cells []byte, top int) error {
	for i, char := range cells {
		if char < '1' || char > '8' {
			continue
		}
		row, col := i/board.Cols, i%board.Cols
		mines := 0
		for y := max(row-1, 0); y <= min(row+1, board.Rows-1); y++ {
			mines += countMines(board.Layout[y*board.Cols:][max(col-1, 0):min(col+2, board.Cols)])
		}
		if mines != int(char-'0') {
			return atLine(top+row, games.Errorf("cell %d shows %d, but the mines around it number %d", col+1, char-'0', mines))
		}
	}
	return nil
}
