package storage

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"time"
)

// A Claim says which of a player's rounds of one puzzle may pay. A round that
// may not becomes practice. A round with an empty Puzzle always may.
type Claim int

// The claims.
const (
	Always       Claim = iota // every round
	FirstAttempt              // only the first to be saved
	FirstWin                  // only the first to be won, be it in practice
)

// Save appends moves to the journal of r and stores its summary, in one
// transaction. It inserts the round if r.ID is 0. seq is the journal's length
// as the caller knows it; if the stored one differs, Save returns ErrConflict.
//
// Nothing won is taken back: a stored win stays a win, and stored points never
// decrease. A round stored as practice stays so and gains no more points.
// On success r is what was stored; on failure it is untouched.
//
// A saved move survives a crash. A change of outcome or points is also synced
// to the disk, with everything before it.
func (db *DB) Save(r *Round, seq int, moves []Move, claim Claim) error {
	next := *r
	err := db.write(func(c *conn) error {
		var old stored
		if r.ID != 0 {
			err := c.transact(func() error { return c.advance(&next, seq, moves) })
			if !errors.Is(err, errNotRoutine) {
				return err
			}
			if old, err = c.load(r.ID); err != nil {
				return err
			}
		}
		// SQLite wants this choice before the transaction begins.
		transact := c.transact
		if r.Outcome != old.Outcome || r.Points != old.Points {
			transact = c.transactSynced
		}
		return transact(func() error { return c.save(&next, seq, moves, claim) })
	})
	if err == nil {
		*r = next
	}
	return err
}

var errNotRoutine = errors.New("more than the journal and the clock has changed")

// advance is save for the usual move, which changes no total, record or index.
func (c *conn) advance(r *Round, seq int, moves []Move) error {
	result, err := c.ExecContext(context.Background(), `UPDATE rounds SET score = ?1, elapsed = ?2, moves = ?3, length = ?4
		WHERE id = ?5 AND length = ?6 AND outcome = ?7 AND closed = ?8 AND points = ?9 AND practice = ?10
		AND (outcome = 0 OR practice OR score = ?1)`,
		r.Score, r.Elapsed.Milliseconds(), r.Moves, seq+len(moves), r.ID, seq, int64(r.Outcome), r.Closed, r.Points, r.Practice)
	if err != nil {
		return err
	}
	if changed, _ := result.RowsAffected(); changed == 0 {
		return errNotRoutine
	}
	r.Elapsed = r.Elapsed.Truncate(time.Millisecond)
	return c.appendMoves(r.ID, seq, moves)
}

func (c *conn) save(r *Round, seq int, moves []Move, claim Claim) (err error) {
	var old stored
	if r.ID != 0 {
		if old, err = c.load(r.ID); err != nil {
			return err
		}
	} else if r.UID != "" {
		var taken bool
		if err := c.row("SELECT EXISTS (SELECT 1 FROM rounds WHERE uid = ?)", r.UID).Scan(&taken); err != nil {
			return err
		}
		if taken {
			return ErrConflict
		}
	}
	if seq != old.length {
		return ErrConflict
	}
	*r = merge(old.Round, *r)
	claimed, err := c.claimed(old.Round, *r, claim)
	if err != nil {
		return err
	}
	if claimed || old.Practice {
		r.Practice, r.Points = true, old.Points
	}
	return c.store(old, r, moves, r.Elapsed)
}

// merge returns what a stored round becomes when it is reported as next.
func merge(old, next Round) Round {
	r := old
	if old.ID == 0 {
		r = next
		r.Started = time.UnixMilli(next.Started.UnixMilli())
	}
	if old.Outcome != Won {
		r.Outcome = next.Outcome
	}
	r.Points = max(old.Points, next.Points)
	r.Practice = old.Practice || next.Practice
	r.Closed, r.Score, r.Moves = next.Closed, next.Score, next.Moves
	r.Elapsed = next.Elapsed.Truncate(time.Millisecond)
	return r
}

// claimed reports whether another round has used up the puzzle's one payment.
func (c *conn) claimed(old, r Round, claim Claim) (found bool, err error) {
	const samePuzzle = "SELECT 1 FROM rounds INDEXED BY by_puzzle WHERE player = ? AND puzzle = ? AND game = ?"
	var query string
	switch {
	case r.Puzzle == "":
		return false, nil
	case claim == FirstAttempt && old.ID == 0:
		query = samePuzzle
	case claim == FirstWin && r.Outcome == Won && old.Outcome != Won:
		query = samePuzzle + " AND outcome = 1"
	default:
		return false, nil
	}
	err = c.row("SELECT EXISTS ("+query+")", r.Player, r.Puzzle, r.Game).Scan(&found)
	return found, err
}

// store replaces old, which is zero for a new round, with r, appends moves,
// and brings the player's total and records up to date.
func (c *conn) store(old stored, r *Round, moves []Move, resultAt time.Duration) (err error) {
	length := old.length + len(moves)
	if old.ID == 0 {
		err = c.insert(r, length)
	} else {
		err = c.exec(`UPDATE rounds SET outcome = ?, closed = ?, points = ?, score = ?, practice = ?, elapsed = ?, moves = ?, length = ?
			WHERE id = ?`, int64(r.Outcome), r.Closed, r.Points, r.Score, r.Practice, r.Elapsed.Milliseconds(), r.Moves, length, r.ID)
	}
	if err != nil {
		return err
	}
	if err := c.appendMoves(r.ID, old.length, moves); err != nil {
		return err
	}
	if old.ID == 0 || r.Points != old.Points {
		err := c.exec("INSERT INTO totals VALUES (?, ?) ON CONFLICT DO UPDATE SET points = points + excluded.points",
			r.Player, r.Points-old.Points)
		if err != nil {
			return err
		}
	}
	if r.Outcome == Unfinished || r.Practice {
		return nil
	}
	return c.count(r, resultAt)
}

func (c *conn) insert(r *Round, length int) error {
	if r.UID == "" {
		var random [16]byte
		_, _ = rand.Read(random[:]) // never fails
		r.UID = hex.EncodeToString(random[:])
	}
	// The driver refuses a uint64 with its top bit set.
	result, err := c.ExecContext(context.Background(),
		"INSERT INTO rounds ("+roundColumns+") VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
		r.UID, r.Player, r.Game, encodeOptions(r.Options), r.Variant, r.Puzzle, int64(r.Seed), r.Daily, r.Title, r.Started.UnixMilli(),
		int64(r.Outcome), r.Closed, r.Points, r.Score, r.Practice, r.Elapsed.Milliseconds(), r.Moves, length)
	if err == nil {
		r.ID, err = result.LastInsertId()
	}
	return err
}
