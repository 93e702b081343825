package plain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/text"
)

// printCanvas prints a position. It calls the game, so it runs inside Draw.
func (s *session) printCanvas(canvas *games.Canvas, v view) {
	s.printCounters(canvas.Counters)
	if grid := canvas.Grid; hasCells(grid) {
		var wrong []games.Cell
		s.printGrid(grid, v, func(cell games.Cell) string { return symbolOf(grid.Tile(cell)) }, func(cell games.Cell) {
			if grid.Tile(cell).Mark == games.Wrong {
				wrong = append(wrong, cell)
			}
		})
		if len(wrong) > 0 {
			s.say("Wrong: %s", s.cellList(wrong, isLettered(grid)))
		}
		// The board has no room for pencil marks, so those just made are read out.
		if cell := v.focus; cell != nil && cell.Row < grid.Rows && cell.Col < grid.Cols {
			if tile := grid.Tile(*cell); tile.Text == "" && strings.TrimSpace(tile.Notes) != "" {
				s.tellCell(*cell, meaningOf(tile))
			}
		}
	}
	s.printPiles(canvas.Piles)
	for _, inset := range canvas.Insets {
		s.printInset(inset)
	}
	s.printRemarks(canvas)
}

func symbolOf(tile games.Tile) string { return cmp.Or(tile.ASCII, tile.Text, ".") }

// isButton tells a tile that only stands for a key with a name, such as Enter.
func isButton(tile games.Tile) bool { return utf8.RuneCountInString(tile.Key) > 1 }

// printInset prints a small grid, with one blank line for any rows that hold nothing.
func (s *session) printInset(inset games.Inset) {
	var rows []string
	gap := false
	for row := 0; row < inset.Grid.Rows && hasCells(inset.Grid); row++ {
		var symbols []string
		for col := range inset.Grid.Cols {
			tile := inset.Grid.Tile(games.Cell{Row: row, Col: col})
			if !isButton(tile) {
				symbols = append(symbols, cmp.Or(tile.ASCII, tile.Text, " "))
			}
		}
		line := strings.Join(symbols, " ")
		if strings.TrimSpace(line) == "" {
			gap = len(rows) > 0
			continue
		}
		if gap {
			rows = append(rows, "")
		}
		rows, gap = append(rows, line), false
	}
	if inset.Title != "" && len(rows) > 0 {
		s.say("%s:", s.p.Word(inset.Title))
	}
	s.out.indented(rows)
}

func hasCells(grid games.Grid) bool { return grid.Rows > 0 && grid.Cols > 0 && grid.Tile != nil }

func isLettered(grid games.Grid) bool { return grid.Labels == games.Lettered && grid.Cols <= letters }

func (s *session) printCounters(figures []games.Figure) {
	parts := make([]string, len(figures))
	for i, figure := range figures {
		parts[i] = s.p.Word(figure.Label) + " " + figure.Value
	}
	if len(parts) > 0 {
		s.out.line(strings.Join(parts, "   "))
	}
}

// printRemarks prints the panel and the notice.
func (s *session) printRemarks(canvas *games.Canvas) {
	s.printSpans(canvas.Panel)
	s.tell(canvas.Notice)
}

// printSpans leaves out a line of buttons, unless it has words of its own.
func (s *session) printSpans(lines [][]games.Span) {
	for _, spans := range lines {
		buttons := slices.ContainsFunc(spans, func(span games.Span) bool { return span.Move != "" })
		worded := slices.ContainsFunc(spans, func(span games.Span) bool { return span.Words.Format != "" })
		if line := strings.Join(s.spanTexts(spans), ""); (worded || !buttons) && strings.TrimSpace(line) != "" {
			s.out.line(line)
		}
	}
}

func (s *session) spanTexts(spans []games.Span) []string {
	texts := make([]string, len(spans))
	for i, span := range spans {
		if span.Words.Format != "" {
			span.Text = span.Words
		}
		texts[i] = text.Clean(s.p.Text(span.Text))
	}
	return texts
}

// printGrid prints the part of a grid that is in view, and then visits its cells.
func (s *session) printGrid(grid games.Grid, v view, symbol func(games.Cell) string, visit func(games.Cell)) {
	rows, cols := v.window(grid)
	sheet := s.layOut(grid, rows, cols, symbol)
	if room := s.out.width() - 1; room > 0 && !v.whole {
		// On a terminal a row that wraps is unreadable. Stacking the digits of the
		// column numbers may avoid that, and otherwise fewer columns do.
		sheet.stacked = sheet.lineWidth() > room && sheet.width < len(strconv.Itoa(cols.end))
		if excess := sheet.lineWidth() - room; excess > 0 {
			fewer := cols.length() - (excess+sheet.cellWidth())/(sheet.cellWidth()+1)
			cols = around(v.centre(grid).Col, max(fewer, 1), grid.Cols)
			stacked := sheet.stacked
			sheet = s.layOut(grid, rows, cols, symbol)
			sheet.stacked = stacked
		}
	}
	sheet.print(s.out)
	if rows.length() < grid.Rows || cols.length() < grid.Cols {
		s.say("Rows %d-%d of %d, columns %d-%d of %d. More: board ROW COL, board all",
			rows.start+1, rows.end, grid.Rows, cols.start+1, cols.end, grid.Cols)
	}
	for row := rows.start; row < rows.end && visit != nil; row++ {
		for col := cols.start; col < cols.end; col++ {
			visit(games.Cell{Row: row, Col: col})
		}
	}
}
