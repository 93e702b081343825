package formats

import (
	"strconv"
	"strings"

	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

// sheetRow reads a row of a spreadsheet or table, where cells may be empty.
func sheetRow(text string) (line, bool) {
	delimiter := "\t"
	if trimmed := strings.TrimSpace(text); len(trimmed) > 1 && trimmed[0] == '|' && trimmed[len(trimmed)-1] == '|' {
		text = trimmed[1 : len(trimmed)-1]
	}
	for _, other := range []string{"|", ",", ";"} {
		if strings.Count(text, other) >= 7 || isSmallRow(text, other) {
			delimiter = other
		}
	}
	if !strings.Contains(text, delimiter) {
		return line{}, false
	}
	cells, ok := sheetCells(strings.Split(text, delimiter))
	if !ok {
		return line{}, false
	}
	l := line{kind: gridRow, cells: cells}
	filled := strings.ReplaceAll(l.cells, " ", "")
	switch {
	case filled == "" && len(cells) < 9:
		l.kind = blank
	case filled == "":
		l.kind = emptyRow
	case len(filled) == grid.Size:
		l.kind, l.cells = wholePuzzle, filled
	case len(cells) > longestRow && len(filled) > 9:
		l.kind = wholePuzzle
	case !strings.ContainsAny(filled, "0123456789.") && strings.Trim(filled, blanks+rareBlanks) != "":
		l.kind = heading // "A,B,C"
	default:
		l.ragged = delimiter == "\t" && len(cells) < 9 && isGiven(cells[len(cells)-1]) && !strings.ContainsAny(filled, blanks)
	}
	return l, true
}

// isSmallRow knows a row of a 4x4 or 6x6 grid, so that its size can be named.
func isSmallRow(text, delimiter string) bool {
	size := strings.Count(text, delimiter) + 1
	return (size == 4 || size == 6) && delimiter != "|" && strings.Trim(text, delimiter+`" `+"123456"[:size]) == ""
}

// sheetCells reads fields as cells. A word among digits, such as "#REF!", is a
// broken cell; words alone are a title.
func sheetCells(fields []string) (string, bool) {
	cells := make([]byte, len(fields))
	words, digits := 0, 0
	for i, field := range fields {
		cell, ok := fieldCell(field)
		switch {
		case !ok && strings.Trim(strip(field, separators), "123456789"+blanks) == "":
			return "", false // cells with separators, as in "[5" or "3 | 7"
		case !ok:
			cell = unreadable
			words++
		case isGiven(cell):
			digits++
		}
		cells[i] = cell
	}
	return string(cells), words == 0 || len(fields) >= 9 && (digits >= 2 || digits == 1 && cells[0] != unreadable)
}

// fieldCell reads a spreadsheet's field, or a word of a 16x16 grid, as one cell.
func fieldCell(field string) (cell byte, ok bool) {
	field = strings.Trim(field, " \t\"'")
	switch {
	case len(field) < 2:
		return (field + " ")[0], true
	case len(field) == 2 && "10" <= field && field <= "16":
		return 'A' + field[1] - '0', true
	case len(field) == 2 && isDigits(field):
		return unreadable, true
	case len(field) == 2 || !isDigits(field[:1]) || !strings.Contains(".,eE", field[1:2]):
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.Replace(field, ",", ".", 1), 64)
	return field[0], err == nil && number == float64(field[0]-'0') // "5.0"
}
