package storage

import (
	"iter"
	"time"
)

// A Daily is a daily puzzle that a player has finished.
type Daily struct {
	Date, Game string
	Won        bool // in any attempt
}

const dailiesQuery = `SELECT daily, game, max(outcome = 1) FROM rounds INDEXED BY by_daily
	WHERE player = ? AND daily <> '' AND (daily, game) < (?, ?) AND outcome <> 0
	GROUP BY daily, game ORDER BY daily DESC, game DESC LIMIT ?`

// Dailies yields the player's finished dailies, each once, newest date first.
// It reads little more than the caller takes.
func (db *DB) Dailies(player string) iter.Seq2[Daily, error] {
	return paged(db, 0, func(c *conn, last *Daily, size int) (page []Daily, err error) {
		d := Daily{Date: "\xff"} // after every date
		if last != nil {
			d = *last
		}
		err = c.each(dailiesQuery, []any{player, d.Date, d.Game, size}, []any{&d.Date, &d.Game, &d.Won}, func() {
			page = append(page, d)
		})
		return page, err
	})
}

// Calendar returns the player's dailies from one date to another, both included,
// ordered by date and game. Each is given by the attempt that says most: one
// that is finished, then unassisted, then not practice, then won, then the first.
func (db *DB) Calendar(player, from, to string) (attempts []Round, err error) {
	var row roundRow
	err = db.use(func(c *conn) error {
		return c.each("SELECT "+roundColumns+` FROM rounds INDEXED BY by_daily WHERE player = ? AND daily <> '' AND daily BETWEEN ? AND ?
			ORDER BY daily, game, outcome = 0, assisted, practice, outcome <> 1, id`, []any{player, from, to}, row.fields(), func() {
			last := len(attempts) - 1
			if last < 0 || attempts[last].Daily != row.Daily || attempts[last].Game != row.Game {
				attempts = append(attempts, row.decode().Round)
			}
		})
	})
	return attempts, err
}

// Streak counts the days in a row on which the player finished that day's daily
// of any game without help. A streak stands until today is over.
func (db *DB) Streak(player, today string) (streak int, err error) {
	reached := today
	for date, err := range db.streakDays(player, today) {
		switch {
		case err != nil:
			return 0, err
		case date != today && date != dayBefore(reached):
			return streak, nil
		}
		reached, streak = date, streak+1
	}
	return streak, nil
}

// BestStreak returns the longest [DB.Streak] that the player has had by today.
func (db *DB) BestStreak(player, today string) (best int, err error) {
	reached, streak := "", 0
	for date, err := range db.streakDays(player, today) {
		if err != nil {
			return 0, err
		}
		if date != dayBefore(reached) {
			streak = 0
		}
		reached, streak = date, streak+1
		best = max(best, streak)
	}
	return best, nil
}

// streakDays yields the dates that count for a streak, newest first. One after
// today comes from a machine in a later time zone, and has to wait.
func (db *DB) streakDays(player, today string) iter.Seq2[string, error] {
	return paged(db, 0, func(c *conn, last *string, size int) (page []string, err error) {
		date := today
		if last != nil {
			date = dayBefore(*last)
		}
		err = c.each(`SELECT DISTINCT daily FROM rounds INDEXED BY by_daily
			WHERE player = ? AND daily <> '' AND daily <= ? AND outcome <> 0 AND NOT late AND (former OR NOT assisted)
			ORDER BY daily DESC LIMIT +?`, []any{player, date, size}, []any{&date}, func() { page = append(page, date) })
		return page, err
	})
}

// dayBefore is empty for text that is no date.
func dayBefore(date string) string {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return ""
	}
	return day.AddDate(0, 0, -1).Format(time.DateOnly)
}
