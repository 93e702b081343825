package snake

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
)

const paceMeasure = "steps-per-bite"

// Measure needs enough bites that luck with the food does not decide.
func (s *state) Measure(time.Duration) map[string]float64 {
	const fewestBites = 10
	if s.bites() < fewestBites {
		return nil
	}
	return map[string]float64{paceMeasure: float64(s.steps) / float64(s.bites())}
}

func (s *state) Summary(time.Duration) games.Summary {
	return games.Summary{
		Figures: []games.Figure{
			{Label: "Length", Value: strconv.Itoa(len(s.body))},
			{Label: "Steps", Value: strconv.Itoa(s.steps)},
			{Label: "Field filled", Value: fmt.Sprintf("%d%%", 100*len(s.body)/s.area())},
		},
		Picture: [][]games.Span{s.portrait()},
	}
}

// portrait is a small snake, a segment longer for every five bites.
func (s *state) portrait() []games.Span {
	const bitesPerSegment, mostSegments = 5, 20
	body := strings.Repeat("○", min(1+s.bites()/bitesPerSegment, mostSegments))
	return []games.Span{{Text: games.Textf("%s", "·"+body+"●"), Ink: games.Green}}
}
