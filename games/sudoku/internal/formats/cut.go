package formats

import "slices"

// What speaks against a way of cutting rows into grids. A grid never costs as
// much as the two broken pieces that it could be cut into.
const (
	clashCost  = 2 // a digit twice in a column
	brokenCost = 3 // a piece that has not nine rows
	worstCost  = 5 // a grid with many clashes, or with gaps that suggest another cut
	noCut      = 1 << 30
)

// cutGrids cuts a run of rows into grids. A grid that lacks a row or a band is
// reported, and does not borrow one from the next. Where gaps and clashes leave
// it open which grid that is, those in doubt make one broken piece.
func cutGrids(rows []line, yield func([]line, error) bool) {
	if len(rows) > 1 && isHeader(rows) {
		rows = rows[1:]
	}
	rows, err := settleEmptyRows(rows)
	if err != nil {
		yield(nil, err)
		return
	}
	next := func(start int) int { return start + 9 }
	if !plainlyWhole(rows) {
		next = newCutter(rows).certainEnd
	}
	for start, end := 0, 0; start < len(rows); start = end {
		if end = next(start); !yield(rows[start:end], nil) {
			return
		}
	}
}

// plainlyWhole reports whether the rows make sound grids, and not by two faults that cancel.
func plainlyWhole(rows []line) bool {
	for start, end := 0, 0; start < len(rows) && len(rows) > 9; start = end {
		if end = nextGap(rows, start); end-start == 8 || end-start == 10 {
			return false
		}
	}
	for group := range slices.Chunk(rows, 9) {
		if len(group) < 9 || clashes(group) > 0 {
			return false
		}
	}
	return true
}

func clashes(rows []line) (count int) {
	var columns [16]uint16 // a bit for each digit
	for _, row := range rows {
		for column, cell := range []byte(row.cells[:min(len(row.cells), len(columns))]) {
			if isGiven(cell) {
				count += int(columns[column] >> (cell - '0') & 1)
				columns[column] |= 1 << (cell - '0')
			}
		}
	}
	return count
}

func gridCost(rows []line, start int) int {
	end := start + 9
	widerThanEnd := func(row line) bool { return end < len(rows) && row.gap > rows[end].gap }
	if rows[start+3].gap != rows[start+6].gap || slices.ContainsFunc(rows[start+1:end], widerThanEnd) {
		return worstCost
	}
	return min(clashCost*clashes(rows[start:end]), worstCost)
}

// A cutter knows, for each row, the cheapest ways to cut the rows from there on.
type cutter struct {
	// The ends of the first piece, if what is broken comes as early or as late as it can.
	early, late []int
}

func newCutter(rows []line) cutter {
	c := cutter{early: make([]int, len(rows)), late: make([]int, len(rows))}
	least := make([]int, len(rows)+1)
	for start := range slices.Backward(rows) {
		least[start] = noCut
		if start == 0 || rows[start].gap > 0 {
			// A broken piece is a paragraph, or several that have at most a row too many.
			first := nextGap(rows, start)
			for end := first; end == first || end <= min(start+10, len(rows)); end = nextGap(rows, end) {
				cost := brokenCost + least[end]
				strayLine := end-start == 10 && end != first && (first == start+1 || rows[end-1].gap > 0)
				if (end-start)%9 == 0 || strayLine || cost > least[start] {
					continue
				}
				if cost < least[start] {
					least[start], c.early[start] = cost, end
				}
				c.late[start] = end
			}
		}
		if end := start + 9; end <= len(rows) {
			cost := gridCost(rows, start) + least[end]
			if cost < least[start] {
				least[start], c.early[start] = cost, end
			}
			if cost == least[start] {
				c.late[start] = end
			}
		}
	}
	return c
}

// certainEnd returns the first cut after start on which both ways agree.
func (c cutter) certainEnd(start int) int {
	early, late := c.early[start], c.late[start]
	for early != late {
		if early < late {
			early = c.early[early]
		} else {
			late = c.late[late]
		}
	}
	return early
}
