package sokoban

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/sketch"
	"github.com/arcade/arcade/games/sokoban/internal/board"
	"github.com/arcade/arcade/games/sokoban/internal/solver"
)

const (
	movesMeasure  = "moves"
	pushesMeasure = "pushes"
)

func (r *round) Measure(time.Duration) map[string]float64 {
	return map[string]float64{movesMeasure: float64(r.steps), pushesMeasure: float64(r.pushes)}
}

// Summary pictures the share of the pushes that were needed.
func (r *round) Summary(time.Duration) games.Summary {
	if r.Status().Phase != games.Won {
		return games.Summary{}
	}
	summary := games.Summary{
		Figures: r.counters(),
		Note:    games.Textf("Solution: %s", strings.Join(r.history, "")),
	}
	r.best.Do(func() {
		r.best.Result, _ = solver.Solve(context.Background(), r.before(len(r.history)), solver.Glance) // fails only on a cancel
	})
	if r.best.Outcome == solver.Shortest {
		fewest := board.Pushes(r.best.Steps)
		summary.Figures = append(summary.Figures, games.Figure{Label: "Fewest pushes", Value: strconv.Itoa(fewest)})
		summary.Picture = [][]games.Span{sketch.Bar(fewest, r.pushes, games.Blue)}
	}
	return summary
}
