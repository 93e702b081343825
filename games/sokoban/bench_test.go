package sokoban

import (
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
)

func cpuMillis(work func()) float64 { return playtest.Millis(playtest.Spent(work)) }

// The target is under 100 ms at the median and under 1 s at worst.
func BenchmarkDeal(b *testing.B) { playtest.BenchmarkDeals(b, New()) }

// The target is 145 of the 155 levels, at under 2 s each.
func BenchmarkSolveMicroban(b *testing.B) {
	levels := records(b, corpus(b, "files/microban.xsb"))
	for b.Loop() {
		var solved, shortest, total, worst float64
		for _, level := range levels {
			var fields map[string]any
			millis := cpuMillis(func() { fields = playtest.Analyze(b, game{}, level, true) })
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
		b.ReportMetric(cpuMillis(func() {
			for _, err := range (game{}).Read(file) {
				if err != nil {
					b.Fatal(err)
				}
			}
		}), "cpu-ms")
	}
}
