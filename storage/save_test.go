//go:build cgo

package storage

import (
	"errors"
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"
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
		_, _, known, err := db.Import(stream(Journal{Round: r, Moves: moves}))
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
	equal(t, "stored", export(t, second), []Journal{{Round: r, Moves: numbered(0, 3)}})
	equal(t, "total", must(second.Total("ada")), 0)
}

func TestMissingRound(t *testing.T) {
	db := fresh(t)
	_, roundErr := db.Round(7)
	_, movesErr := db.Moves(7)
	for _, err := range []error{roundErr, movesErr, db.Save(&Round{ID: 7}, 0, nil, Always)} {
		if !errors.Is(err, ErrNotFound) {
			t.Errorf("got %v, want ErrNotFound", err)
		}
	}
}

func TestAPuzzlePaysOnce(t *testing.T) {
	type attempt struct {
		player, puzzle string
		outcome        Outcome
		practice       bool
		paid           int
	}
	for name, c := range map[string]struct {
		claim    Claim
		attempts []attempt
	}{
		"always":                {Always, []attempt{{"ada", "p", Won, false, 47}, {"ada", "p", Won, false, 47}}},
		"after a loss":          {FirstAttempt, []attempt{{"ada", "p", Lost, false, 0}, {"ada", "p", Won, false, 0}}},
		"after a look":          {FirstAttempt, []attempt{{"ada", "p", Unfinished, true, 0}, {"ada", "p", Won, false, 0}}},
		"others do not count":   {FirstAttempt, []attempt{{"bo", "p", Won, false, 47}, {"ada", "q", Won, false, 47}, {"ada", "p", Won, false, 47}}},
		"no puzzle":             {FirstAttempt, []attempt{{"ada", "", Won, false, 47}, {"ada", "", Won, false, 47}}},
		"retries are free":      {FirstWin, []attempt{{"ada", "p", Lost, false, 0}, {"ada", "p", Won, false, 47}, {"ada", "p", Won, false, 0}}},
		"a practice win counts": {FirstWin, []attempt{{"ada", "p", Won, true, 0}, {"ada", "p", Won, false, 0}}},
	} {
		for _, inOneSave := range []bool{false, true} {
			db := fresh(t)
			for _, a := range c.attempts {
				r, before := newRound(a.player), must(db.Total(a.player))
				r.Puzzle, r.Practice = a.puzzle, a.practice
				if !inOneSave {
					check(t, db.Save(&r, 0, nil, c.claim))
				}
				// The caller's view, which has not heard of the claim.
				if r.Outcome, r.Practice = a.outcome, a.practice; a.outcome == Won && !a.practice {
					r.Points = 47
				}
				check(t, db.Save(&r, 0, numbered(0, 1), c.claim))
				equal(t, name, []int{r.Points, must(db.Total(a.player)) - before}, []int{a.paid, a.paid})
				if a.outcome == Won {
					equal(t, name+": practice", r.Practice, a.paid == 0)
				}
			}
		}
	}
}

func TestGoingOnErasesNothing(t *testing.T) {
	db := fresh(t)
	r := won(newRound("ada"), 200, time.Minute)
	r.Puzzle, r.Score = "p", 20_000
	check(t, db.Save(&r, 0, nil, FirstWin))
	r.Closed, r.Score, r.Elapsed = false, 30_000, 2*time.Minute
	check(t, db.Save(&r, 0, nil, FirstWin))
	r.Outcome, r.Points, r.Practice, r.Score = Lost, 0, true, 90_000
	check(t, db.Save(&r, 0, nil, FirstWin))
	equal(t, "outcome", r.Outcome, Won)
	equal(t, "points", []int{r.Points, must(db.Total("ada"))}, []int{200, 200})

	again := won(newRound("ada"), 200, time.Second)
	again.Puzzle = "p"
	check(t, db.Save(&again, 0, nil, FirstWin))
	equal(t, "points of a second win", again.Points, 0)

	undone := newRound("ada")
	undone.Outcome = Lost
	check(t, db.Save(&undone, 0, nil, Always))
	undone.Outcome, undone.Practice = Unfinished, true
	check(t, db.Save(&undone, 0, nil, Always))
	equal(t, "bests", must(db.Bests("ada")), []Best{{"mines", "9", r.Options, 2, 1, time.Minute, r.ID, 30_000, r.ID}})
}

func TestSpoiltOptionsBlockNoOtherRound(t *testing.T) {
	db := fresh(t)
	for range 2 {
		check(t, db.Save(new(newRound("ada")), 0, nil, Always))
	}
	check(t, db.conn.exec(`UPDATE rounds SET options = '{"rows": 9}' WHERE id = 2`))
	rounds := collect(t, db.Rounds(Filter{}))
	equal(t, "spoilt", rounds[0].Options, map[string]string{"unreadable": `{"rows": 9}`})
	equal(t, "sound", rounds[1].Options, newRound("ada").Options)
}

func TestAnyJournalReadsBack(t *testing.T) {
	db := inMemory(t)
	defer db.Close()
	anyMove := rapid.Custom(func(t *rapid.T) Move {
		text := oneOf(t, "", "1,2", string(rapid.SliceOf(rapid.Byte()).Draw(t, "text")))
		return Move{text, rapid.Int().Draw(t, "by"), milliseconds(int64(rapid.Int32().Draw(t, "at")))}
	})
	rapid.Check(t, func(t *rapid.T) {
		r := newRound("ada")
		var journal []Move
		for range 3 {
			moves := rapid.SliceOfN(anyMove, 0, 200).Draw(t, "moves")
			check(t, db.Save(&r, len(journal), moves, Always))
			journal = append(journal, moves...)
		}
		equal(t, "journal", must(db.Moves(r.ID)), journal)
	})
}
