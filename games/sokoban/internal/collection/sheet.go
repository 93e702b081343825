package collection

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games/sokoban/internal/board"
)

// longestSheetRow leaves room for quotes and a margin around the widest board.
const longestSheetRow = 8 * board.MaxSide

// sheetRow reads a spreadsheet's row that has a cell of the board in each field.
func sheetRow(text, delimiter string) (row string, ok bool) {
	if len(text) > longestSheetRow || strings.Count(text, delimiter) < 2 {
		return "", false
	}
	var cells []byte
	for field := range strings.SplitSeq(text, delimiter) {
		if field = strings.Trim(field, "\" \t"); len(field) > 1 || !only(field, board.Chars) {
			return "", false
		}
		cells = append(cells, (field + " ")[0])
	}
	return string(cells), true
}

// fromSheet undoes what saving as CSV does to a line, whether the board has a
// field for each cell or one for each row.
func fromSheet(text string) string {
	if len(text) > longestSheetRow || !strings.ContainsAny(text, `,;"`) {
		return text
	}
	for _, delimiter := range [...]string{",", ";"} {
		if row, ok := sheetRow(text, delimiter); ok && (strings.Contains(row, "#") || only(row, " ")) {
			return row
		}
	}
	if row := strings.Trim(strings.TrimRight(text, ",; \t"), `"`); isRow(strings.TrimSpace(row)) {
		return row
	}
	if strings.HasSuffix(text, ",,") || strings.HasSuffix(text, ";;") {
		return strings.TrimRight(text, ",;")
	}
	return text
}

// fromPastedSheet reads a board with tabs between its cells. One row cannot
// show that, since tabs may also stand for floor.
func fromPastedSheet(lines []line) []line {
	if !strings.Contains(lines[0].text, "\t") {
		return lines
	}
	rows := slices.Clone(lines)
	for i := range rows {
		var ok bool
		if rows[i].text, ok = sheetRow(rows[i].text, "\t"); !ok {
			return lines
		}
	}
	return rows
}
