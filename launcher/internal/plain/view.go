package plain

import (
	"strings"

	"github.com/arcade/arcade/games"
)

// A board with more rows or columns than largeSide is printed in part.
const (
	largeSide = 100
	partRows  = 20
	partCols  = 30
)

// A view says how to print a board.
type view struct {
	focus *games.Cell // the cell that the player named last
	whole bool        // print all of a large board

	lettered bool // cells are named as in "f5"
}

// follow moves the view to the first cell that a move names.
func (v *view) follow(move string) {
	const anySide = 1 << 30
	words := strings.SplitN(move, " ", 4)
	for i := 1; i < len(words); i++ {
		if cell, err := games.ParseCell(words[i-1]+" "+words[i], anySide, anySide); err == nil {
			v.focus = &cell
			return
		}
	}
	v.focus = nil
}

func (v view) centre(grid games.Grid) games.Cell {
	if v.focus != nil {
		return *v.focus
	}
	return grid.Focus
}

func (v view) window(grid games.Grid) (rows, cols stretch) {
	if v.whole || grid.Rows <= largeSide && grid.Cols <= largeSide {
		return stretch{0, grid.Rows}, stretch{0, grid.Cols}
	}
	centre := v.centre(grid)
	return around(centre.Row, partRows, grid.Rows), around(centre.Col, partCols, grid.Cols)
}

// A stretch is the rows or columns from start up to, but not including, end.
type stretch struct{ start, end int }

func (s stretch) length() int { return s.end - s.start }

func around(centre, length, total int) stretch {
	start := max(0, min(centre-length/2, total-length))
	return stretch{start, min(total, start+length)}
}
