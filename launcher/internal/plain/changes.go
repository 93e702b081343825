package plain

import "github.com/arcade/arcade/games"

// A snapshot remembers a board, to say later what a move changed.
type snapshot struct {
	rows, cols int
	cells      []int32 // row by row, as places in meanings, since a board may be huge
	meanings   []meaning
	places     map[meaning]int32
}

// next takes a snapshot whose cells can be compared with those of s.
func (s snapshot) next(grid games.Grid) snapshot {
	if !hasCells(grid) {
		return snapshot{}
	}
	s.rows, s.cols, s.cells = grid.Rows, grid.Cols, make([]int32, 0, grid.Rows*grid.Cols)
	if s.places == nil {
		s.places = map[meaning]int32{}
	}
	place := int32(-1)
	for row := range s.rows {
		for col := range s.cols {
			if m := meaningOf(grid.Tile(games.Cell{Row: row, Col: col})); place < 0 || m != s.meanings[place] {
				var known bool
				if place, known = s.places[m]; !known {
					place = int32(len(s.meanings))
					s.places[m], s.meanings = place, append(s.meanings, m)
				}
			}
			s.cells = append(s.cells, place)
		}
	}
	return s
}

func (s snapshot) cell(i int) games.Cell { return games.Cell{Row: i / s.cols, Col: i % s.cols} }

func (s *session) tellChanges(before, now snapshot) {
	if before.rows != now.rows || before.cols != now.cols {
		s.say("The board has %d rows and %d columns.", now.rows, now.cols)
		return
	}
	var listed []int
	count, first, last := 0, games.Cell{Row: now.rows, Col: now.cols}, games.Cell{}
	for i := range now.cells {
		if now.cells[i] == before.cells[i] {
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
		s.tellCell(now.cell(i), now.meanings[now.cells[i]])
	}
}
