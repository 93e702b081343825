package storage

import (
	"database/sql"
	"encoding/json"
	"errors"
	"strings"
	"time"
)

// An Outcome says how a round ended.
type Outcome int

// The outcomes of a round.
const (
	Unfinished Outcome = iota
	Won
	Lost
	Drawn // neither seat won
	Ended // a run with no goal to win or to miss
)

// String returns "unfinished", "won", "lost", "drawn" or "ended".
func (o Outcome) String() string {
	switch o {
	case Won:
		return "won"
	case Lost:
		return "lost"
	case Drawn:
		return "drawn"
	case Ended:
		return "ended"
	default:
		return "unfinished"
	}
}

// opposite returns the outcome for the other seat.
func (o Outcome) opposite() Outcome {
	switch o {
	case Won:
		return Lost
	case Lost:
		return Won
	}
	return o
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

	// Content is a second key by which a puzzle pays once: what was dealt, where
	// Puzzle says how it was reached. It is fixed by the first Save that gives it.
	Content string

	// Measures holds the game's own figures for the result, by name. Standings
	// also know [Seconds] and [Score].
	Measures map[string]float64

	// In a game with seats, counted from 1, Seat is the Player's and Turn is the
	// one to move. Opponent names the person in the other seat, if it is one.
	// Such a match is stored once, with its Outcome as the Player sees it. It pays
	// nothing and sets no record. Seat and Opponent are fixed by the first Save.
	Seat, Turn int
	Opponent   string

	// Neither of these switches off, and a daily with either is part of no streak.
	Assisted bool // help was taken on this puzzle, which makes the round Practice
	Late     bool // a daily played after its day, which is in no standings

	// Former says that the result dates from schema 1, when a daily kept a
	// streak even with help. Only Import takes it from the caller.
	Former bool
}

// SeenBy returns a match as either of its players sees it, with that one as its
// Player. It is for showing, not for saving. Any other round is returned as it is.
func (r Round) SeenBy(player string) Round {
	if r.Opponent == "" || player != r.Opponent || player == r.Player {
		return r
	}
	r.Player, r.Opponent = r.Opponent, r.Player
	r.Seat, r.Outcome = 3-r.Seat, r.Outcome.opposite()
	return r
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
	outcome, closed, points, score, practice, elapsed, moves, length,
	content, seat, opponent, turn, measures, assisted, late, former`

// values gives roundColumns. The driver refuses a uint64 with its top bit set.
func (s stored) values() []any {
	var id any // SQLite numbers a new round
	if s.ID != 0 {
		id = s.ID
	}
	return []any{id, s.UID, s.Player, s.Game, encodeOptions(s.Options), s.Variant, s.Puzzle, int64(s.Seed), s.Daily, s.Title, s.Started.UnixMilli(),
		int64(s.Outcome), s.Closed, s.Points, s.Score, s.Practice, s.Elapsed.Milliseconds(), s.Moves, s.length,
		s.Content, s.Seat, s.Opponent, s.Turn, encodeMeasures(s.Measures), s.Assisted, s.Late, s.Former}
}

// placeholders returns count of them, in parentheses.
func placeholders(count int) string { return "(?" + strings.Repeat(", ?", count-1) + ")" }

// A roundRow receives roundColumns.
type roundRow struct {
	stored
	options, measures               string
	seed, started, outcome, elapsed int64
}

func (w *roundRow) fields() []any {
	return []any{&w.ID, &w.UID, &w.Player, &w.Game, &w.options, &w.Variant, &w.Puzzle, &w.seed, &w.Daily, &w.Title, &w.started,
		&w.outcome, &w.Closed, &w.Points, &w.Score, &w.Practice, &w.elapsed, &w.Moves, &w.length,
		&w.Content, &w.Seat, &w.Opponent, &w.Turn, &w.measures, &w.Assisted, &w.Late, &w.Former}
}

func (w *roundRow) decode() stored {
	s := w.stored
	s.Options = decodeOptions(w.options)
	s.Measures = decodeMeasures(w.measures)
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
