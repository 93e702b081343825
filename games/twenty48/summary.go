package twenty48

import (
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/sketch"
)

const tileMeasure = "tile"

func (s *state) Measure(time.Duration) map[string]float64 {
	return map[string]float64{tileMeasure: float64(s.board.Highest().Value())}
}

// Summary pictures the doublings on the way to the goal.
func (s *state) Summary(time.Duration) games.Summary {
	highest := s.board.Highest()
	goal, _ := stakes(s.board.Size)
	return games.Summary{
		Figures: []games.Figure{
			{Label: "Highest tile", Value: strconv.Itoa(highest.Value())},
			{Label: "Slides", Value: strconv.Itoa(s.slides)},
		},
		Picture: [][]games.Span{sketch.Bar(int(highest), int(goal), games.Orange)},
	}
}
