package collection

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sokoban/internal/board"
)

// mostChars leaves room for an indent before the largest board.
const mostChars = 2 * board.MaxSide * board.MaxSide

// addRow collects the lines of a board. It keeps one too many, to show that the
// board is too tall.
func addRow(rows []line, row line) []line {
	if len(rows) > board.MaxSide {
		return rows
	}
	return append(rows, row)
}

// parseBoard reads the lines of one board. A tab may stand for any of the
// usual widths, so it is taken only where they leave no doubt.
func (r *reader) parseBoard(lines []line) (*board.Position, error) {
	if len(lines) > board.MaxSide {
		return nil, atLine(lines[0].number, games.Errorf("the board has more than %d rows", board.MaxSide))
	}
	lines = fromPastedSheet(lines)
	found, err := r.parseWithTabs(lines, 8)
	tabbed := slices.IndexFunc(lines, func(l line) bool { return strings.Contains(l.text, "\t") })
	if tabbed < 0 {
		return found, err
	}
	for _, width := range [...]int{4, 1} {
		other, otherErr := r.parseWithTabs(lines, width)
		switch {
		case otherErr != nil:
		case err != nil:
			found, err = other, nil
		case other.String() != found.String():
			return nil, atLine(lines[tabbed].number, games.Errorf("the board depends on the width of a tab; use spaces"))
		}
	}
	return found, err
}

func (r *reader) parseWithTabs(lines []line, tabWidth int) (*board.Position, error) {
	rows := make([]string, 0, len(lines))
	numbers := make([]int, 0, len(lines))
	widest := 0
	for _, l := range lines {
		text, err := board.Expand(l.text, mostChars)
		if err != nil {
			return nil, atLine(l.number, err)
		}
		if r.allowance -= len(text); strings.Contains(text, "|") {
			text = strings.Trim(text, "|")
		}
		for row := range strings.SplitSeq(text, "|") {
			if len(rows) == board.MaxSide {
				return nil, atLine(lines[0].number, games.Errorf("the board has more than %d rows", board.MaxSide))
			}
			row = expandTabs(row, tabWidth)
			rows, numbers, widest = append(rows, row), append(numbers, l.number), max(widest, len(row))
		}
	}
	r.allowance -= len(rows) * min(widest, board.MaxSide)
	position, fault := board.Parse(rows)
	if fault != nil {
		return nil, atLine(numbers[fault.Row], fault.Err)
	}
	return position, nil
}

func expandTabs(row string, width int) string {
	if !strings.Contains(row, "\t") {
		return row
	}
	var out strings.Builder
	for part := range strings.SplitSeq(row, "\t") {
		out.WriteString(part)
		out.WriteString("        "[:width-out.Len()%width])
	}
	return out.String()
}

// playSteps reads a stored list of moves and plays it from the start.
func (r *reader) playSteps(start *board.Position, text string) (steps string, solves bool, err error) {
	if strings.ContainsAny(text, "[]{}") {
		return "", false, games.Errorf("games played backward or by several players are not supported")
	}
	// A saved game marks with a star how far it had got.
	text, _, _ = strings.Cut(strings.ReplaceAll(text, "\t", ""), "*")
	if steps, err = board.ParseSteps(text); err != nil {
		return "", false, err
	}
	if r.allowance -= stepCost*len(steps) + len(start.Box)/8; r.allowance < 0 {
		return "", false, nil // emit reports it
	}
	position := start.Clone()
	steps, err = position.Follow(steps)
	return steps, position.Solved(), err
}
