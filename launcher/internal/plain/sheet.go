package plain

import (
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/text"
)

const letters = 26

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
	if h.stacked || h.grid.Labels != games.Numbered {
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
	if h.grid.Labels == games.Unlabelled {
		label = ""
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
	labels := make([][]string, h.cols.length())
	for i := range labels {
		switch col := h.cols.start + i; {
		case h.grid.Labels == games.Unlabelled:
		case isLettered(h.grid):
			labels[i] = []string{string(rune('a' + col))}
		case h.stacked || h.grid.Labels == games.Lettered:
			labels[i] = strings.Split(strconv.Itoa(col+1), "")
		default:
			labels[i] = []string{strconv.Itoa(col + 1)}
		}
	}
	h.printAbove(out, labels)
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
