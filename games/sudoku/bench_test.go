package sudoku

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/arcade/arcade/games/internal/playtest"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
	"github.com/arcade/arcade/games/sudoku/internal/search"
)

// soloTime returns the CPU time that sgt-solo takes for one puzzle, less its
// start-up, or 0 if it is not installed.
func soloTime(b *testing.B, params string, count int) time.Duration {
	all, _ := playtest.Peer(b, "sgt-solo", "--generate", strconv.Itoa(count), params)
	startUp, _ := playtest.Peer(b, "sgt-solo", "--generate", "1", "2x2")
	return (all - startUp) / time.Duration(count)
}

// BenchmarkDeal deals 1,000 seeds of each level, beside Simon Tatham's Solo.
// The aims: five times its speed, a median under 100 ms and a worst under 1 s.
func BenchmarkDeal(b *testing.B) {
	for _, level := range []struct {
		name, solo string
		soloCount  int
	}{{"easy", "3x3db", 2000}, {"medium", "3x3di", 300}, {"hard", "3x3da", 150}, {name: "expert"}} {
		b.Run(level.name, func(b *testing.B) {
			times := make([]time.Duration, 1000)
			var mean time.Duration
			for b.Loop() {
				mean = playtest.Spent(func() {
					for seed := range times {
						times[seed] = playtest.Spent(func() { dealt(b, level.name, uint64(seed)) })
					}
				}) / time.Duration(len(times))
			}
			slices.Sort(times)
			b.ReportMetric(playtest.Millis(mean), "mean-ms")
			b.ReportMetric(playtest.Millis(times[len(times)/2]), "median-ms")
			b.ReportMetric(playtest.Millis(times[len(times)-1]), "worst-ms")
			if level.solo == "" {
				return
			}
			if solo := soloTime(b, level.solo, level.soloCount); solo > 0 {
				b.ReportMetric(playtest.Millis(solo), "solo-ms")
				b.ReportMetric(float64(solo)/float64(mean), "times-solo")
			}
		})
	}
}

// BenchmarkTop1465 solves a list of hard puzzles and proves each solution the
// only one. The aim is 10,000 puzzles a second.
func BenchmarkTop1465(b *testing.B) {
	var puzzles []grid.Grid
	for _, record := range records(b, open(b, corpus(b, "sudoku/files/top1465.txt")[0])) {
		puzzle, err := givensOf(b.Context(), record)
		if err != nil {
			b.Fatal(err)
		}
		puzzles = append(puzzles, puzzle)
	}
	spent := playtest.Spent(func() {
		for b.Loop() {
			for i := range puzzles {
				if _, solutions := search.Solve(&puzzles[i], 2); solutions != 1 {
					b.Fatalf("puzzle %d has %d solutions", i+1, solutions)
				}
			}
		}
	})
	b.ReportMetric(float64(b.N*len(puzzles))/spent.Seconds(), "puzzles/cpu-s")
}
