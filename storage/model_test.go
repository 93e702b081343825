//go:build cgo

package storage

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// A history is the plain twin of a database: every answer is a loop over its
// rounds, which are kept oldest first.
type history []Round

func (h history) rounds(f Filter) (found []Round) {
	matches := func(want, got string) bool { return want == "" || want == got }
	for _, r := range h {
		if matches(f.Player, r.Player) && matches(f.Game, r.Game) && matches(f.Puzzle, r.Puzzle) && matches(f.Daily, r.Daily) &&
			(!f.Open || !r.Closed) && (f.Outcome == nil || *f.Outcome == r.Outcome) {
			found = append(found, r)
		}
	}
	if !f.OldestFirst {
		slices.Reverse(found)
	}
	found = found[min(f.Offset, len(found)):]
	if f.Limit > 0 {
		found = found[:min(f.Limit, len(found))]
	}
	return append([]Round(nil), found...)
}

func (h history) stats(game, variant string) Stats {
	s := Stats{Game: game, Variant: variant}
	var times []time.Duration
	for _, r := range h {
		if r.Game != game || r.Variant != variant || r.Practice || r.Outcome == Unfinished {
			continue
		}
		s.Recent = append(s.Recent, Result{r.Outcome == Won, r.Elapsed, r.Score})
		if s.Streak++; r.Outcome == Won {
			times = append(times, r.Elapsed)
		} else {
			s.Streak = 0
		}
		s.BestStreak, s.BestScore = max(s.BestStreak, s.Streak), max(s.BestScore, r.Score)
	}
	s.Played, s.Won, s.Recent = len(s.Recent), len(times), s.Recent[max(0, len(s.Recent)-20):]
	if slices.Sort(times); len(times) > 0 {
		s.BestTime = times[0]
		for len(times) > 2 {
			times = times[1 : len(times)-1]
		}
		s.MedianTime = (times[0] + times[len(times)-1]) / 2
	}
	return s
}

func (h history) dailies() (found []Daily) {
	for _, r := range h {
		if r.Daily == "" || r.Outcome == Unfinished {
			continue
		}
		i := slices.IndexFunc(found, func(d Daily) bool { return d.Date == r.Daily && d.Game == r.Game })
		if i < 0 {
			i, found = len(found), append(found, Daily{Date: r.Daily, Game: r.Game})
		}
		found[i].Won = found[i].Won || r.Outcome == Won
	}
	slices.SortFunc(found, func(a, b Daily) int { return cmp.Or(cmp.Compare(b.Date, a.Date), cmp.Compare(b.Game, a.Game)) })
	return found
}

func oneOf[T any](t *rapid.T, values ...T) T { return rapid.SampledFrom(values).Draw(t, "") }

func upTo(t *rapid.T, most int) int { return rapid.IntRange(0, most).Draw(t, "") }

func anyDaily(t *rapid.T) string {
	return oneOf(t, "", time.Date(2026, 12, 1+upTo(t, 60), 0, 0, 0, 0, time.UTC).Format(time.DateOnly))
}

func playHistory(t *rapid.T, db *DB) (h history) {
	for range oneOf(t, 0, 3, 30, 150) {
		r := Round{
			Player: oneOf(t, "ada", "ada", "bo"), Game: oneOf(t, "a", "b"), Variant: oneOf(t, "x", "x", "y"), Puzzle: oneOf(t, "", "p", "q"),
			Daily: anyDaily(t), Started: time.UnixMilli(int64(upTo(t, 40))), Practice: upTo(t, 5) == 5,
		}
		check(t, db.Save(&r, 0, nil, Always))
		r.Outcome, r.Closed, r.Score = Outcome(upTo(t, 2)), upTo(t, 1) == 1, upTo(t, 50)
		r.Elapsed = milliseconds(int64(upTo(t, 50)))
		if r.Outcome != Unfinished && !r.Practice {
			r.Points = upTo(t, 400)
		}
		check(t, db.Save(&r, 0, nil, Always))
		h = append(h, r)
	}
	slices.SortStableFunc(h, func(a, b Round) int { return a.Started.Compare(b.Started) })
	return h
}

