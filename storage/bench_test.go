//go:build cgo && unix

package storage

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"syscall"
	"testing"
	"time"
)

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	check(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// measure reports CPU time, which a busy machine disturbs less than wall time.
func measure(b *testing.B, work func()) {
	began := cpuTime(b)
	for b.Loop() {
		work()
	}
	b.ReportMetric(float64((cpuTime(b)-began).Microseconds())/float64(b.N), "cpu-µs/op")
}

func BenchmarkSaveMove(b *testing.B) {
	db, r, seq := fresh(b), newRound("ada"), 0
	move := numbered(0, 1)
	measure(b, func() {
		r.Moves, r.Elapsed = seq, milliseconds(int64(seq))
		check(b, db.Save(&r, seq, move, FirstAttempt))
		seq++
	})
}

func BenchmarkSaveWin(b *testing.B) {
	db := fresh(b)
	measure(b, func() { check(b, db.Save(new(won(newRound("ada"), 47, time.Second)), 0, numbered(0, 1), Always)) })
}

func BenchmarkCreate(b *testing.B) {
	measure(b, func() { check(b, must(Open(tempPath(b))).Close()) })
}

func BenchmarkLoad100000Moves(b *testing.B) {
	db, r := fresh(b), newRound("ada")
	check(b, db.Save(&r, 0, numbered(0, 100_000), Always))
	measure(b, func() { must(db.Moves(r.ID)) })
}

var sixGames = []string{"a", "b", "c", "d", "e", "f"}

// lifetime yields one player's rounds of 100 moves each, 30 a day.
func lifetime(rounds int) func(yield func(Journal, error) bool) {
	return func(yield func(Journal, error) bool) {
		rng, moves := rand.New(rand.NewPCG(1, 1)), numbered(0, 100)
		for i := range rounds {
			r := won(newRound("ada"), 47, milliseconds(rng.Int64N(100_000)))
			r.UID, r.Puzzle = fmt.Sprintf("%016x%016x", rng.Uint64(), rng.Uint64()), fmt.Sprintf("%024x", rng.Uint64())
			r.Game, r.Variant = sixGames[i%6], fmt.Sprint(rng.IntN(3))
			r.Started = r.Started.Add(time.Duration(i) * 48 * time.Minute)
			if i%30 < 6 {
				r.Daily = r.Started.Format(time.DateOnly)
			}
			if rng.IntN(3) == 0 {
				r.Outcome, r.Points = Lost, 0
			}
			if !yield(Journal{Round: r, Moves: moves}, nil) {
				return
			}
		}
	}
}

func menu(b *testing.B, db *DB) {
	must(db.Total("ada"))
	must(db.Bests("ada"))
	collect(b, db.Rounds(Filter{Player: "ada", Open: true, Limit: 20}))
	collect(b, db.Rounds(Filter{Player: "ada", Game: "a", Open: true, Limit: 1}))
	collect(b, db.Rounds(Filter{Player: "ada", Game: "a", Daily: "2026-12-25"}))
	for range db.Dailies("ada") {
		break
	}
}

func scores(b *testing.B, db *DB) {
	must(db.Total("ada"))
	collect(b, db.Rounds(Filter{Player: "ada", Limit: 20}))
}

// BenchmarkHistory opens and closes the file in each operation, as a command does.
func BenchmarkHistory(b *testing.B) {
	for _, rounds := range []int{0, 10_000, 100_000} {
		b.Run(fmt.Sprint(rounds), func(b *testing.B) {
			path, began := tempPath(b), cpuTime(b)
			db := openAt(b, path)
			_, _, _, err := db.Import(lifetime(rounds))
			check(b, err)
			check(b, db.Close())
			importTime := cpuTime(b) - began
			run := func(name string, work func(*testing.B, *DB)) {
				b.Run(name, func(b *testing.B) {
					measure(b, func() {
						db := must(Open(path))
						work(b, db)
						check(b, db.Close())
					})
					if name == "export" {
						b.ReportMetric(importTime.Seconds(), "import-cpu-s")
						b.ReportMetric(peakMiB(b), "process-peak-MiB")
					}
				})
			}
			run("open", func(*testing.B, *DB) {})
			run("menu", menu)
			run("scores", scores)
			run("stats", func(_ *testing.B, db *DB) { must(db.Stats("ada", "")) })
			run("earnings", func(_ *testing.B, db *DB) { must(db.Earnings("ada", 70)) })
			run("export", func(b *testing.B, db *DB) {
				for r, err := range db.Rounds(Filter{OldestFirst: true}) {
					check(b, err)
					must(db.Moves(r.ID))
				}
			})
		})
	}
}

func peakMiB(b *testing.B) float64 {
	var usage syscall.Rusage
	check(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	if runtime.GOOS == "darwin" {
		return float64(usage.Maxrss) / (1 << 20)
	}
	return float64(usage.Maxrss) / (1 << 10)
}
