package nonogram

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

// win pays by area. The levels are known to be worth that; any other puzzle is
// paid only as far as its clues ask for thought.
func (s *state) win() games.Status {
	p := s.puzzle
	rows, cols := workOf(p.Clues[:p.Rows], p.Cols), workOf(p.Clues[p.Rows:], p.Rows)
	byRuns := 1 + 10*(rows.looseRuns+cols.looseRuns)
	full := min(byArea(p.Area()), byRuns)
	if s.subject != "file" && isLevel(p.Size) {
		return games.Status{Phase: games.Won, Points: full}
	}
	// A product, since a puzzle that its rows alone give away needs no columns.
	byVariety := max(1, 4*(rows.variety*cols.variety-1))
	return games.Status{Phase: games.Won, Points: min(byArea(rows.used*cols.used), byRuns, byVariety), FormerPoints: full}
}

func byArea(cells int) int { return 6 + cells*7/4 }

func isLevel(size puzzle.Size) bool {
	return size.Rows == size.Cols && (size.Rows == 5 || size.Rows == 10 || size.Rows == 15)
}

// lineWork tells how much there is to do in all the rows, or all the columns.
type lineWork struct {
	used      int // lines that are not blank
	looseRuns int // runs in the lines that their clue does not fill outright

	// variety counts the loose runs of each different clue. Clues of one run,
	// which are all that a plain blob has, add two at most.
	variety int
}

func workOf(clues []puzzle.Clue, length int) (work lineWork) {
	seen, singles := map[string]bool{}, 0
	for _, clue := range clues {
		if len(clue) == 0 {
			continue
		}
		work.used++
		if clue.Span() == length {
			continue
		}
		work.looseRuns += len(clue)
		if seen[clue.Join(" ")] {
			continue
		}
		seen[clue.Join(" ")] = true
		if len(clue) == 1 {
			singles++
		} else {
			work.variety += len(clue)
		}
	}
	work.variety += min(singles, 2)
	if len(seen) == 1 { // one pattern, over and over
		work.variety = 1
	}
	return work
}
