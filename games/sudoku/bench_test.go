//go:build unix

package sudoku

import (
	"os/exec"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/arcade/arcade/games/sudoku/internal/grid"
	"github.com/arcade/arcade/games/sudoku/internal/search"
)

// cpuTime returns the CPU time that the process spends on the work.
func cpuTime(b *testing.B, work func()) time.Duration {
	now := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before := now()
	work()
	return now() - before
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// soloTime returns the CPU time that sgt-solo takes for one puzzle, less its
// start-up, or 0 if it is not installed.
func soloTime(b *testing.B, params string, count int) time.Duration {
	path, err := exec.LookPath("sgt-solo")
	if err != nil {
		if path, err = exec.LookPath("/usr/games/sgt-solo"); err != nil {
			return 0
		}
	}
	run := func(count int, params string) time.Duration {
		command := exec.Command(path, "--generate", strconv.Itoa(count), params)
		if err := command.Run(); err != nil {
			b.Fatal(err)
		}
		return command.ProcessState.UserTime() + command.ProcessState.SystemTime()
	}
	return (run(count, params) - run(1, "2x2")) / time.Duration(count)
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
				mean = cpuTime(b, func() {
					for seed := range times {
						times[seed] = cpuTime(b, func() { dealt(b, level.name, uint64(seed)) })
					}
				}) / time.Duration(len(times))
			}
			slices.Sort(times)
			b.ReportMetric(milliseconds(mean), "mean-ms")
			b.ReportMetric(milliseconds(times[len(times)/2]), "median-ms")
			b.ReportMetric(milliseconds(times[len(times)-1]), "worst-ms")
			if level.solo == "" {
				return
			}
			if solo := soloTime(b, level.solo, level.soloCount); solo > 0 {
				b.ReportMetric(milliseconds(solo), "solo-ms")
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
	spent := cpuTime(b, func() {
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
