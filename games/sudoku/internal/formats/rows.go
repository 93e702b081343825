package formats

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

// nextGap returns the end of the paragraph that begins at start.
func nextGap(rows []line, start int) int {
	end := start + 1
	for end < len(rows) && rows[end].gap == 0 {
		end++
	}
	return end
}

// isHeader reports whether the first row is one too many and holds column numbers.
func isHeader(rows []line) bool {
	cells := strings.TrimSpace(rows[0].cells)
	return len(rows)%9 == 1 && (cells == "123456789" || cells == "012345678")
}

func isEmptyRow(l line) bool { return l.kind == emptyRow }

// settleEmptyRows decides which empty rows belong to grids and which are gaps,
// by trying the layouts that people use. It may reuse the slice.
func settleEmptyRows(rows []line) ([]line, error) {
	if !slices.ContainsFunc(rows, isEmptyRow) {
		return rows, nil
	}
	// Dashes are a rule unless other rows use them for empty cells.
	var used [256]bool
	for _, row := range rows {
		for i := 0; i < len(row.cells) && !isEmptyRow(row); i++ {
			used[row.cells[i]] = true
		}
	}
	rows = slices.DeleteFunc(rows, func(l line) bool { return isEmptyRow(l) && l.cells[0] != ' ' && !used[l.cells[0]] })
	first := slices.IndexFunc(rows, func(l line) bool { return !isEmptyRow(l) })
	if first < 0 {
		return nil, nil
	}
	last := len(rows) - 1
	for isEmptyRow(rows[last]) {
		last--
	}
	if onlyBetweenBands(rows) {
		return slices.DeleteFunc(rows, isEmptyRow), nil
	}
	for _, span := range [][]line{rows[first : last+1], rows} {
		if kept, ok := withoutSpacers(span, 9); ok {
			return kept, nil
		}
		if kept, ok := withoutSpacers(span, 3); ok {
			return kept, nil
		}
		if len(span)%9 == 0 {
			return span, nil
		}
	}
	if !slices.ContainsFunc(rows, isEmptyRow) {
		return rows, nil
	}
	return nil, games.Errorf("lines %d to %d: cannot tell which empty rows belong to a grid; write 0 in its empty cells",
		rows[0].number, rows[len(rows)-1].number)
}

// onlyBetweenBands reports whether the other rows make whole grids, with the
// empty ones between their bands.
func onlyBetweenBands(rows []line) bool {
	count := 0
	for _, row := range rows {
		if row.kind != emptyRow {
			count++
		} else if count%3 != 0 {
			return false
		}
	}
	return count%9 == 0
}

// withoutSpacers drops the empty row after every period rows, if that leaves whole grids.
func withoutSpacers(rows []line, period int) (kept []line, ok bool) {
	for i, row := range rows {
		if i%(period+1) < period {
			kept = append(kept, row)
		} else if row.kind != emptyRow {
			return nil, false
		}
	}
	return kept, len(kept)%9 == 0 && len(rows)%(period+1) == period
}

// parseRows reads one grid.
func parseRows(rows []line) (givens grid.Grid, err error) {
	first, last := rows[0].number, rows[len(rows)-1].number
	switch size := len(rows); {
	case size == 1 && (len(rows[0].cells) == 4*4 || len(rows[0].cells) == 6*6):
		return parseCells(rows[0].cells, first)
	case size == 1:
		return givens, games.Errorf("line %d: %d cells make neither a puzzle of 81 nor a grid of nine rows", first, len(rows[0].cells))
	case size != 9 && size > 3 && !slices.ContainsFunc(rows, func(l line) bool { return len(l.cells) != size }):
		return givens, otherSize(first, size)
	case size != 9:
		return givens, games.Errorf("lines %d to %d: a grid has nine rows, not %d", first, last, size)
	}
	cells, err := nineColumns(rows)
	settleMarks(cells[:])
	for i := 0; i < 9 && err == nil; i++ {
		if len(cells[i]) != 9 {
			return givens, games.Errorf("line %d: a row has nine cells, not %d", rows[i].number, len(cells[i]))
		}
		err = fillCells(givens[9*i:], cells[i], rows[i].number)
	}
	return givens, err
}

// nineColumns takes away what stands beside a grid: row labels, and a
// spreadsheet's margins and spacer columns.
func nineColumns(rows []line) (cells [9]string, err error) {
	var packed [9]string
	width, labelled, sparse, allNine := 0, true, false, true
	for i, row := range rows {
		cells[i], packed[i] = row.cells, strings.ReplaceAll(row.cells, " ", "")
		width = max(width, len(row.cells))
		labels := string([]byte{'0' + byte(i), '1' + byte(i), 'A' + byte(i), 'a' + byte(i), "ABCDEFGHJ"[i]})
		labelled = labelled && len(row.cells) == 10 && strings.Contains(labels, row.cells[:1])
		sparse = sparse || strings.Contains(row.cells, " ")
		allNine = allNine && len(packed[i]) == 9
	}
	if allNine && !labelled {
		return packed, nil
	}
	for i, row := range rows {
		switch {
		case labelled:
			cells[i] = row.cells[1:]
		case row.kind == emptyRow && row.cells[0] == ' ':
			cells[i] = strings.Repeat(" ", width)
		case sparse && (row.ragged || len(row.cells) == 1):
			cells[i] += strings.Repeat(" ", max(9, width)-len(row.cells))
		}
	}
	if !sparse || labelled || width <= 9 || slices.ContainsFunc(cells[:], func(row string) bool { return len(row) != width }) {
		return cells, nil
	}
	return cells, dropEmptyColumns(&cells, rows[0].number)
}

// dropEmptyColumns narrows rows of equal width to nine columns.
func dropEmptyColumns(cells *[9]string, number int) error {
	var used []int
	width := len(cells[0])
	for column := range width {
		if slices.ContainsFunc(cells[:], func(row string) bool { return row[column] != ' ' }) {
			used = append(used, column)
		}
	}
	switch {
	case len(used) > 9:
		return games.Errorf("line %d: a row has nine cells, not %d", number, len(used))
	case len(used) == 9:
	case len(used) > 0 && !mayHaveSpacers(used, width) && (used[0] == 0 && used[len(used)-1] < 9 || used[len(used)-1]-used[0] == 8):
		used = []int{used[0]}
		for len(used) < 9 {
			used = append(used, used[0]+len(used))
		}
	default:
		return games.Errorf("line %d: cannot tell which nine of %d columns are the grid; write 0 in its empty cells", number, width)
	}
	for i, row := range cells {
		kept := make([]byte, len(used))
		for j, column := range used {
			kept[j] = row[column]
		}
		cells[i] = string(kept)
	}
	return nil
}

// mayHaveSpacers reports whether the used columns fit a grid with an empty column between its stacks.
func mayHaveSpacers(used []int, width int) bool {
	for left := max(used[len(used)-1]-10, 0); left <= min(used[0], width-11); left++ {
		if !slices.Contains(used, left+3) && !slices.Contains(used, left+7) {
			return true
		}
	}
	return false
}
