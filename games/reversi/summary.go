package reversi

import (
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
)

// Measure gives the winner's lead.
func (r *round) Measure(time.Duration) map[string]float64 {
	if r.Status().Phase != games.Won {
		return nil
	}
	margin := r.position.Margin()
	return map[string]float64{marginMeasure: float64(max(margin, -margin))}
}

func (r *round) Summary(time.Duration) games.Summary {
	if !r.Status().Phase.Over() {
		return games.Summary{}
	}
	var transcript strings.Builder
	for _, square := range r.played {
		transcript.WriteString(square.String())
	}
	return duel.Summary(r, transcript.String(), r.counts()...)
}
