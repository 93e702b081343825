package sudoku

import (
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/sketch"
)

const correctionsMeasure = "corrections"

// corrected lists the cells that have held more than one digit.
func (r *round) corrected() (cells []games.Cell) {
	for cell, digits := range r.written {
		if digits.Len() > 1 {
			cells = append(cells, position(cell))
		}
	}
	return cells
}

func (r *round) Measure(time.Duration) map[string]float64 {
	return map[string]float64{correctionsMeasure: float64(len(r.corrected()))}
}

func (r *round) Summary(time.Duration) games.Summary {
	corrected := r.corrected()
	return games.Summary{
		Figures: []games.Figure{{Label: "Corrections", Value: strconv.Itoa(len(corrected))}},
		Picture: sketch.Blocks(9, 9, 3, corrected),
	}
}
