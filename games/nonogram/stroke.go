package nonogram

import (
	"iter"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

// A stroke is a drag in progress. It turns one value into another along the
// row or column of its first cell, and leaves other marks as they are.
type stroke struct {
	from, pointer games.Cell
	over, value   puzzle.Cell
	painted       []games.Cell
}

// newStroke carries on a change of one cell: marks go onto undecided cells
// only, and erasing takes only the kind of mark that it began with.
func newStroke(from games.Cell, was, value puzzle.Cell) *stroke {
	if value != puzzle.Unknown {
		was = puzzle.Unknown
	}
	return &stroke{from: from, pointer: from, over: was, value: value}
}

// paint moves the far end of a drag. Cells that it no longer covers go back to
// what they were, so that a slip of the hand leaves no trace.
func (s *state) paint(where string) error {
	from, pointer, isRange, err := s.parseEnds(where)
	if err != nil {
		return err
	}
	if !isRange {
		return games.Errorf("paint goes from one cell to another, as in paint 3 2 3 7")
	}
	if s.stroke == nil || s.stroke.from != from {
		value := s.at(from)
		if value == puzzle.Unknown {
			value = puzzle.Filled
		}
		s.stroke = newStroke(from, puzzle.Unknown, value)
	}
	k := s.stroke
	// The keyboard can begin a second stroke from the same cell with no move in
	// between. That shows as a pointer which leaps back beside the start.
	if steps(from, pointer) == 1 && steps(k.pointer, pointer) >= steps(k.pointer, from) {
		k.painted = nil
	}
	for _, cell := range k.painted {
		s.set(cell, k.over)
	}
	k.pointer, k.painted = pointer, nil
	end := games.Cell{Row: from.Row, Col: pointer.Col}
	if gap(from.Row, pointer.Row) > gap(from.Col, pointer.Col) {
		end = games.Cell{Row: pointer.Row, Col: from.Col}
	}
	for cell := range between(from, end) {
		if s.at(cell) == k.over {
			s.set(cell, k.value)
			k.painted = append(k.painted, cell)
		}
	}
	return nil
}

func gap(a, b int) int { return max(a-b, b-a) }

func steps(a, b games.Cell) int { return gap(a.Row, b.Row) + gap(a.Col, b.Col) }

// between yields the rectangle of cells that has these corners.
func between(a, b games.Cell) iter.Seq[games.Cell] {
	return func(yield func(games.Cell) bool) {
		for row := min(a.Row, b.Row); row <= max(a.Row, b.Row); row++ {
			for col := min(a.Col, b.Col); col <= max(a.Col, b.Col); col++ {
				if !yield(games.Cell{Row: row, Col: col}) {
					return
				}
			}
		}
	}
}

// parseEnds reads two cells, or one that is both ends.
func (s *state) parseEnds(text string) (from, to games.Cell, isRange bool, err error) {
	first, second := text, text
	if words := strings.SplitN(text, " ", 5); len(words) == 4 {
		first, second, isRange = words[0]+" "+words[1], words[2]+" "+words[3], true
	}
	if from, err = games.ParseCell(first, s.grid.Rows, s.grid.Cols); err == nil {
		to, err = games.ParseCell(second, s.grid.Rows, s.grid.Cols)
	}
	return from, to, isRange, err
}
