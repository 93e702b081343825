package plain

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
)

// A snapshot remembers a position, to say later what a move changed.
type snapshot struct {
	rows, cols int
	cells      []int32  // row by row, as places in the glossary, since a board may be huge
	parts      []string // each pile and inset, in words
}

// A glossary numbers the meanings that a round's tiles have had.
type glossary struct {
	meanings []meaning
	places   map[meaning]int32
}

func (g *glossary) place(m meaning) int32 {
	place, known := g.places[m]
	if !known {
		place = int32(len(g.meanings))
		g.places[m], g.meanings = place, append(g.meanings, m)
	}
	return place
}

func (t *table) snapshot(canvas *games.Canvas) (s snapshot) {
	for _, pile := range canvas.Piles {
		s.parts = append(s.parts, t.spellPile(pile))
	}
	for _, inset := range canvas.Insets {
		s.parts = append(s.parts, t.spellInset(inset))
	}
	grid := canvas.Grid
	if !hasCells(grid) {
		return s
	}
	s.rows, s.cols, s.cells = grid.Rows, grid.Cols, make([]int32, 0, grid.Rows*grid.Cols)
	place := int32(-1)
	for row := range s.rows {
		for col := range s.cols {
			if m := meaningOf(grid.Tile(games.Cell{Row: row, Col: col})); place < 0 || m != t.glossary.meanings[place] {
				place = t.glossary.place(m)
			}
			s.cells = append(s.cells, place)
		}
	}
	return s
}

// spellInset reads out the tiles that show something. Keys that are alike but for
// their letters go together, as in "absent A C R".
func (s *session) spellInset(inset games.Inset) string {
	var tiles []string
	places := map[string]int{} // of keys in tiles, by their words
	for i := 0; hasCells(inset.Grid) && i < inset.Grid.Rows*inset.Grid.Cols; i++ {
		tile := inset.Grid.Tile(games.Cell{Row: i / inset.Grid.Cols, Col: i % inset.Grid.Cols})
		place, met := places[tile.Words]
		switch {
		case isButton(tile) || strings.TrimSpace(tile.ASCII+tile.Text) == "":
		case tile.Key != "" && met:
			tiles[place] += " " + tile.Text
		default:
			places[tile.Words] = len(tiles)
			tiles = append(tiles, s.spell(meaningOf(tile)))
		}
	}
	if inset.Title == "" || len(tiles) == 0 {
		return s.list(slices.Compact(tiles))
	}
	return s.p.Sprintf("%s: %s", s.p.Word(inset.Title), s.list(slices.Compact(tiles)))
}

func (s snapshot) cell(i int) games.Cell { return games.Cell{Row: i / s.cols, Col: i % s.cols} }

func (t *table) tellChanges(before, now snapshot) {
	t.tellChangedCells(before, now)
	for i, part := range now.parts {
		if part != "" && (i >= len(before.parts) || part != before.parts[i]) {
			t.out.line(part)
		}
	}
}

func (t *table) tellChangedCells(before, now snapshot) {
	if before.rows != now.rows || before.cols != now.cols {
		t.say("The board has %d rows and %d columns.", now.rows, now.cols)
		return
	}
	var listed []int
	count, first, last := 0, games.Cell{Row: now.rows, Col: now.cols}, games.Cell{}
	for i := range now.cells {
		if now.cells[i] == before.cells[i] {
			continue
		}
		count++
		if count <= mostListed {
			listed = append(listed, i)
		}
		cell := now.cell(i)
		first = games.Cell{Row: min(first.Row, cell.Row), Col: min(first.Col, cell.Col)}
		last = games.Cell{Row: cell.Row, Col: max(last.Col, cell.Col)}
	}
	switch {
	case count > mostListed:
		t.say("%d cells changed, in rows %d to %d and columns %d to %d.", count, first.Row+1, last.Row+1, first.Col+1, last.Col+1)
		return
	case count == 0 && len(now.cells) > 0:
		t.say("No cell changed.")
	}
	for _, i := range listed {
		t.tellCell(now.cell(i), t.glossary.meanings[now.cells[i]])
	}
}
