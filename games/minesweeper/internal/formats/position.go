package formats

import (
	"strconv"
	"strings"
)

// A position is JSMinesweeper's .mine format: WIDTHxHEIGHTxMINES, then the
// rows. Flags and revealed mines (F and ?) are only opinions, and count as covered.
const positionAlphabet = "012345678hf?"

func parsePositionHeader(line string) (board Board, ok bool) {
	const longest = 64
	if len(line) > longest {
		return board, false
	}
	parts := strings.Split(strings.ReplaceAll(cellsOf(line), "×", "x"), "x")
	if len(parts) != 3 {
		return board, false
	}
	for i, target := range []*int{&board.Cols, &board.Rows, &board.Mines} {
		if !isRow(parts[i], decimalDigits) {
			return board, false
		}
		*target, _ = strconv.Atoi(parts[i]) // too large a number is left at the largest
	}
	return board, true
}

// startsPosition tells a header from a plain board's row such as "1x2x1".
func startsPosition(lines *lineReader) bool {
	header, ok := parsePositionHeader(lines.text)
	if !ok {
		return false
	}
	cells, below := cellsOf(lines.text), cellsOf(lines.peek())
	if isRow(cells, plainAlphabet) && len(below) != header.Cols && (isRow(below, plainAlphabet) || cells == "1x2x1") {
		return false
	}
	return true
}

func readPosition(lines *lineReader) (Board, error) {
	board, _ := parsePositionHeader(lines.text)
	var fault error
	note := func(err error) {
		if fault == nil && err != nil {
			fault = atLine(lines.number, err)
		}
	}
	note(checkSize(board.Rows, board.Cols, board.Mines))
	rows := 0
	for ahead := *lines; ahead.nextFilled() && continuesPosition(&ahead, board, rows, ahead.number == lines.number+1); rows++ {
		*lines = ahead
		if rows == board.Rows {
			note(tooManyRows(board.Rows))
		}
		if rows >= MaxSide {
			lines.skipBlock()
			break
		}
		cells := cellsOf(lines.text)
		if note(checkRow(cells, board.Cols, positionAlphabet)); fault == nil {
			board.View = appendView(board.View, cells)
		}
	}
	if rows < board.Rows {
		note(tooFewRows(rows, board.Rows))
	}
	return board, fault
}

func continuesPosition(line *lineReader, board Board, rows int, adjacent bool) bool {
	if _, header := parsePositionHeader(line.text); header || resemblesID(line.text) {
		return false
	}
	cells := cellsOf(line.text)
	if rows < board.Rows {
		return adjacent || resemblesRow(cells, positionAlphabet)
	}
	return isRow(cells, positionAlphabet) && len(cells) == board.Cols && (adjacent || strings.Contains(cells, "h"))
}

func appendView(view []int8, cells string) []int8 {
	for _, char := range []byte(cells) {
		if char >= '0' && char <= '8' {
			view = append(view, int8(char-'0'))
		} else {
			view = append(view, -1)
		}
	}
	return view
}