// inMemory spares a property test its syncs to the disk, where the system can.
func inMemory(t interface{ Cleanup(func()) }) *DB {
	directory, err := os.MkdirTemp("/dev/shm", "storage")
	if err != nil {
		directory = must(os.MkdirTemp("", "storage"))
	}
	db := must(Open(filepath.Join(directory, "arcade.db")))
	t.Cleanup(func() {
		_ = db.Close()
		_ = os.RemoveAll(directory)
	})
	return db
}

func TestQueriesAgreeWithThePlainTwin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		db := inMemory(t)
		defer db.Close()
		all := playHistory(t, db)
		for range 20 {
			f := Filter{
				Player: oneOf(t, "", "ada"), Game: oneOf(t, "", "a"), Puzzle: oneOf(t, "", "", "p"), Daily: oneOf(t, "", "", anyDaily(t)),
				Outcome: oneOf(t, nil, nil, new(Unfinished), new(Won)), Open: oneOf(t, false, true), OldestFirst: oneOf(t, false, true),
				Limit: oneOf(t, 0, 1, 24, 25, 80), Offset: oneOf(t, 0, 1, 30),
			}
			equal(t, "rounds", collect(t, db.Rounds(f)), all.rounds(f))
		}
		h := history(all.rounds(Filter{Player: "ada", OldestFirst: true}))
		equal(t, "dailies", collect(t, db.Dailies("ada")), h.dailies())
		checkPoints(t, db, h)
		checkRecords(t, db, h)
	})
}

func checkPoints(t *rapid.T, db *DB, h history) {
	var sums []int
	total, solved := 0, map[string]bool{}
	for _, r := range h {
		if total += r.Points; r.Points > 0 {
			sums = append(sums, total)
		}
		if r.Game == "a" && r.Outcome == Won && r.Puzzle != "" {
			solved[r.Puzzle] = true
		}
	}
	equal(t, "total", must(db.Total("ada")), total)
	equal(t, "solved", must(db.Solved("ada", "a")), solved)
	equal(t, "earnings", must(db.Earnings("ada", 1000)), sums)
	if few := must(db.Earnings("ada", 7)); len(few) != min(7, len(sums)) || !slices.IsSorted(few) || total > 0 && slices.Max(few) != total {
		t.Fatalf("7 samples of %v are %v", sums, few)
	}
}

func checkRecords(t *rapid.T, db *DB, h history) {
	var want []Stats
	for _, key := range []string{"ax", "ay", "bx", "by"} {
		if s := h.stats(key[:1], key[1:]); s.Played > 0 {
			want = append(want, s)
		}
	}
	equal(t, "stats", must(db.Stats("ada", "")), want)
	bests := must(db.Bests("ada"))
	equal(t, "number of bests", len(bests), len(want))
	for i, b := range bests {
		s := want[i]
		equal(t, "best", b, Best{s.Game, s.Variant, nil, s.Played, s.Won, s.BestTime, b.TimeRound, s.BestScore, b.ScoreRound})
		equal(t, "has rounds", []bool{b.TimeRound != 0, b.ScoreRound != 0}, []bool{s.Won > 0, s.BestScore > 0})
		if b.TimeRound != 0 {
			equal(t, "time of the best round", must(db.Round(b.TimeRound)).Elapsed, b.Time)
		}
		if b.ScoreRound != 0 {
			equal(t, "score of the best round", must(db.Round(b.ScoreRound)).Score, b.Score)
		}
	}
	ofOneGame := append([]Stats(nil), slices.DeleteFunc(want, func(s Stats) bool { return s.Game != "b" })...)
	equal(t, "stats of one game", must(db.Stats("ada", "b")), ofOneGame)
}
