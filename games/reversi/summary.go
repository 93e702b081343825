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
	return games.Summary{Figures: r.counts(), Note: duel.Transcript(transcript.String()), Picture: [][]games.Span{r.shares()}}
}

// shares shows how the discs are divided, as a row of sixteen.
func (r *round) shares() []games.Span {
	const length = 16
	all := (r.discs(black) | r.discs(white)).Len()
	blacks := (length*r.discs(black).Len() + all/2) / all
	return []games.Span{
		{Text: games.Textf("%s", strings.Repeat("●", blacks)), Ink: games.Black, Fill: games.White},
		{Text: games.Textf("%s", strings.Repeat("○", length-blacks)), Ink: games.Black, Fill: games.White},
	}
}
