package storage

import (
	"database/sql"
	"errors"
	"time"
)

// A Best holds a player's records in one variant of a game. It covers the
// rounds that were finished outside practice, matches aside.
type Best struct {
	Game, Variant string
	Options       map[string]string // those of the first such round
	Played, Won   int
	Time          time.Duration // the fastest win
	TimeRound     int64         // its round, or 0 if there is none
	Score         int           // the highest score, won or lost
	ScoreRound    int64         // its round, or 0 if none has scored
}

// Bests returns the player's records, ordered by game and variant.
// Its cost does not depend on the number of rounds.
func (db *DB) Bests(player string) ([]Best, error) {
	var bests []Best
	err := db.use(func(c *conn) error {
		records, err := c.records(player)
		for _, r := range records {
			bests = append(bests, r.Best)
		}
		return err
	})
	return bests, err
}

type record struct {
	id int64
	Best
}

func (c *conn) records(player string) ([]record, error) {
	var records []record
	var r record
	var options string
	var fastest int64
	err := c.each(`SELECT id, game, variant, options, played, won, time, time_round, score, score_round
		FROM records WHERE player = ? ORDER BY game, variant`, []any{player},
		[]any{&r.id, &r.Game, &r.Variant, &options, &r.Played, &r.Won, &fastest, &r.TimeRound, &r.Score, &r.ScoreRound}, func() {
			r.Options, r.Time = decodeOptions(options), milliseconds(fastest)
			records = append(records, r)
		})
	if err != nil {
		return nil, err
	}
	return records, nil
}

// count enters a finished round in the records. Its result is kept apart from
// its summary, so that going on after a win, or undoing a loss, erases nothing.
func (c *conn) count(r *Round, resultAt time.Duration) error {
	var id int64
	var b Best
	var fastest int64
	err := c.row(`INSERT INTO records VALUES (NULL, ?, ?, ?, ?, 0, 0, 0, 0, 0, 0) ON CONFLICT DO UPDATE SET played = played
		RETURNING id, played, won, time, time_round, score, score_round`, r.Player, r.Game, r.Variant, encodeOptions(r.Options)).
		Scan(&id, &b.Played, &b.Won, &fastest, &b.TimeRound, &b.Score, &b.ScoreRound)
	if err != nil {
		return err
	}
	var won bool
	var elapsed int64
	var score int
	err = c.row("SELECT won, elapsed, score FROM results WHERE record = ? AND started = ? AND round = ?",
		id, r.Started.UnixMilli(), r.ID).Scan(&won, &elapsed, &score)
	if errors.Is(err, sql.ErrNoRows) {
		b.Played++
	} else if err != nil {
		return err
	}
	if !won { // the time of a win is the time at which it came
		won, elapsed = r.Outcome == Won, resultAt.Milliseconds()
		if won {
			b.Won++
		}
	}
	if won && (b.TimeRound == 0 || elapsed < fastest) {
		fastest, b.TimeRound = elapsed, r.ID
	}
	if score = max(score, r.Score); score > b.Score {
		b.Score, b.ScoreRound = score, r.ID
	}
	if err := c.exec("REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?)", id, r.Started.UnixMilli(), r.ID, won, elapsed, score); err != nil {
		return err
	}
	if err := c.mark(id, *r, Result{won, milliseconds(elapsed), score}); err != nil {
		return err
	}
	return c.exec("UPDATE records SET played = ?, won = ?, time = ?, time_round = ?, score = ?, score_round = ? WHERE id = ?",
		b.Played, b.Won, fastest, b.TimeRound, b.Score, b.ScoreRound, id)
}
