package nonogram

import (
	"context"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
	"github.com/arcade/arcade/games/nonogram/internal/solver"
)

// Hint points out a wrong mark if there is one, and otherwise the line that
// gives the most.
func (s *state) Hint(ctx context.Context) (games.Hint, error) {
	if s.Status().Phase != games.Playing {
		return games.Hint{}, games.Errorf("the round is over")
	}
	// Solving from the player's marks accepts any solution that they are making for.
	result, err := solver.Solve(ctx, s.puzzle, s.grid, solver.Brief)
	if err != nil {
		return games.Hint{}, err
	}
	if len(result.Solutions) == 0 && !result.GaveUp {
		return s.mistakeHint(ctx)
	}
	if hint, ok := s.lineHint(); ok {
		return hint, nil
	}
	for _, solution := range result.Solutions {
		for i, value := range solution.Cells {
			if value == puzzle.Filled && s.grid.Cells[i] == puzzle.Unknown {
				cell := s.cellAt(i)
				return games.Hint{
					Moves:  []string{"fill " + cell.String()},
					Reason: games.Textf("No single line gives more. Trial finds a solution with row %d, column %d filled.", cell.Row+1, cell.Col+1),
					Marks:  map[games.Cell]games.Mark{cell: games.Target},
				}, nil
			}
		}
	}
	return games.Hint{Reason: games.Textf("No single line gives more, and trial found nothing in time.")}, nil
}

// mistakeHint is for marks that lead to no solution.
func (s *state) mistakeHint(ctx context.Context) (games.Hint, error) {
	result, err := solver.Solve(ctx, s.puzzle, puzzle.NewGrid(s.grid.Size), solver.Brief)
	switch {
	case err != nil:
		return games.Hint{}, err
	case len(result.Solutions) == 0 && result.GaveUp:
		return games.Hint{Reason: games.Textf("These marks lead to no solution. Undo the latest ones.")}, nil
	case len(result.Solutions) == 0:
		return games.Hint{Reason: games.Textf("this puzzle has no solution")}, nil
	}
	var wrong []games.Cell
	for i, value := range s.grid.Cells {
		if value != puzzle.Unknown && value != result.Solutions[0].Cells[i] {
			wrong = append(wrong, s.cellAt(i))
		}
	}
	cell := wrong[0] // or else that solution would have been found from the marks
	hint := games.Hint{
		Moves:  []string{"cross " + cell.String()},
		Reason: games.Textf("Row %d, column %d should not be filled.", cell.Row+1, cell.Col+1),
		Marks:  map[games.Cell]games.Mark{cell: games.Target},
	}
	if s.at(cell) == puzzle.Empty {
		hint.Moves = []string{"fill " + cell.String()}
		hint.Reason = games.Textf("Row %d, column %d should not be crossed.", cell.Row+1, cell.Col+1)
	}
	if len(wrong) > 1 {
		hint.Reason = games.Textf("%v It is one of %d wrong marks.", hint.Reason, len(wrong))
	}
	return hint, nil
}

// lineHint picks the line with the most cells to fill or to cross, where one to
// fill counts for more. A hint does one or the other, so its marks mean one thing.
func (s *state) lineHint() (games.Hint, bool) {
	var liner solver.Liner
	var hint games.Hint
	most := 0
	for line, clue := range s.puzzle.Clues {
		before := s.grid.AppendLine(nil, line)
		after := slices.Clone(before)
		liner.Settle(clue, after)
		var news [3][]int // places along the line, by the value that they gain
		for i, value := range after {
			if value != before[i] {
				news[value] = append(news[value], i)
			}
		}
		for value, weight := range [...]int{puzzle.Filled: 3, puzzle.Empty: 1} {
			if gain := weight * len(news[value]); gain > most {
				hint, most = s.explain(line, puzzle.Cell(value), news[value]), gain
			}
		}
	}
	return hint, most > 0
}

// explain words the hint that these places of a line take the value.
func (s *state) explain(line int, value puzzle.Cell, places []int) games.Hint {
	name, clue := s.grid.Name(line), s.puzzle.Clues[line].Join(" ")
	verb, reason := "cross ", games.Textf("In %v, no way to place %s reaches the marked cells: cross them.", name, clue)
	if value == puzzle.Filled {
		verb, reason = "fill ", games.Textf("In %v, every way to place %s covers the marked cells: fill them.", name, clue)
	} else if s.met[line] {
		reason = games.Textf("The clue of %v is met, so the rest of it is empty.", name)
	}
	hint := games.Hint{Reason: reason, Marks: map[games.Cell]games.Mark{}}
	first, step, length := s.grid.Walk(line)
	for i := range length {
		hint.Marks[s.cellAt(first+i*step)] = games.Related
	}
	var start games.Cell
	for i, place := range places {
		cell := s.cellAt(first + place*step)
		hint.Marks[cell] = games.Target
		if i > 0 && places[i-1] == place-1 {
			hint.Moves[len(hint.Moves)-1] = verb + start.String() + " " + cell.String()
		} else {
			start, hint.Moves = cell, append(hint.Moves, verb+cell.String())
		}
	}
	return hint
}

func (s *state) cellAt(index int) games.Cell {
	return games.Cell{Row: index / s.grid.Cols, Col: index % s.grid.Cols}
}
