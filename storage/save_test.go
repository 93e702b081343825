//go:build cgo

package storage

import (
	"errors"
	"math"
	"testing"
	"time"
)

func TestEveryFieldSurvivesReopening(t *testing.T) {
	for _, text := range []string{"ada", `o'"brien; DROP TABLE rounds`, "\x1b[31m", "小明", "=1+1", "007", "a\x00b", "%_", "2026-12-25"} {
		path := tempPath(t)
		db := openAt(t, path)
		r := Round{Player: text, Game: text, Options: map[string]string{text: text}, Variant: text, Puzzle: text,
			Seed: math.MaxUint64, Daily: "2026-12-25", Title: text, Started: time.Now(),
			Outcome: Won, Closed: true, Points: 47, Score: 12, Elapsed: 31200999 * time.Microsecond, Moves: 40}
		moves := append(numbered(0, 150), Move{Text: text}, Move{})
		check(t, db.Save(&r, 0, moves, Always))
		check(t, db.Close())

		db = openAt(t, path)
		equal(t, "elapsed", r.Elapsed, 31200*time.Millisecond)
		equal(t, "round", must(db.Round(r.ID)), r)
		equal(t, "moves", must(db.Moves(r.ID)), moves)
		equal(t, "list", collect(t, db.Rounds(Filter{Player: text, Game: text, Puzzle: text, Daily: r.Daily})), []Round{r})
		equal(t, "players", must(db.Players()), []string{text})
		equal(t, "total", must(db.Total(text)), 47)
		equal(t, "solved", must(db.Solved(text, text)), map[string]bool{text: true})
		equal(t, "dailies", collect(t, db.Dailies(text)), []Daily{{r.Daily, text, true}})
		equal(t, "earnings", must(db.Earnings(text, 5)), []int{47})
		equal(t, "bests", must(db.Bests(text)), []Best{{text, text, r.Options, 1, 1, r.Elapsed, r.ID, 12, r.ID}})
		equal(t, "median", must(db.Stats(text, ""))[0].MedianTime, r.Elapsed)
		_, _, known, err := db.Import(stream(Journal{r, moves}))
		check(t, err)
		equal(t, "known", known, 1)
	}
}

func TestSecondWriterOfARoundLoses(t *testing.T) {
	path := tempPath(t)
	first, second := openAt(t, path), openAt(t, path)
	r := newRound("ada")
	check(t, first.Save(&r, 0, numbered(0, 2), Always))
	late := won(must(second.Round(r.ID)), 47, time.Second)
	check(t, first.Save(&r, 2, numbered(2, 3), Always))

	twin, gap, routine := r, newRound("ada"), r
	twin.ID = 0
	for name, attempt := range map[string]struct {
		round *Round
		seq   int
	}{"behind": {&late, 2}, "routine": {&routine, 2}, "ahead": {&late, 4}, "same UID": {&twin, 0}, "new with a gap": {&gap, 1}} {
		before := *attempt.round
		if err := second.Save(attempt.round, attempt.seq, numbered(9, 10), Always); !errors.Is(err, ErrConflict) {
			t.Errorf("%s: got %v, want ErrConflict", name, err)
		}
		equal(t, name, *attempt.round, before)
	}
	equal(t, "stored", export(t, second), []Journal{{r, numbered(0, 3)}})
	equal(t, "total", must(second.Total("ada")), 0)
}
