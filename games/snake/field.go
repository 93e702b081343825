package snake

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/compass"
)

// A field is the ground that the snake moves on.
type field struct {
	rows, cols int
	wraps      bool
}

func (f field) area() int { return f.rows * f.cols }

func (f field) index(cell games.Cell) int { return cell.Row*f.cols + cell.Col }

// next returns the neighbour that way, or false if there is a wall.
func (f field) next(cell games.Cell, way compass.Direction) (games.Cell, bool) {
	ahead := way.From(cell)
	wrapped := games.Cell{Row: (ahead.Row + f.rows) % f.rows, Col: (ahead.Col + f.cols) % f.cols}
	return wrapped, f.wraps || wrapped == ahead
}
