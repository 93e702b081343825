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
	points  int
	stroke  *stroke
}

func (s *state) Status() games.Status {
	switch {
	case s.met == nil:
		return games.Status{Phase: games.Dealing}
	case slices.Contains(s.met, false):
		return games.Status{Phase: games.Playing}
	}
	return games.Status{Phase: games.Won, Points: s.points}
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
	s.puzzle, s.points, s.met = p, worth(p), make([]bool, len(p.Clues))
	for line, clue := range p.Clues {
		s.met[line] = len(clue) == 0
	}
	return nil
}

// worth pays by area, but only as far as there are runs to place by thought:
// a huge grid of full and blank lines is no feat.
func worth(p puzzle.Puzzle) int {
	runs := 0
	for line, clue := range p.Clues {
		if _, _, length := p.Walk(line); clue.Span() < length {
			runs += len(clue)
		}
	}
	return min(6+p.Area()*7/4, 1+10*runs)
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
	s.grid.Cells[cell.Row*s.grid.Cols+cell.Col] = value
	for _, line := range [...]int{cell.Row, s.grid.Rows + cell.Col} {
		s.met[line] = s.puzzle.Meets(s.grid, line)
	}
}
