package nonogram

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

// A state knows the clues and the player's marks. It holds no picture, so any
// grid that meets the clues wins.
type state struct {
	subject string
	puzzle  puzzle.Puzzle
	grid    puzzle.Grid // Empty is a cross
	met     []bool      // for each line, whether it meets its clue
	stroke  *stroke

	everFilled []bool // for each cell
}

func (s *state) Status() games.Status {
	switch {
	case s.met == nil:
		return games.Status{Phase: games.Dealing}
	case slices.Contains(s.met, false):
		return games.Status{Phase: games.Playing}
	}
	return s.win()
}

func (s *state) Play(move string) error {
	verb, rest, _ := strings.Cut(move, " ")
	switch phase := s.Status().Phase; {
	case phase == games.Dealing:
		return s.setClues(move)
	case phase.Over():
		return games.Errorf("the round is over")
	case verb == "fill" || verb == "f":
		return s.mark(rest, puzzle.Filled)
	case verb == "cross" || verb == "x":
		return s.mark(rest, puzzle.Empty)
	case verb == "erase":
		return s.mark(rest, puzzle.Unknown)
	case verb == "paint":
		return s.paint(rest)
	}
	return games.UnknownMove(move)
}

func (s *state) setClues(move string) error {
	p, err := parseDeal(move, s.grid.Size)
	if err != nil {
		return err
	}
	s.puzzle, s.met = p, make([]bool, len(p.Clues))
	for line, clue := range p.Clues {
		s.met[line] = len(clue) == 0
	}
	return nil
}

// mark gives a value to the cells between two corners. A single cell that has
// the value already is erased.
func (s *state) mark(where string, value puzzle.Cell) error {
	from, to, isRange, err := s.parseEnds(where)
	if err != nil {
		return err
	}
	s.stroke = nil
	if !isRange {
		was := s.at(from)
		if was == value {
			value = puzzle.Unknown
		}
		s.stroke = newStroke(from, was, value)
	}
	for cell := range between(from, to) {
		s.set(cell, value)
	}
	return nil
}

func (s *state) at(cell games.Cell) puzzle.Cell { return s.grid.Cells[cell.Row*s.grid.Cols+cell.Col] }

func (s *state) set(cell games.Cell, value puzzle.Cell) {
	i := cell.Row*s.grid.Cols + cell.Col
	s.grid.Cells[i], s.everFilled[i] = value, s.everFilled[i] || value == puzzle.Filled
	for _, line := range [...]int{cell.Row, s.grid.Rows + cell.Col} {
		s.met[line] = s.puzzle.Meets(s.grid, line)
	}
}
