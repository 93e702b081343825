package formats

import (
	"bytes"
	"cmp"
	"slices"
)

// A blank line separates plain boards, but mail programs and web pages also put
// blank lines inside them.

// readAcrossGaps joins what is plainly one board, and doubts what may be.
func readAcrossGaps(lines *lineReader) (block, Doubt) {
	parted := lines.parted == lines.number
	first := readBlock(lines)
	if len(first.lines) == 1 {
		if whole, ok := joinDoubleSpaced(first, lines); ok {
			return whole, NoDoubt
		}
	}
	if first.fault != nil || first.isStandard() {
		return first, NoDoubt
	}
	if whole, ok := joinStandard(first, lines); ok {
		return whole, NoDoubt
	}
	ahead := *lines
	if next, ok := nextBlock(&ahead, first.cols); ok && next.cols == first.cols && !next.isStandard() {
		rows := min(len(first.lines), len(next.lines))
		if 2*rows < first.cols || rows < first.cols && len(first.lines) != len(next.lines) {
			parted, lines.parted = true, next.lines[0]
		}
	}
	if parted {
		return first, MayBePart
	}
	return first, NoDoubt
}

// startsDoubleSpaced tells a lone row such as "12221" from a title, by a lone row below it.
func startsDoubleSpaced(lines lineReader) bool {
	cells := cellsOf(lines.text)
	if !isRow(cells, plainAlphabet) || !lines.nextFilled() || lines.peek() != "" {
		return false
	}
	below := cellsOf(lines.text)
	return len(below) == len(cells) && isRow(below, plainAlphabet)
}

// nextBlock reads the rows that follow with nothing but blank lines between.
func nextBlock(lines *lineReader, cols int) (block, bool) {
	if !lines.nextFilled() || isComment(lines.text) || startsPosition(lines) || resemblesID(lines.text) || startsKata(lines) || endsKata(lines) {
		return block{}, false
	}
	if cells := cellsOf(lines.text); (len(cells) != cols || !isRow(cells, plainAlphabet)) && !startsPlain(lines) {
		return block{}, false
	}
	return readBlock(lines), true
}

// joinDoubleSpaced takes three or more lone rows at even distances for one board.
func joinDoubleSpaced(whole block, lines *lineReader) (block, bool) {
	end := *lines
	for ahead := end; ; end = ahead {
		next, ok := nextBlock(&ahead, whole.cols)
		rows := len(whole.lines)
		if !ok || len(next.lines) > 1 || rows == 1 && next.cols != whole.cols || rows > 1 && next.lines[0]-end.number != end.number-whole.lines[rows-2] {
			break
		}
		if next.fault == nil && next.cols != whole.cols {
			next.fault = atLine(ahead.number, checkRow(string(next.cells), whole.cols, plainAlphabet))
		}
		if rows > MaxSide {
			// Only the last two rows matter now, for their distance.
			whole.lines[rows-2], whole.lines[rows-1] = end.number, ahead.number
			continue
		}
		whole = whole.with(next)
	}
	if len(whole.lines) > MaxSide {
		whole.fault = atLine(whole.lines[0], tooLarge())
	}
	if len(whole.lines) < 3 {
		return whole, false
	}
	*lines = end
	return whole, true
}

// joinStandard joins blocks that make a standard board with its number of mines.
func joinStandard(whole block, lines *lineReader) (block, bool) {
	const tallest = 16
	if !slices.Contains([]int{8, 9, 16, 30}, whole.cols) {
		return whole, false
	}
	for ahead := *lines; len(whole.lines) < min(whole.cols, tallest); {
		next, ok := nextBlock(&ahead, whole.cols)
		if !ok || next.cols != whole.cols || next.fault != nil {
			break
		}
		if whole = whole.with(next); whole.isStandard() {
			*lines = ahead
			return whole, true
		}
	}
	return whole, false
}

func (b block) with(next block) block {
	return block{b.cols, append(b.cells, next.cells...), append(b.lines, next.lines...), b.padded && next.padded, cmp.Or(b.fault, next.fault)}
}

func (b block) isStandard() bool {
	mines := bytes.Count(b.cells, []byte("*")) + bytes.Count(b.cells, []byte("x"))
	return slices.Contains([][3]int{{8, 8, 10}, {9, 9, 10}, {16, 16, 40}, {16, 30, 99}}, [3]int{len(b.lines), b.cols, mines})
}
