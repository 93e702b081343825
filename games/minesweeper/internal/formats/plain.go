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
	if isTitle(lines.text, lines.peek()) {
		return false
	}
	if headless(cells, below) || below == "" && startsDoubleSpaced(*lines) {
		return true
	}
	if isRow(below, plainAlphabet) && (len(cells) == len(below) && strings.ContainsAny(cells, "*.") || sameFields(lines.text, lines.peek())) {
		return true // it may be a row, however badly typed
	}
	if len(cells) >= 3 && isRow(cells, "*") && !resemblesRow(below, plainAlphabet) {
		return false // a rule drawn across the text
	}
	// A title such as "8x8", "12." or "2026-12-25" is spelt much like a row.
	heading := len(cells) != len(below) && cells != "" && cells[0] >= '1' && cells[0] <= '9' && isHeading(cells)
	return !heading && (resemblesRow(cells, plainAlphabet) || hasOtherSigns(cells))
}

// isTitle knows titles that are made mostly of a board's characters, such as
// "Box", "No. 7" and "10x10", by the row beside them.
func isTitle(line, row string) bool {
	cells, other := cellsOf(line), cellsOf(row)
	if isSize(cells) {
		_, header := parsePositionHeader(row)
		return header || len(cells) != len(other) || !isRow(other, plainAlphabet) || strings.Contains(other, "*") || isRow(other, "x.o0") && !isRow(other, "x")
	}
	const letters = "abcdefghijklmnopqrstuvwxyz"
	word := len(line) > 1 && len(cells) > 1 && isRow(strings.ToLower(line[:2]), letters) && !isRow(cells[:1], plainAlphabet+"hf") && !strings.Contains(cells, "*")
	return word && !sameFields(line, row) && (len(cells) != len(other) || strings.Contains(line, " ") && !strings.Contains(row, " "))
}

// headless knows two rows of a position that has lost its header.
func headless(cells, other string) bool {
	return len(cells) == len(other) && isRow(cells, positionAlphabet) && isRow(other, positionAlphabet) && strings.Contains(cells+other, "h")
}

// hasOtherSigns knows a row such as "--*-", which no title would be.
func hasOtherSigns(cells string) bool {
	ornament := strings.HasPrefix(cells, "*") && strings.HasSuffix(cells, "*")
	return strings.Contains(cells, "*") && !ornament && isRow(cells, plainAlphabet+"-_?+")
}

// fields splits a spreadsheet's row, less any separators at its end.
func fields(line string) []string {
	line = strings.TrimRight(line[:min(len(line), longestRow)], ",; \t\"")
	if strings.Contains(line, "\t\t") && !strings.ContainsAny(line, ",; ") {
		return strings.Split(line, "\t")
	}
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
		switch cells := cellsOf(field); {
		case len(all) == 1:
		case cells == "":
			return games.Errorf("cell %d is empty; write 0 in every safe cell", i+1)
		case len(cells) > 1:
			return games.Errorf("cell %d is %q, which is none of %s", i+1, excerpt(field), plainAlphabet)
		}
	}
	return nil
}

func isHeading(cells string) bool {
	return isRow(strings.TrimSuffix(cells, "."), decimalDigits+"-/:")
}

func isSize(cells string) bool {
	rows, cols, _ := strings.Cut(cells, "x")
	return len(cells) <= len("99x99") && isRow(rows, decimalDigits) && isRow(cols, decimalDigits) && cells != "1x1" && rows[0] != '0' && cols[0] != '0'
}

// continuesPlain reports whether the next line is another row of a board.
func continuesPlain(lines *lineReader, cols int) bool {
	ahead := *lines
	ahead.next()
	cells := cellsOf(ahead.text)
	if lines.kata && isPair(ahead.text) && (ahead.number > lines.lastRow || cols != 2 || len(lines.text) == 2) {
		return false
	}
	if sameFields(ahead.text, lines.text) && !resemblesID(ahead.text) {
		return true
	}
	if len(cells) == cols {
		return isRow(cells, plainAlphabet) || headless(cells, cellsOf(lines.text)) || strings.ContainsAny(cells, "*.") || isRow(cellsOf(ahead.peek()), plainAlphabet) && !strings.Contains(ahead.text, " ")
	}
	return (resemblesRow(cells, plainAlphabet) || hasOtherSigns(cells)) && (isRow(cells, plainAlphabet) || !isTitle(ahead.text, lines.text)) && !isComment(ahead.text) && !resemblesID(ahead.text) && !startsPosition(&ahead)
}

// A block holds the rows of a board, or those up to a blank line inside it.
type block struct {
	cols   int
	cells  []byte
	lines  []int // the number of each row's line
	padded bool  // every row ends in an empty cell of a spreadsheet
	fault  error
}

func readBlock(lines *lineReader) block {
	b := block{cols: utf8.RuneCountInString(cellsOf(lines.text)), padded: true}
	for ; ; lines.next() {
		if b.lines = append(b.lines, lines.number); len(b.lines) > MaxSide {
			lines.skipBlock()
			b.fault = atLine(b.lines[0], tooLarge())
			return b
		}
		if b.fault == nil {
			row := cellsOf(lines.text)
			if err := cmp.Or(checkFields(lines.text), checkRow(row, b.cols, plainAlphabet)); err != nil {
				b.fault = atLine(lines.number, err)
			}
			b.cells = append(b.cells, row...)
			end := strings.TrimRight(lines.text, `" `)
			b.padded = b.padded && (strings.HasSuffix(end, ",") || strings.HasSuffix(end, ";"))
		}
		if !continuesPlain(lines, b.cols) {
			return b
		}
	}
}

func readPlain(lines *lineReader) (Board, error) {
	b, doubt := readAcrossGaps(lines)
	return b.board(doubt)
}

func (b block) board(doubt Doubt) (Board, error) {
	if b.fault != nil {
		return Board{}, b.fault
	}
	board := Board{Rows: len(b.lines), Cols: b.cols, Layout: make([]bool, len(b.cells)), Doubt: doubt}
	if b.padded && doubt == NoDoubt {
		board.Doubt = MayBeWider
	}
	for i, char := range b.cells {
		board.Layout[i] = char == '*' || char == 'x'
	}
	board.Mines = countMines(board.Layout)
	if err := checkSize(board.Rows, board.Cols, board.Mines); err != nil {
		return Board{}, atLine(b.lines[0], err)
	}
	return board, checkNumbers(board, b)
}

// checkNumbers compares the numbers with the mines, since a board on which
// they differ has a typing error. A 0 is any safe cell.
func checkNumbers(board Board, b block) error {
	for i, char := range b.cells {
		if char < '1' || char > '8' {
			continue
		}
		row, col := i/board.Cols, i%board.Cols
		mines := 0
		for y := max(row-1, 0); y <= min(row+1, board.Rows-1); y++ {
			mines += countMines(board.Layout[y*board.Cols:][max(col-1, 0):min(col+2, board.Cols)])
		}
		if mines != int(char-'0') {
			return atLine(b.lines[row], games.Errorf("cell %d shows %d, but the mines around it number %d", col+1, char-'0', mines))
		}
	}
	return nil
}
