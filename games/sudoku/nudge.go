package sudoku

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
	"github.com/arcade/arcade/games/sudoku/internal/logic"
)

// nudge names a step's technique and where to look for it, but no digit or cell.
func nudge(step *logic.Step) *games.Hint {
	name := techniqueName(step.Technique)
	switch {
	case len(step.Chain) > 0:
		return lookIn(name, boxOf(step.Chain[0].Cell))
	case len(step.Base) > 0:
		return lookIn(name, step.Base...)
	}
	return lookIn(name, boxOf(step.Cell))
}

// lookIn marks one house, or several rows or columns.
func lookIn(what games.Text, houses ...grid.House) *games.Hint {
	var cells grid.Cells
	for _, house := range houses {
		cells = cells.Or(house.Cells())
	}
	where := houseName(houses[0])
	if len(houses) > 1 {
		where = lineNames(houses)
	}
	return &games.Hint{Reason: games.Textf("%v: look in %v.", what, where), Marks: highlight(cells, grid.Cells{})}
}

func boxOf(cell int) grid.House { return grid.FirstBox + grid.House(cell/27*3+cell%9/3) }
