package plain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/text"
)

// printCanvas prints a position. It calls the game, so it runs inside Draw.
func (s *session) printCanvas(canvas *games.Canvas, v view) {
	s.printCounters(canvas.Counters)
	if grid := canvas.Grid; hasCells(grid) {
		var wrong []games.Cell
		s.printGrid(grid, v, func(cell games.Cell) string {
			tile := grid.Tile(cell)
			return cmp.Or(tile.ASCII, tile.Text, ".")
		}, func(cell games.Cell) {
			if grid.Tile(cell).Mark == games.Wrong {
				wrong = append(wrong, cell)
			}
		})
		if len(wrong) > 0 {
			s.say("Wrong: %s", s.cellList(wrong))
		}
		// The board has no room for pencil marks, so those just made are read out.
		if cell := v.focus; cell != nil && cell.Row < grid.Rows && cell.Col < grid.Cols {
			if tile := grid.Tile(*cell); tile.Text == "" && strings.TrimSpace(tile.Notes) != "" {
				s.tellCell(*cell, meaningOf(tile))
			}
		}
	}
	s.printRemarks(canvas)
}

func hasCells(grid games.Grid) bool { return grid.Rows > 0 && grid.Cols > 0 && grid.Tile != nil }

func (s *session) printCounters(figures []games.Figure) {
	parts := make([]string, len(figures))
	for i, figure := range figures {
		parts[i] = s.p.Word(figure.Label) + " " + figure.Value
	}
	if len(parts) > 0 {
		s.out.line(strings.Join(parts, "   "))
	}
}

// printRemarks prints the panel, less its buttons, and the notice.
func (s *session) printRemarks(canvas *games.Canvas) {
	for _, spans := range canvas.Panel {
		if !slices.ContainsFunc(spans, func(span games.Span) bool { return span.Move != "" }) {
			if line := strings.Join(s.spanTexts(spans), ""); strings.TrimSpace(line) != "" {
				s.out.line(line)
			}
		}
	}
	if canvas.Notice.Format != "" {
		s.out.line(s.p.Text(canvas.Notice))
	}
}

func (s *session) spanTexts(spans []games.Span) []string {
	texts := make([]string, len(spans))
	for i, span := range spans {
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

// A sheet is part of a grid, worded and ready to line up.
type sheet struct {
	grid       games.Grid
	rows, cols stretch

	symbols   []string // row by row
	rowClues  []string
	colClues  [][]string
	width     int // of the widest symbol or column clue
	clueWidth int // of the longest row's clues
	stacked   bool
}

func (s *session) layOut(grid games.Grid, rows, cols stretch, symbol func(games.Cell) string) *sheet {
	h := &sheet{grid: grid, rows: rows, cols: cols, symbols: make([]string, 0, rows.length()*cols.length())}
	for row := rows.start; row < rows.end; row++ {
		for col := cols.start; col < cols.end; col++ {
			shown := text.Clean(symbol(games.Cell{Row: row, Col: col}))
			h.symbols, h.width = append(h.symbols, shown), max(h.width, text.Width(shown))
		}
		if grid.RowClues != nil {
			clues := strings.Join(s.spanTexts(grid.RowClues(row)), " ")
			h.rowClues, h.clueWidth = append(h.rowClues, clues), max(h.clueWidth, text.Width(clues))
		}
	}
	for col := cols.start; col < cols.end && grid.ColClues != nil; col++ {
		clues := s.spanTexts(grid.ColClues(col))
		h.colClues = append(h.colClues, clues)
		for _, clue := range clues {
			h.width = max(h.width, text.Width(clue))
		}
	}
	return h
}

func (h *sheet) cellWidth() int {
	if h.stacked {
		return h.width
	}
	return max(h.width, len(strconv.Itoa(h.cols.end)))
}

func (h *sheet) lineWidth() int {
	return len(h.line("", "", " ", "|", func(int) string { return "" }))
}

// line joins a row's margin and cells, with a bar between blocks.
func (h *sheet) line(clues, label, fill, bar string, cell func(i int) string) string {
	var line strings.Builder
	put := func(content string, width int) {
		for range width - text.Width(content) {
			line.WriteString(fill)
		}
		line.WriteString(content)
	}
	if h.rowClues != nil {
		put(clues, h.clueWidth)
		line.WriteString(fill + bar + fill)
	}
	put(label, len(strconv.Itoa(h.rows.end)))
	line.WriteString(fill)
	width := h.cellWidth()
	for i := range h.cols.length() {
		if i > 0 && startsBlock(h.cols.start+i, h.grid.BlockCols) {
			line.WriteString(fill + bar)
		}
		put(cell(i), 1+width)
	}
	return line.String()
}

func startsBlock(index, block int) bool { return block > 0 && index%block == 0 }

func (h *sheet) print(out *output) {
	rule := h.line("", "", "-", "+", func(int) string { return "" })
	h.printAbove(out, h.colClues)
	if h.colClues != nil {
		out.line(rule)
	}
	numbers := make([][]string, h.cols.length())
	for i := range numbers {
		if numbers[i] = []string{strconv.Itoa(h.cols.start + i + 1)}; h.stacked {
			numbers[i] = strings.Split(numbers[i][0], "")
		}
	}
	h.printAbove(out, numbers)
	for i := range h.rows.length() {
		if i > 0 && startsBlock(h.rows.start+i, h.grid.BlockRows) {
			out.line(rule)
		}
		clues, symbols := "", h.symbols[i*h.cols.length():]
		if h.rowClues != nil {
			clues = h.rowClues[i]
		}
		out.line(h.line(clues, strconv.Itoa(h.rows.start+i+1), " ", "|", func(i int) string { return symbols[i] }))
	}
}

// printAbove prints a stack of texts over each column, their ends level.
func (h *sheet) printAbove(out *output, stacks [][]string) {
	height := 0
	for _, stack := range stacks {
		height = max(height, len(stack))
	}
	for fromEnd := height; fromEnd > 0; fromEnd-- {
		out.line(h.line("", "", " ", " ", func(i int) string {
			if fromEnd > len(stacks[i]) {
				return ""
			}
			return stacks[i][len(stacks[i])-fromEnd]
		}))
	}
}
