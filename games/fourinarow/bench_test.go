package fourinarow

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
	"github.com/arcade/arcade/games/internal/duel/dueltest"
)

// beginner plays as children do: it takes a win, notices three threats in four,
// and otherwise drops its disc anywhere.
func beginner() *dueltest.Player {
	return &dueltest.Player{Name: "beginner", Choose: func(_ testing.TB, state games.State, rng *rand.Rand) string {
		p := state.(*round).position
		if p.Wins() != 0 {
			return moveOf(p.Wins())
		}
		if blocks := p.Moves() & p.Foe.Threats(); blocks != 0 && rng.IntN(4) > 0 {
			return moveOf(blocks)
		}
		moves := slices.Collect(p.Moves().All())
		return moveOf(moves[rng.IntN(len(moves))])
	}}
}

func BenchmarkLevels(b *testing.B) { dueltest.Ladder(b, New(), beginner()) }

// BenchmarkRepeats measures how often the expert's first six answers are the same again.
func BenchmarkRepeats(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(dueltest.Repeats(b, New(), duel.Expert, 12, 8), "%repeats")
	}
}

func BenchmarkDeals(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		if _, err := dealOpening(b.Context(), rng); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkReview measures how often a lost round has its losing move named.
func BenchmarkReview(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(dueltest.Named(b, New(), dueltest.Computer(duel.Medium), dueltest.Computer(duel.Hard), 10), "%named")
	}
}
