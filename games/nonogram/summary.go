package nonogram

import (
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/sketch"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

const correctionsMeasure = "corrections"

// corrected lists the cells that were filled once and are so no longer.
func (s *state) corrected() (cells []games.Cell) {
	for i, cell := range s.grid.Cells {
		if s.everFilled[i] && cell != puzzle.Filled {
			cells = append(cells, games.Cell{Row: i / s.grid.Cols, Col: i % s.grid.Cols})
		}
	}
	return cells
}

func (s *state) Measure(time.Duration) map[string]float64 {
	return map[string]float64{correctionsMeasure: float64(len(s.corrected()))}
}

func (s *state) Summary(time.Duration) games.Summary {
	const mostBlocks = 6 // along a side of the shared picture
	corrected := s.corrected()
	side := max(blockSide, (max(s.grid.Rows, s.grid.Cols)+mostBlocks-1)/mostBlocks)
	summary := games.Summary{Figures: []games.Figure{{Label: "Corrections", Value: strconv.Itoa(len(corrected))}}}
	if s.grid.Area() > blockSide*blockSide { // a lone dot says nothing
		summary.Picture = sketch.Blocks(s.grid.Rows, s.grid.Cols, side, corrected)
	}
	if named, ok := recognize(s.grid); ok {
		summary.Note = games.Textf("The picture is %v.", named.name)
	}
	return summary
}
