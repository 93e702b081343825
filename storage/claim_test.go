//go:build cgo

package storage

import (
	"testing"
	"time"
)

func TestAPuzzlePaysOnceHoweverItIsReached(t *testing.T) {
	for _, claim := range []Claim{FirstAttempt, FirstWin} {
		db := fresh(t)
		for _, puzzle := range []string{"by seed 5", "by seed 8", "from a file"} {
			r := newRound("ada")
			r.Puzzle = puzzle
			check(t, db.Save(&r, 0, nil, claim)) // not dealt yet
			r.Content = "the same picture"
			check(t, db.Save(&r, 0, numbered(0, 1), claim))
			r.Outcome = Won
			if !r.Practice {
				r.Points = 47
			}
			check(t, db.Save(&r, 1, numbered(1, 2), claim))
		}
		equal(t, "total", must(db.Total("ada")), 47)
		equal(t, "attempts", len(collect(t, db.Rounds(Filter{Player: "ada", Content: "the same picture"}))), 3)
	}
}

func TestHelpInOneAttemptReachesTheOthers(t *testing.T) {
	db := fresh(t)
	first, second := newRound("ada"), newRound("ada")
	first.Puzzle, second.Puzzle, second.Assisted = "p", "p", true
	check(t, db.Save(&first, 0, nil, FirstWin))
	check(t, db.Save(&second, 0, nil, FirstWin))
	first = won(first, 400, time.Minute)
	check(t, db.Save(&first, 0, nil, FirstWin))
	equal(t, "the first", []any{first.Points, first.Practice, first.Assisted}, []any{0, true, true})
	equal(t, "records", must(db.Bests("ada")), nil)
}
