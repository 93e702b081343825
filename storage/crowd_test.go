//go:build cgo && unix

package storage

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"
)

const crowdRounds, crowdPlayers = 100_000, 1000

// crowd yields the worst case for standings: every round is a win at one level,
// or else every round is a match.
func crowd(matches bool) func(yield func(Journal, error) bool) {
	return func(yield func(Journal, error) bool) {
		rng := rand.New(rand.NewPCG(1, 1))
		for i := range crowdRounds {
			r := won(newRound(fmt.Sprint("player ", i%crowdPlayers)), 47, milliseconds(rng.Int64N(100_000)))
			r.UID, r.Started = fmt.Sprint(i), r.Started.Add(time.Duration(i)*time.Second)
			r.Daily, r.Measures = date(1+i/crowdPlayers), map[string]float64{"moves": float64(rng.IntN(500))}
			if matches {
				r.Daily, r.Opponent, r.Seat = "", fmt.Sprint("player ", rng.IntN(crowdPlayers)), 1
			}
			if !yield(Journal{Round: r, Moves: numbered(0, 1)}, nil) {
				return
			}
		}
	}
}

// BenchmarkCrowd opens and closes the file in each operation, as a command does.
func BenchmarkCrowd(b *testing.B) {
	paths := map[string]string{"empty": tempPath(b), "wins": tempPath(b), "matches": tempPath(b)}
	for name, path := range paths {
		db := openAt(b, path)
		if name != "empty" {
			_, _, _, err := db.Import(crowd(name == "matches"))
			check(b, err)
		}
		check(b, db.Close())
	}
	since := newRound("").Started
	contest := Contest{Game: "mines", Variant: "9", Measure: "moves", Lower: true}
	daily := contest
	daily.Daily = date(50)
	crowdMenu := func(db *DB) {
		must(db.Total("player 1"))
		must(db.Bests("player 1"))
		must(db.Streak("player 1", date(100)))
		must(db.Calendar("player 1", date(100), date(100)))
		collect(b, db.Rounds(Filter{Player: "player 1", EitherSeat: true, Open: true, Limit: 20}))
		_, _, err := db.Rank("player 1")
		check(b, err)
	}
	for _, c := range []struct {
		name, file string
		work       func(*DB)
	}{
		{"empty menu", "empty", crowdMenu},
		{"menu", "wins", crowdMenu},
		{"points", "wins", func(db *DB) { must(db.PointStandings(time.Time{})) }},
		{"points of a period", "wins", func(db *DB) { must(db.PointStandings(since)) }},
		{"level", "wins", func(db *DB) { must(db.Standings(contest)) }},
		{"daily", "wins", func(db *DB) { must(db.Standings(daily)) }},
		{"matches", "matches", func(db *DB) { must(db.Tallies("mines", since)) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			measure(b, func() {
				db := must(Open(paths[c.file]))
				c.work(db)
				check(b, db.Close())
			})
		})
	}
}

// BenchmarkSharedSaves has 500 players move once a second, and win with every
// twentieth move. It reports how long the other moves wait, in wall time.
func BenchmarkSharedSaves(b *testing.B) {
	const players, seconds = 500, 10
	db := fresh(b)
	var mu sync.Mutex
	var waits []time.Duration
	play := func(player int) {
		time.Sleep(rand.N(time.Second))
		r, seq := newRound(fmt.Sprint(player)), 0
		for second := range seconds {
			wins, began := (player+second)%20 == 0, time.Now()
			if wins {
				r = won(r, 47, time.Second)
			}
			if err := db.Save(&r, seq, numbered(seq, seq+1), Always); err != nil {
				b.Error(err)
			}
			took := time.Since(began)
			seq++
			if wins {
				r, seq = newRound(r.Player), 0
			} else {
				mu.Lock()
				waits = append(waits, took)
				mu.Unlock()
			}
			time.Sleep(time.Second - took)
		}
	}
	for b.Loop() {
		var group sync.WaitGroup
		for player := range players {
			group.Go(func() { play(player) })
		}
		group.Wait()
	}
	slices.Sort(waits)
	b.ReportMetric(float64(waits[len(waits)/2].Microseconds()), "median-µs")
	b.ReportMetric(float64(waits[len(waits)*99/100].Microseconds()), "p99-µs")
}
