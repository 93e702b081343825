//go:build unix

package sokoban

import (
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
)

// cpuMillis returns the CPU time that f takes.
func cpuMillis(b *testing.B, f func()) float64 {
	now := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	start := now()
	f()
	return (now() - start).Seconds() * 1000
}

// The target is under 100 ms at the median and under 1 s at worst.
func BenchmarkDeal1000Seeds(b *testing.B) {
	for _, d := range difficulties {
		b.Run(d.name, func(b *testing.B) {
			times := make([]float64, 1000)
			for b.Loop() {
				for seed := range times {
					times[seed] = cpuMillis(b, func() { dealt(b, d, uint64(seed)) })
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2], "median-cpu-ms")
			b.ReportMetric(times[len(times)-1], "worst-cpu-ms")
		})
	}
}

// The target is 145 of the 155 levels, at under 2 s each.
func BenchmarkSolveMicroban(b *testing.B) {
	levels := records(b, corpus(b, "files/microban.xsb"))
	for b.Loop() {
		var solved, shortest, total, worst float64
		for _, level := range levels {
			var fields map[string]any
			millis := cpuMillis(b, func() { fields = playtest.Analyze(b, game{}, level, true) })
			if fields["solution"] != nil && millis < 2000 {
				solved++
			}
			if fields["shortest"] == true {
				shortest++
			}
			total, worst = total+millis, max(worst, millis)
		}
		b.ReportMetric(solved, "solved-under-2s")
		b.ReportMetric(shortest, "proved-shortest")
		b.ReportMetric(total, "total-cpu-ms")
		b.ReportMetric(worst, "worst-cpu-ms")
	}
}

func BenchmarkRead100000Levels(b *testing.B) {
	file := games.NewFile([]byte(strings.Repeat("; Level\n\n"+dealt(b, difficulties[2], 1).position.String()+"\n\n", 100_000)))
	for b.Loop() {
		b.ReportMetric(cpuMillis(b, func() {
			for _, err := range (game{}).Read(file) {
				if err != nil {
					b.Fatal(err)
				}
			}
		}), "cpu-ms")
	}
}
