package non

import (
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

// finish checks the parts of a draft against each other.
func (d *draft) finish() (Entry, error) {
	size := d.entry.Size
	goal := puzzle.Grid{Size: size, Cells: d.goal}
	switch {
	case d.err != nil:
		return Entry{}, d.err
	case size.Cols == 0:
		return Entry{}, d.missing("width")
	case size.Rows == 0:
		return Entry{}, d.missing("height")
	case d.goalAt > 0 && len(d.goal) != size.Area():
		return Entry{}, onLine(d.goalAt, games.Errorf("the goal has %d cells, but the grid has %d", len(d.goal), size.Area()))
	case d.goalAt > 0 && d.rows.written+d.cols.written == 0:
		d.entry.Puzzle = puzzle.Of(goal)
		return d.entry, nil
	case d.rows.at == 0:
		return Entry{}, d.missing("rows")
	case d.cols.at == 0:
		return Entry{}, d.missing("columns")
	}
	if err := d.collectClues(); err != nil {
		return Entry{}, err
	}
	for line := range d.entry.Clues {
		if d.goalAt > 0 && !d.entry.Meets(goal, line) {
			return Entry{}, onLine(d.goalAt, games.Errorf("the goal does not meet the clue of %v; mend one, or delete the goal", size.Name(line)))
		}
	}
	return d.entry, nil
}

func (d *draft) missing(key string) error {
	return onLine(d.start, games.Errorf("the puzzle that starts here has no %s line", key))
}

func (d *draft) collectClues() error {
	rows, err := d.rows.clues(d.entry.Rows, d.entry.Cols)
	if err != nil {
		return err
	}
	cols, err := d.cols.clues(d.entry.Cols, d.entry.Rows)
	if err != nil {
		return err
	}
	d.entry.Clues = slices.Concat(rows, cols)
	// If blanks were taken for clues and the totals differ, a line is more
	// likely missing than meant to be empty.
	switch byRows, byCols := d.entry.Totals(); {
	case byRows == byCols:
	case d.rows.written < len(rows):
		return d.rows.miscounted(len(rows))
	case d.cols.written < len(cols):
		return d.cols.miscounted(len(cols))
	}
	return nil
}

// clues returns count clues for lines of a length. Blank lines mean nothing if
// the others are enough, and otherwise each is an empty clue.
func (l *clueList) clues(count, length int) ([]puzzle.Clue, error) {
	var clues []puzzle.Clue
	for _, line := range l.lines {
		if line.blank && (l.written >= count || len(clues) >= count) {
			continue
		}
		if span := line.clue.Span(); span > length {
			return nil, onLine(line.at, games.Errorf("the clue needs %d cells, but its line has %d", span, length))
		}
		clues = append(clues, line.clue)
	}
	if len(clues) != count {
		return nil, l.miscounted(count)
	}
	return clues, nil
}

func (l *clueList) miscounted(count int) error {
	return onLine(l.at, games.Errorf("%d clues should follow, not %d; write an empty one as 0", count, l.written))
}
