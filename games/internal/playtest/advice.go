package playtest

import (
	"testing"

	"github.com/arcade/arcade/games"
)

// FollowHints plays hints until the round is over or a hint has no move.
func (r *Round) FollowHints() *Round {
	const endless = 5000
	for turn := 0; r.Status().Phase == games.Playing; turn++ {
		moves := r.Hint().Moves
		if len(moves) == 0 {
			break
		}
		if turn == endless {
			r.tb.Fatal("the hints go in circles")
		}
		r.Do(moves...)
	}
	return r
}

// BenchmarkHints reports how many of 100 deals of each level its hints win.
func BenchmarkHints(b *testing.B, game games.Game) {
	for _, level := range game.Info().Levels {
		b.Run(level.Name, func(b *testing.B) {
			for b.Loop() {
				wins := 0.0
				for seed := range uint64(100) {
					if Start(b, game, level.Options, seed).Deal().FollowHints().Status().Phase == games.Won {
						wins++
					}
				}
				b.ReportMetric(wins, "%won")
			}
		})
	}
}
