package sudoku

import (
	"context"
	"fmt"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
	"github.com/arcade/arcade/games/sudoku/internal/logic"
	"github.com/arcade/arcade/games/sudoku/internal/search"
)

// Hint points out a mistake if there is one, and otherwise the simplest step.
func (r *round) Hint(ctx context.Context) (games.Hint, error) {
	if err := ctx.Err(); err != nil {
		return games.Hint{}, err
	}
	if r.Status().Phase != games.Playing {
		return games.Hint{Reason: games.Textf("There is nothing to solve.")}, nil
	}
	solution, solutions := search.Solve(&r.digits, 2)
	if solutions == 0 {
		return r.wrongEntry(), nil
	}
	board := logic.NewBoard(&r.digits)
	// With several solutions, no mark can be called wrong, so none is relied on.
	if solutions == 1 {
		for cell := range r.listed.And(board.Open()).All {
			if !r.notes[cell].Has(solution[cell]) {
				return lostMark(cell, solution[cell]), nil
			}
			board.Strike(cell, ^r.notes[cell])
		}
	}
	for ctx.Err() == nil {
		step := board.Next()
		switch {
		case step == nil:
			return reveal(&board, &solution, solutions), nil
		case step.Places():
			return games.Hint{
				Moves:  []string{setMove(step.Cell, step.Digits.First())},
				Reason: explain(step),
				Marks:  highlight(step.Pattern, grid.Only(step.Cell)),
				Nudge:  nudge(step),
			}, nil
		}
		board.Apply(step)
		if targets := r.stillToStrike(step); targets.Any() {
			return games.Hint{Moves: r.pencilMoves(&board), Reason: explain(step), Marks: highlight(step.Pattern, targets), Nudge: nudge(step)}, nil
		}
	}
	return games.Hint{}, ctx.Err()
}

// wrongEntry points out the first wrong digit.
func (r *round) wrongEntry() games.Hint {
	all, solvable := r.wrongEntries()
	if !solvable {
		return games.Hint{Reason: games.Textf("This puzzle has no solution.")}
	}
	wrong := all.First()
	rivals := r.digits.With(r.digits[wrong]).And(grid.Peers(wrong))
	return games.Hint{
		Moves:  []string{"erase " + position(wrong).String()},
		Reason: games.Textf("Mistake: the %d at %v is wrong. Erase it.", r.digits[wrong], cellName(wrong)),
		Marks:  highlight(rivals, grid.Only(wrong)),
		Nudge:  lookIn(games.Textf("A wrong digit"), boxOf(wrong)),
	}
}

func lostMark(cell int, digit uint8) games.Hint {
	return games.Hint{
		Moves:  []string{noteMove(cell, grid.Digit(digit))},
		Reason: games.Textf("Mistake: %d cannot be ruled out at %v. Pencil it back in.", digit, cellName(cell)),
		Marks:  highlight(grid.Cells{}, grid.Only(cell)),
		Nudge:  lookIn(games.Textf("A missing pencil mark"), boxOf(cell)),
	}
}

// reveal gives away the cell with the fewest candidates, when reasoning has run out.
func reveal(board *logic.Board, solution *grid.Grid, solutions int) games.Hint {
	best := board.Open().First()
	for cell := range board.Open().All {
		if board.Candidates(cell).Len() < board.Candidates(best).Len() {
			best = cell
		}
	}
	reason := games.Textf("Trial and error: no simpler technique applies. Only %d at %v leads to the solution.", solution[best], cellName(best))
	if solutions > 1 {
		reason = games.Textf("Free choice: this puzzle has several solutions. One of them has %d at %v.", solution[best], cellName(best))
	}
	return games.Hint{Moves: []string{setMove(best, solution[best])}, Reason: reason, Marks: highlight(grid.Cells{}, grid.Only(best))}
}

// stillToStrike returns the cells where the step is news: those that show a
// mark that it strikes, and those not pencilled at all.
func (r *round) stillToStrike(step *logic.Step) (cells grid.Cells) {
	for cell := range grid.Size {
		struck, marks := step.Struck(cell), r.marks(cell)
		if struck&marks != 0 || struck != 0 && marks == 0 && !r.listed.Has(cell) {
			cells = cells.Or(grid.Only(cell))
		}
	}
	return cells
}

// pencilMoves returns the moves that make the pencil marks show the board's
// candidates, which is how one hint's progress reaches the next.
func (r *round) pencilMoves(board *logic.Board) (moves []string) {
	after := *r
	if board.Open().Without(r.listed).Any() {
		after.fill()
		moves = append(moves, "fill")
	}
	for cell := range board.Open().All {
		if extra := after.marks(cell) &^ board.Candidates(cell); extra != 0 {
			moves = append(moves, noteMove(cell, extra))
		}
	}
	return moves
}

func setMove(cell int, digit uint8) string { return fmt.Sprintf("set %v %d", position(cell), digit) }

func noteMove(cell int, digits grid.Digits) string {
	return fmt.Sprintf("note %v %s", position(cell), digits.Join(""))
}

func highlight(evidence, targets grid.Cells) map[games.Cell]games.Mark {
	marks := map[games.Cell]games.Mark{}
	for cell := range evidence.All {
		marks[position(cell)] = games.Related
	}
	for cell := range targets.All {
		marks[position(cell)] = games.Target
	}
	return marks
}
