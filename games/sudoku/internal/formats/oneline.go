package formats

import (
	"strings"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

// oneLiner finds the puzzle on a line, where its solution may stand before or after it.
func oneLiner(text string) (line, bool) {
	if cells, ok := soloID(text); ok {
		return line{kind: wholePuzzle, cells: cells, bare: true}, true
	}
	puzzle, rest, ok := firstRun(text)
	for next, rest, found := firstRun(rest); found; next, rest, found = firstRun(rest) {
		switch {
		case countGivens(next.cells) == len(next.cells):
		case countGivens(puzzle.cells) == len(puzzle.cells):
			puzzle.cells, puzzle.text = next.cells, next.text
		case len(next.cells) == grid.Size:
			puzzle.spare = next.cells
			return puzzle, true
		}
	}
	return puzzle, ok
}

// firstRun finds the first long run of cells. Taking a run of the wrong length
// for a broken puzzle keeps the solution that may follow from standing in for it.
func firstRun(text string) (l line, rest string, ok bool) {
	for start, end := 0, 0; start < len(text); start = end + 1 {
		for end = start; end < len(text) && isCell(text[end]); {
			end++
		}
		run, rest := text[start:end], text[end:]
		if len(run) <= longestRow || isOrnament(run) {
			continue
		}
		var joined string
		if len(run) > grid.Size {
			run, joined = unjoin(run)
		} else if more := strings.IndexAny(rest+" ", " \t,;:|"); len(run)+more == grid.Size {
			run, rest = text[start:end+more], rest[more:] // so that a wrong character gets named
		} else if len(run) < grid.Size && len(strip(text, separators)) == grid.Size {
			break // a puzzle with separators in it
		}
		l = line{kind: wholePuzzle, cells: run, bare: start == 0}
		if !strings.HasPrefix(rest, ":") && len(rest) < grid.Size {
			l.text = strings.Trim(rest, " \t,;#|\"")
		}
		return l, joined + rest, true
	}
	return line{}, "", false
}

// isOrnament knows a rule or a row of leaders, perhaps with a number attached.
func isOrnament(run string) bool {
	if len(run) == grid.Size && strings.Trim(run, ".0") == "" {
		return false // the empty grid
	}
	givens := countGivens(run)
	return givens == 0 || len(run) != grid.Size && givens <= 4 && len(strip(run, "._"+rareBlanks)) <= 4
}

// unjoin parts a puzzle from a number or solution that is tied to it, as in "12-4..8".
func unjoin(run string) (puzzle, after string) {
	for part := range strings.FieldsFuncSeq(run, func(char rune) bool { return char != '.' && (char < '0' || char > '9') }) {
		if len(part) == grid.Size {
			_, after, _ = strings.Cut(run, part)
			return part, after
		}
		if len(part) > longestRow {
			break
		}
	}
	return run, ""
}

// soloID expands a game ID of Simon Tatham's Solo, where a to z stand for runs
// of empty cells and "_" parts two digits.
func soloID(text string) (cells string, ok bool) {
	description, ok := strings.CutPrefix(text, "3x3:")
	if !ok || strings.ContainsAny(description, " .") {
		return "", false
	}
	var expanded strings.Builder
	for _, char := range description {
		if 'a' <= char && char <= 'z' {
			expanded.WriteString(strings.Repeat(".", int(char-'a')+1))
		} else if char != '_' {
			expanded.WriteRune(char)
		}
	}
	return expanded.String(), true
}

// parseCells reads the cells of a whole puzzle.
func parseCells(cells string, number int) (givens grid.Grid, err error) {
	if count := utf8.RuneCountInString(cells); count != grid.Size {
		for _, side := range []int{4, 6, 12, 16, 25} {
			if count == side*side {
				return givens, otherSize(number, side)
			}
		}
		return givens, games.Errorf("line %d: a puzzle has 81 cells, not %d", number, count)
	}
	whole := []string{cells}
	settleMarks(whole)
	err = fillCells(givens[:], whole[0], number)
	return givens, err
}

func fillCells(digits []uint8, cells string, number int) error {
	for i, char := range cells {
		switch {
		case char == unreadable:
			return games.Errorf("line %d: cell %d is neither a digit nor an empty cell", number, i+1)
		case char < utf8.RuneSelf && isGiven(byte(char)):
			digits[i] = uint8(char - '0')
		case char >= utf8.RuneSelf || !isBlank(byte(char)):
			return games.Errorf("line %d: cell %d is %q, which is neither a digit nor an empty cell", number, i+1, char)
		}
	}
	return nil
}

func otherSize(number, side int) error {
	return games.Errorf("line %d: this grid is %dx%d; only 9x9 is supported", number, side, side)
}
