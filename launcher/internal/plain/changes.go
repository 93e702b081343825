package plain

import "github.com/arcade/arcade/games"

// A snapshot remembers a board, to say later what a move changed.
type snapshot struct {
	rows, cols int
	cells      []int32 // row by row, as places in meanings, since a board may be huge
	meanings   []meaning
}

// takeSnapshot returns the empty snapshot unless one is wanted.
func takeSnapshot(grid games.Grid, wanted bool) snapshot {
	if !wanted || !hasCells(grid) {
		return snapshot{}
	}
	shot := snapshot{rows: grid.Rows, cols: grid.Cols, cells: make([]int32, grid.Rows*grid.Cols)}
	places := map[meaning]int32{}
	for i := range shot.cells {
		m := meaningOf(grid.Tile(shot.cell(i)))
		if i > 0 && m == shot.at(i-1) {
			shot.cells[i] = shot.cells[i-1]
			continue
		}
		place, known := places[m]
		if !known {
			place = int32(len(shot.meanings))
			places[m], shot.meanings = place, append(shot.meanings, m)
		}
		shot.cells[i] = place
	}
	return shot
}

func (s snapshot) cell(i int) games.Cell { return games.Cell{Row: i / s.cols, Col: i % s.cols} }

func (s snapshot) at(i int) meaning { return s.meanings[s.cells[i]] }

func (s *session) tellChanges(before, now snapshot) {
	if before.rows != now.rows || before.cols != now.cols {
		s.say("The board has %d rows and %d columns.", now.rows, now.cols)
		return
	}
	var listed []int
	count, first, last := 0, games.Cell{Row: now.rows, Col: now.cols}, games.Cell{}
	for i := range now.cells {
		if now.at(i) == before.at(i) {
			continue
		}
		if count++; count <= mostListed {
			listed = append(listed, i)
		}
		cell := now.cell(i)
		first = games.Cell{Row: min(first.Row, cell.Row), Col: min(first.Col, cell.Col)}
		last = games.Cell{Row: cell.Row, Col: max(last.Col, cell.Col)}
	}
	switch {
	case count > mostListed:
		s.say("%d cells changed, in rows %d to %d and columns %d to %d.", count, first.Row+1, last.Row+1, first.Col+1, last.Col+1)
		return
	case count == 0 && len(now.cells) > 0:
		s.say("No cell changed.")
	}
	for _, i := range listed {
		s.tellCell(now.cell(i), now.at(i))
	}
}
