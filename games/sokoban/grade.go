package sokoban

import (
	"github.com/arcade/arcade/games/sokoban/internal/board"
	"github.com/arcade/arcade/games/sokoban/internal/solver"
)

// gradingBudget leaves the guided search enough for a level that is large but plain.
const gradingBudget = 3 * solver.Glance

// gradeOf returns the hardest difficulty that a level from a file reaches both
// in length and in setbacks. One that is beyond the search counts as hard.
func gradeOf(start *board.Position, result solver.Result) difficulty {
	if result.Outcome == solver.GaveUp {
		if start.LinedUp() { // the search gives up on very many boxes, however plain
			return trivial
		}
		return difficulties[len(difficulties)-1]
	}
	return gradeBy(start, result.Steps)
}

// gradeBy returns the difficulty that a solution shows.
func gradeBy(start *board.Position, solution string) difficulty {
	pushes, setbacks := board.Pushes(solution), board.Setbacks(start, solution)
	grade, longestBelow := trivial, 0
	for _, d := range difficulties {
		if pushes > longestBelow && setbacks >= d.setbacks {
			grade = d
		}
		longestBelow = d.grade.MaxPushes
	}
	return grade
}
