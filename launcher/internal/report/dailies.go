package report

import (
	"cmp"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/storage"
)

// ParseDate reads the date of a daily, which is no later than today.
func (r Reporter) ParseDate(typed string) (string, error) {
	day, err := time.Parse("2006-1-2", strings.TrimSpace(typed))
	date := day.Format(time.DateOnly)
	if err != nil || date > r.today() {
		return "", games.Errorf("expected a date as YYYY-MM-DD, no later than today (%s), not %.24q", r.today(), typed)
	}
	return date, nil
}

// A Calendar is one month of the player's dailies.
type Calendar struct {
	Days               []CalendarDay // every day of the month, from the first
	Streak, BestStreak int
}

// A CalendarDay holds the attempt that says most about each daily that was begun.
type CalendarDay struct {
	Date     string
	Weekday  time.Weekday
	Future   bool
	Attempts map[string]storage.Round // by game
	Done     int                      // how many of them are finished
	Kept     bool                     // one of them counts for a streak
}

// Calendar returns the month in which a day lies.
func (r Reporter) Calendar(month time.Time) (c Calendar, err error) {
	places := map[string]int{}
	for day := time.Date(month.Year(), month.Month(), 1, 0, 0, 0, 0, time.UTC); day.Month() == month.Month(); day = day.AddDate(0, 0, 1) {
		date := day.Format(time.DateOnly)
		places[date] = len(c.Days)
		c.Days = append(c.Days, CalendarDay{Date: date, Weekday: day.Weekday(), Future: date > r.today(), Attempts: map[string]storage.Round{}})
	}
	if r.DB == nil {
		return c, nil
	}
	attempts, err := r.DB.Calendar(r.Player, c.Days[0].Date, c.Days[len(c.Days)-1].Date)
	if err != nil {
		return c, err
	}
	for _, attempt := range attempts {
		day := &c.Days[places[attempt.Daily]]
		day.Attempts[attempt.Game] = attempt
		if attempt.Outcome != storage.Unfinished {
			day.Done++
			day.Kept = day.Kept || KeepsStreak(attempt)
		}
	}
	if c.Streak, err = r.DB.Streak(r.Player, r.today()); err != nil {
		return c, err
	}
	c.BestStreak, err = r.DB.BestStreak(r.Player, r.today())
	return c, err
}

// KeepsStreak reports whether a finished attempt at a daily counts for a streak.
func KeepsStreak(attempt storage.Round) bool {
	return !attempt.Late && (attempt.Former || !attempt.Assisted)
}

// DailyResult says how an attempt at a daily went, as in "won, 31.20s" or
// "won, assisted". It is empty for the zero Round, which is no attempt.
func (r Reporter) DailyResult(attempt storage.Round) string {
	p := r.Printer
	switch {
	case attempt.Game == "":
		return ""
	case attempt.Outcome == storage.Unfinished:
		return p.Word("begun")
	}
	result, figure := Outcome(p, attempt.Outcome), r.Figure(attempt)
	if attempt.Assisted {
		figure = p.Word("assisted")
	}
	if figure != "" {
		result = p.Sprintf("%s, %s", result, figure)
	}
	if attempt.Late {
		result = p.Sprintf("%s, %s", result, p.Word("late"))
	}
	return result
}

// day returns the date that a round belongs to.
func (r Reporter) day(round storage.Round) string {
	return cmp.Or(round.Daily, round.Started.In(r.Now.Location()).Format(time.DateOnly))
}
