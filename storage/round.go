package storage

import (
	"database/sql"
	"encoding/json"
	"errors"
	"time"
)

// An Outcome says how a round ended.
type Outcome int

// The outcomes of a round.
const (
	Unfinished Outcome = iota
	Won
	Lost
)

// String returns "unfinished", "won" or "lost".
func (o Outcome) String() string {
	switch o {
	case Won:
		return "won"
	case Lost:
		return "lost"
	default:
		return "unfinished"
	}
}

// A Round is the summary of one round. The fields up to Started are fixed by
// the first Save. Times are kept in whole milliseconds.
type Round struct {
	ID      int64  // its number in this database; 0 until saved
	UID     string // its identity in every database; Save draws one if it is empty
	Player  string
	Game    string
	Options map[string]string
	Variant string // rounds of one game and variant compete for records
	Puzzle  string // rounds of one game and puzzle pay once; see Claim
	Seed    uint64
	Daily   string // the date of a daily puzzle, as "2026-12-25"
	Title   string
	Started time.Time

	Outcome  Outcome
	Closed   bool // no more moves can follow; a won round may still be open
	Points   int
	Score    int  // the game's own measure; higher is better
	Practice bool // from here on the round earns nothing and sets no record
	Elapsed  time.Duration
	Moves    int // the player's moves, as the caller counts them
}

// Round returns the round with the given ID, or ErrNotFound.
func (db *DB) Round(id int64) (Round, error) {
	var s stored
	err := db.use(func(c *conn) (err error) {
		s, err = c.load(id)
		return err
	})
	return s.Round, err
}

// stored is a round with the length of its journal.
type stored struct {
	Round
	length int
}

const roundColumns = `id, uid, player, game, options, variant, puzzle, seed, daily, title, started,
	outcome, closed, points, score, practice, elapsed, moves, length`

// A roundRow receives roundColumns.
type roundRow struct {
	stored
	options                         string
	seed, started, outcome, elapsed int64
}

func (w *roundRow) fields() []any {
	return []any{&w.ID, &w.UID, &w.Player, &w.Game, &w.options, &w.Variant, &w.Puzzle, &w.seed, &w.Daily, &w.Title, &w.started,
		&w.outcome, &w.Closed, &w.Points, &w.Score, &w.Practice, &w.elapsed, &w.Moves, &w.length}
}

func (w *roundRow) decode() stored {
	s := w.stored
	s.Options = decodeOptions(w.options)
	s.Seed = uint64(w.seed)
	s.Started = time.UnixMilli(w.started)
	s.Outcome = Outcome(w.outcome)
	s.Elapsed = milliseconds(w.elapsed)
	return s
}

func (c *conn) load(id int64) (stored, error) {
	var row roundRow
	err := c.row("SELECT "+roundColumns+" FROM rounds WHERE id = ?", id).Scan(row.fields()...)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	if err != nil {
		return stored{}, err
	}
	return row.decode(), nil
}

func milliseconds(n int64) time.Duration { return time.Duration(n) * time.Millisecond }

func encodeOptions(options map[string]string) string {
	if len(options) == 0 {
		return "{}"
	}
	text, _ := json.Marshal(options) // a map of strings always encodes
	return string(text)
}

// decodeOptions turns text that was spoilt by hand into an option that no
// game has, so that one round fails to replay and the rest are still listed.
func decodeOptions(text string) map[string]string {
	var options map[string]string
	if text != "{}" && json.Unmarshal([]byte(text), &options) != nil {
		return map[string]string{"unreadable": text}
	}
	return options
}
