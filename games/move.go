package games

import (
	"strconv"
	"strings"
)

// A Cell is a place on a grid, counted from 0. Moves and messages count from 1.
type Cell struct{ Row, Col int }

// String returns the cell as a move spells it: Cell{2, 3} is "3 4".
func (c Cell) String() string { return strconv.Itoa(c.Row+1) + " " + strconv.Itoa(c.Col+1) }

// ParseCell reads a move's row and column, such as "3 4", for a grid of the
// given size. Its errors are ready for the player.
func ParseCell(text string, rows, cols int) (Cell, error) {
	rowText, colText, _ := strings.Cut(text, " ")
	row, rowErr := strconv.Atoi(rowText)
	col, colErr := strconv.Atoi(colText)
	switch {
	case rowErr != nil || colErr != nil:
		return Cell{}, Errorf("expected a row and a column, as in 3 4, not %q", excerpt(text))
	case row < 1 || row > rows:
		return Cell{}, Errorf("row %d is out of range: rows go from 1 to %d", row, rows)
	case col < 1 || col > cols:
		return Cell{}, Errorf("column %d is out of range: columns go from 1 to %d", col, cols)
	}
	return Cell{Row: row - 1, Col: col - 1}, nil
}

// UnknownMove returns the error for a move that the game does not have.
func UnknownMove(move string) error {
	return Errorf("%q is not a move here; help lists them", excerpt(move))
}
