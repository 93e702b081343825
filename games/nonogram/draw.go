package nonogram

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
	"github.com/arcade/arcade/games/nonogram/internal/solver"
)

const blockSide = 5

func (s *state) Draw(canvas *games.Canvas) {
	canvas.Grid = games.Grid{Rows: s.grid.Rows, Cols: s.grid.Cols, BlockRows: blockSide, BlockCols: blockSide, Tile: s.tile}
	phase := s.Status().Phase
	if phase == games.Dealing {
		return
	}
	filled := 0
	for _, cell := range s.grid.Cells {
		if cell == puzzle.Filled {
			filled++
		}
	}
	total, _ := s.puzzle.Totals()
	canvas.Counters = []games.Figure{{Label: "Filled", Value: fmt.Sprintf("%d/%d", filled, total)}}

	cursor := games.Cell{Row: -1, Col: -1}
	if canvas.Cursor != nil && phase == games.Playing {
		cursor = *canvas.Cursor
		// Filled cells run together on the screen, so they are counted for the player.
		if s.at(cursor) == puzzle.Filled {
			across := runAt(s.grid.AppendLine(nil, cursor.Row), cursor.Col)
			down := runAt(s.grid.AppendLine(nil, s.grid.Rows+cursor.Col), cursor.Row)
			canvas.Counters = slices.Insert(canvas.Counters, 0,
				games.Figure{Label: "Across", Value: strconv.Itoa(across)}, games.Figure{Label: "Down", Value: strconv.Itoa(down)})
		}
	}
	canvas.Grid.RowClues = func(row int) []games.Span { return s.clueSpans(row, row == cursor.Row) }
	canvas.Grid.ColClues = func(col int) []games.Span { return s.clueSpans(s.grid.Rows+col, col == cursor.Col) }
	if phase == games.Won {
		s.reveal(canvas)
	}
}

// runAt returns the length of the run that holds a filled cell.
func runAt(cells []puzzle.Cell, at int) int {
	for at > 0 && cells[at-1] == puzzle.Filled {
		at--
	}
	return puzzle.ClueOf(cells[at:])[0]
}

func (s *state) tile(cell games.Cell) games.Tile {
	switch s.at(cell) {
	case puzzle.Filled:
		return games.Tile{Role: games.Solid, ASCII: "#", Words: "filled"}
	case puzzle.Empty:
		return games.Tile{Text: "×", ASCII: "x", Ink: games.Gray, Words: "crossed"}
	}
	return games.Tile{Role: games.Covered, Words: "undecided", Undecided: true}
}

// reveal shows the finished picture in colour, with no crosses or block lines.
func (s *state) reveal(canvas *games.Canvas) {
	color := games.Teal
	if named, ok := recognize(s.grid); ok {
		color = named.color
	}
	canvas.Grid.BlockRows, canvas.Grid.BlockCols = 0, 0
	canvas.Grid.Tile = func(cell games.Cell) games.Tile {
		if s.at(cell) == puzzle.Filled {
			return games.Tile{Role: games.Solid, Fill: color, ASCII: "#", Words: "filled"}
		}
		return games.Tile{Role: games.Blank, Words: "empty"}
	}
}

// clueSpans dims the numbers that are done with, and flags a clue that its own
// line can no longer meet.
func (s *state) clueSpans(line int, atCursor bool) []games.Span {
	clue, cells := s.puzzle.Clues[line], s.grid.AppendLine(nil, line)
	var mark games.Mark
	var first, last int
	switch {
	case s.met[line]:
		mark = games.Faint
	case !new(solver.Liner).Settle(clue, slices.Clone(cells)):
		mark = games.Wrong
	default:
		if atCursor {
			mark = games.Related
		}
		first = closedRuns(cells)
		slices.Reverse(cells)
		last = closedRuns(cells)
	}
	if len(clue) == 0 {
		clue = puzzle.Clue{0}
	}
	spans := make([]games.Span, len(clue))
	for i, run := range clue {
		spans[i] = games.Span{Text: games.Textf("%d", run), Mark: mark}
		if i < first || i >= len(clue)-last {
			spans[i].Mark = games.Faint
		}
	}
	return spans
}

// closedRuns counts the runs that are crossed off before the first undecided cell.
func closedRuns(cells []puzzle.Cell) int {
	count := 0
	for i := 0; i < len(cells) && cells[i] != puzzle.Unknown; i++ {
		if i > 0 && cells[i] == puzzle.Empty && cells[i-1] == puzzle.Filled {
			count++
		}
	}
	return count
}
