//go:build cgo

package storage

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func date(day int) string {
	return time.Date(2026, 12, day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

func TestStreaksCountDaysFinishedOnTimeAndUnaided(t *testing.T) {
	const today = 70
	rapid.Check(t, func(t *rapid.T) {
		db, kept := inMemory(t), map[int]bool{}
		var journals []Journal
		gaps := oneOf(t, 3, 60)
		for day := oneOf(t, 1, 65); day <= today+2; day++ {
			r := newRound("ada")
			r.UID, r.Daily, r.Outcome = fmt.Sprint(day), date(day), oneOf(t, Won, Lost, Drawn, Ended)
			switch upTo(t, 3*gaps) - 3*gaps {
			case 0:
				r.Outcome = Unfinished
			case -1:
				r.Late = true
			case -2:
				r.Assisted = true
			case -3:
				r.Assisted, r.Former, kept[day] = true, true, true
			default:
				kept[day] = true
			}
			journals = append(journals, Journal{Round: r})
		}
		imported(t, db, journals...)
		runs, best := map[int]int{}, 0
		for day := 1; day <= today; day++ {
			if kept[day] {
				runs[day] = runs[day-1] + 1
			}
			best = max(best, runs[day])
		}
		equal(t, "streak", must(db.Streak("ada", date(today))), max(runs[today], runs[today-1]))
		equal(t, "best streak", must(db.BestStreak("ada", date(today))), best)
	})
}

func TestTheCalendarShowsTheAttemptThatSaysMost(t *testing.T) {
	db := fresh(t)
	attempt := func(day int, outcome Outcome, assisted bool) Round {
		r := newRound("ada")
		r.Daily, r.Outcome, r.Assisted = date(day), outcome, assisted
		check(t, db.Save(&r, 0, nil, Always))
		return r
	}
	attempt(1, Won, false)
	attempt(2, Unfinished, false)
	helped := attempt(2, Won, true)
	lost := attempt(3, Lost, false)
	attempt(3, Won, true)
	attempt(4, Lost, false)
	retried := attempt(4, Won, false)
	attempt(5, Won, false)
	equal(t, "calendar", must(db.Calendar("ada", date(2), date(4))), []Round{helped, lost, retried})
}
