package sokoban

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sokoban/internal/board"
	"github.com/arcade/arcade/games/sokoban/internal/solver"
)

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
		summary.Figures = append(summary.Figures, games.Figure{Label: "Fewest pushes", Value: strconv.Itoa(board.Pushes(r.best.Steps))})
	}
	return summary
}
