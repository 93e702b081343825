package freecell

import (
	"testing"

	"github.com/arcade/arcade/games/freecell/internal/solver"
	"github.com/arcade/arcade/games/internal/playtest"
)

// The target is no more processor time than Freecell Solver. Both deal and solve.
func BenchmarkSolveDeals1To1000(b *testing.B) {
	var ours, peers, moves float64
	for b.Loop() {
		ours += playtest.Millis(playtest.Spent(func() {
			for number := 1; number <= 1000; number++ {
				solution, outcome, _ := solver.Solve(b.Context(), dealt(b, number))
				if outcome != solver.Solved {
					b.Fatalf("deal %d is not solved", number)
				}
				moves += float64(len(solution))
			}
		}))
		peer, _ := playtest.Peer(b, "freecell-solver-range-parallel-solve", "1", "1000", "1000", "-l", "lg")
		peers += playtest.Millis(peer)
	}
	b.ReportMetric(ours/float64(b.N), "cpu-ms")
	b.ReportMetric(peers/float64(b.N), "fc-solve-cpu-ms")
	b.ReportMetric(moves/1000/float64(b.N), "moves/deal")
}
