package playtest

import (
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
)

// Spent returns the processor time that the work takes.
func Spent(work func()) time.Duration {
	start := CPU()
	work()
	return CPU() - start
}

// Millis returns a duration in the unit of the benchmarks' metrics.
func Millis(d time.Duration) float64 { return d.Seconds() * 1000 }

// Peer runs another program, and returns its processor time. It reports false
// if the program is neither on the PATH nor where Debian puts games.
func Peer(tb testing.TB, name string, args ...string) (time.Duration, bool) {
	tb.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		if path, err = exec.LookPath("/usr/games/" + name); err != nil {
			return 0, false
		}
	}
	peer := exec.CommandContext(tb.Context(), path, args...)
	if err := peer.Run(); err != nil {
		tb.Fatalf("%s: %v", name, err)
	}
	return peer.ProcessState.UserTime() + peer.ProcessState.SystemTime(), true
}

// BenchmarkDeals reports the median and the worst CPU time in which each of a
// game's levels starts and deals, over 1,000 seeds.
func BenchmarkDeals(b *testing.B, game games.Game) {
	for _, level := range game.Info().Levels {
		b.Run(level.Name, func(b *testing.B) {
			times := make([]time.Duration, 1000)
			for b.Loop() {
				for seed := range times {
					times[seed] = Spent(func() { Start(b, game, level.Options, uint64(seed)).Deal() })
				}
			}
			slices.Sort(times)
			b.ReportMetric(Millis(times[len(times)/2]), "median-cpu-ms")
			b.ReportMetric(Millis(slices.Max(times)), "worst-cpu-ms")
		})
	}
}
