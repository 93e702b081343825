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

// lineHint picks the line that decides the most cells, counting a filled one
// for more than a cross.
func (s *state) lineHint() (games.Hint, bool) {
	var liner solver.Liner
	var best []puzzle.Cell
	bestLine, most := 0, 0
	for line, clue := range s.puzzle.Clues {
		before := s.grid.AppendLine(nil, line)
		after := slices.Clone(before)
		liner.Settle(clue, after)
		gain := 0
		for i := range after {
			if after[i] == before[i] {
				after[i] = puzzle.Unknown
			}
			gain += [...]int{puzzle.Filled: 3, puzzle.Empty: 1}[after[i]]
		}
		if gain > most {
			best, bestLine, most = after, line, gain
		}
	}
	if most == 0 {
		return games.Hint{}, false
	}
	return s.explain(bestLine, best), true
}

// explain turns the newly decided cells of a line into a hint.
func (s *state) explain(line int, news []puzzle.Cell) games.Hint {
	hint := games.Hint{Marks: map[games.Cell]games.Mark{}}
	first, step, _ := s.grid.Walk(line)
	var fills, crosses []string
	var count [3]int
	start := 0
	for i, value := range news {
		cell := s.cellAt(first + i*step)
		hint.Marks[cell] = games.Related
		if i > 0 && news[i-1] != value {
			start = i
		}
		if value == puzzle.Unknown {
			continue
		}
		hint.Marks[cell] = games.Target
		if count[value]++; i+1 < len(news) && news[i+1] == value {
			continue
		}
		where := cell.String()
		if start < i {
			where = s.cellAt(first+start*step).String() + " " + where
		}
		if value == puzzle.Filled {
			fills = append(fills, "fill "+where)
		} else {
			crosses = append(crosses, "cross "+where)
		}
	}
	// The last fill may win the round, after which no cross would be legal.
	hint.Moves = slices.Concat(crosses, fills)

	name, clue := s.grid.Name(line), s.puzzle.Clues[line].Join(" ")
	switch toFill, toCross := count[puzzle.Filled], count[puzzle.Empty]; {
	case s.met[line]:
		hint.Reason = games.Textf("The clue of %v is met, so the rest of it is empty.", name)
	case toCross == 0:
		hint.Reason = games.Textf("In %v, every way to place %s covers the marked cells: fill %d.", name, clue, toFill)
	case toFill == 0:
		hint.Reason = games.Textf("In %v, no way to place %s reaches the marked cells: cross %d.", name, clue, toCross)
	default:
		hint.Reason = games.Textf("In %v, all ways to place %s agree on the marked cells: fill %d, cross %d.", name, clue, toFill, toCross)
	}
	return hint
}

func (s *state) cellAt(index int) games.Cell {
	return games.Cell{Row: index / s.grid.Cols, Col: index % s.grid.Cols}
}
