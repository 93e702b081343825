package plain

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"github.com/arcade/arcade/games"
)

// mostListed keeps a list of cells short enough to listen to.
const mostListed = 12

// A meaning is what a tile says to somebody who cannot see it.
type meaning struct {
	words, text, ascii, notes string
	wrong                     bool
}

func meaningOf(tile games.Tile) meaning {
	return meaning{tile.Words, tile.Text, tile.ASCII, tile.Notes, tile.Mark == games.Wrong}
}

func (s *session) spell(m meaning) string {
	var parts []string
	if m.words != "" {
		parts = append(parts, s.p.Word(m.words))
	}
	isSign := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	if shown := strings.TrimSpace(m.text); shown != "" && !strings.ContainsFunc(shown, isSign) {
		parts = append(parts, shown)
	}
	spelt := cmp.Or(strings.Join(parts, " "), strings.TrimSpace(m.ascii), strings.TrimSpace(m.text), s.p.Word("blank"))
	if notes := strings.ReplaceAll(m.notes, " ", ""); notes != "" && m.text == "" {
		spelt = s.p.Sprintf("%s with notes %s", spelt, strings.Join(strings.Split(notes, ""), " "))
	}
	if m.wrong {
		spelt = s.p.Sprintf("%s (a mistake)", spelt)
	}
	return spelt
}

func (s *session) tellCell(cell games.Cell, m meaning) {
	s.say("Row %d, column %d: %s", cell.Row+1, cell.Col+1, s.spell(m))
}

func readingOrder(a, b games.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

func cellName(cell games.Cell, lettered bool) string {
	if lettered {
		return string(rune('a'+cell.Col)) + strconv.Itoa(cell.Row+1)
	}
	return cell.String()
}

func (s *session) cellList(cells []games.Cell, lettered bool) string {
	var names []string
	for _, cell := range cells[:min(len(cells), mostListed)] {
		names = append(names, cellName(cell, lettered))
	}
	if len(cells) > mostListed {
		return s.p.Sprintf("%s and %d more", s.list(names), len(cells)-mostListed)
	}
	return s.list(names)
}

var errNoBoard = games.Errorf("this game has no cells to describe")

func pickCell(grid games.Grid, args []string) (games.Cell, error) {
	if !hasCells(grid) {
		return games.Cell{}, errNoBoard
	}
	named := strings.Join(args, " ")
	if grid.Labels == games.Lettered && len(named) > 1 && 'a' <= named[0] && named[0] <= 'z' {
		named = strings.TrimSpace(named[1:]) + " " + strconv.Itoa(int(named[0]-'a')+1)
	}
	return games.ParseCell(named, grid.Rows, grid.Cols)
}

func (s *session) look(canvas *games.Canvas, args []string) error {
	if len(canvas.Piles) > 0 {
		return s.lookAtPile(canvas.Piles, strings.Join(args, " "))
	}
	cell, err := pickCell(canvas.Grid, args)
	if err == nil {
		s.tellCell(cell, meaningOf(canvas.Grid.Tile(cell)))
	}
	return err
}

func (s *session) near(canvas *games.Canvas, args []string) error {
	grid := canvas.Grid
	centre, err := pickCell(grid, args)
	if err != nil {
		return err
	}
	s.tellCell(centre, meaningOf(grid.Tile(centre)))
	directions := [3][3]string{
		{s.p.Word("above left"), s.p.Word("above"), s.p.Word("above right")},
		{s.p.Word("to the left"), "", s.p.Word("to the right")},
		{s.p.Word("below left"), s.p.Word("below"), s.p.Word("below right")},
	}
	for row := max(centre.Row-1, 0); row < min(centre.Row+2, grid.Rows); row++ {
		for col := max(centre.Col-1, 0); col < min(centre.Col+2, grid.Cols); col++ {
			if cell := (games.Cell{Row: row, Col: col}); cell != centre {
				s.say("  %s, %s: %s", directions[row-centre.Row+1][col-centre.Col+1], cellName(cell, isLettered(grid)), s.spell(meaningOf(grid.Tile(cell))))
			}
		}
	}
	return nil
}

func (s *session) row(canvas *games.Canvas, args []string) error {
	grid := canvas.Grid
	row, ok := place(strings.Join(args, " "), grid.Rows)
	switch {
	case !hasCells(grid):
		return errNoBoard
	case !ok:
		return games.Errorf("name a row from 1 to %d, as in row 1", grid.Rows)
	}
	s.say("Row %d: %s", row+1, s.runs(grid.Cols, func(col int) games.Tile { return grid.Tile(games.Cell{Row: row, Col: col}) }))
	s.tellClues(grid.RowClues, row)
	return nil
}

func (s *session) column(canvas *games.Canvas, args []string) error {
	if len(canvas.Piles) > 0 {
		return s.look(canvas, args)
	}
	grid := canvas.Grid
	col, ok := place(strings.Join(args, " "), grid.Cols)
	switch {
	case !hasCells(grid):
		return errNoBoard
	case !ok:
		return games.Errorf("name a column from 1 to %d, as in column 1", grid.Cols)
	}
	s.say("Column %d: %s", col+1, s.runs(grid.Rows, func(row int) games.Tile { return grid.Tile(games.Cell{Row: row, Col: col}) }))
	s.tellClues(grid.ColClues, col)
	return nil
}

// runs reads out a line of tiles, with like neighbours taken together.
func (s *session) runs(length int, tile func(int) games.Tile) string {
	var parts []string
	for start, end := 0, 0; start < length; start = end {
		m := meaningOf(tile(start))
		for end = start + 1; end < length && meaningOf(tile(end)) == m; {
			end++
		}
		if end == start+1 {
			parts = append(parts, s.p.Sprintf("%d is %s", end, s.spell(m)))
		} else {
			parts = append(parts, s.p.Sprintf("%d to %d are %s", start+1, end, s.spell(m)))
		}
	}
	return s.list(parts)
}

func (s *session) tellClues(clues func(int) []games.Span, index int) {
	if clues == nil {
		return
	}
	spans := clues(index)
	texts := s.spanTexts(spans)
	for i, span := range spans {
		switch span.Mark {
		case games.Faint:
			texts[i] = s.p.Sprintf("%s (done)", texts[i])
		case games.Wrong:
			texts[i] = s.p.Sprintf("%s (broken)", texts[i])
		}
	}
	s.say("Clues: %s", s.list(texts))
}
