package fourinarow

import (
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
)

// Measure counts the winner's own moves.
func (r *round) Measure(time.Duration) map[string]float64 {
	if !r.position.Lost() {
		return nil
	}
	return map[string]float64{movesMeasure: float64((r.position.Discs() - r.dealt + 1) / 2)}
}

func (r *round) Summary(time.Duration) games.Summary {
	if !r.position.Over() {
		return games.Summary{}
	}
	return duel.Summary(r, string(r.played))
}
