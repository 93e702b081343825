package sudoku

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

func index(at games.Cell) int { return at.Row*9 + at.Col }

func position(cell int) games.Cell { return games.Cell{Row: cell / 9, Col: cell % 9} }

func cellName(cell int) games.Text { return games.Textf("row %d, column %d", cell/9+1, cell%9+1) }

// shortName is the notation of Sudoku books, for texts that name many cells.
func shortName(cell int) string { return fmt.Sprintf("r%dc%d", cell/9+1, cell%9+1) }

func shortNames(cells grid.Cells) string {
	var names []string
	for cell := range cells.All {
		names = append(names, shortName(cell))
	}
	return strings.Join(names, " ")
}

func houseName(house grid.House) games.Text {
	switch number := int(house%9) + 1; {
	case house < grid.FirstColumn:
		return games.Textf("row %d", number)
	case house < grid.FirstBox:
		return games.Textf("column %d", number)
	default:
		return games.Textf("box %d", number)
	}
}

// lineNames names several rows, or several columns.
func lineNames(houses []grid.House) games.Text {
	var numbers []string
	for _, house := range houses {
		numbers = append(numbers, strconv.Itoa(int(house%9)+1))
	}
	if houses[0] < grid.FirstColumn {
		return games.Textf("rows %s", strings.Join(numbers, ", "))
	}
	return games.Textf("columns %s", strings.Join(numbers, ", "))
}
