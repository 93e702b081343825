package storage

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/hex"
	"time"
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
	next, mustSync := *r, false
	err := db.write(func(c *conn) error {
		done, err := c.advance(&next, seq, moves)
		if done || err != nil {
			return err
		}
		old, err := c.current(next)
		if err != nil {
			return err
		}
		if seq != old.length {
			return ErrConflict
		}
		err = c.save(old, &next, moves, claim)
		mustSync = next.Outcome != old.Outcome || next.Points != old.Points
		return err
	})
	if err != nil {
		return err
	}
	if mustSync {
		db.sync()
	}
	*r = next
	return nil
}

// advance saves the usual move, which changes no total, record or index. It
// does nothing if more has changed than the journal, the clock and the turn.
func (c *conn) advance(r *Round, seq int, moves []Move) (done bool, err error) {
	if r.ID == 0 {
		return false, nil
	}
	changed, err := c.change(`UPDATE rounds SET score = ?1, elapsed = ?2, moves = ?3, length = ?4, turn = ?5
		WHERE id = ?6 AND length = ?7 AND outcome = ?8 AND closed = ?9 AND points = ?10 AND practice = ?11
		AND content = ?12 AND assisted = ?13 AND late = ?14 AND NOT former
		AND (outcome = 0 OR measures = ?15 AND (practice OR score = ?1))`,
		r.Score, r.Elapsed.Milliseconds(), r.Moves, seq+len(moves), r.Turn,
		r.ID, seq, int64(r.Outcome), r.Closed, r.Points, r.Practice, r.Content, r.Assisted, r.Late, encodeMeasures(r.Measures))
	if err != nil || changed == 0 {
		return false, err
	}
	r.Elapsed = r.Elapsed.Truncate(time.Millisecond)
	return true, c.appendMoves(r.ID, seq, moves)
}

// current returns what is stored of a round, which is nothing for a new one.
func (c *conn) current(r Round) (stored, error) {
	if r.ID != 0 {
		return c.load(r.ID)
	}
	if r.UID == "" {
		return stored{}, nil
	}
	taken, err := c.exists("SELECT 1 FROM rounds WHERE uid = ?", r.UID)
	if taken {
		err = ErrConflict
	}
	return stored{}, err
}

func (c *conn) save(old stored, r *Round, moves []Move, claim Claim) error {
	r.Former = false
	*r = merge(old.Round, *r)
	claimed, assisted, err := c.judge(old.Round, *r, claim)
	if err != nil {
		return err
	}
	r.Assisted = r.Assisted || assisted
	if claimed || r.Assisted || old.Practice {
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
	if r.Opponent != "" {
		r.Points = 0
	}
	if old.Outcome == Unfinished {
		r.Former = next.Former
	}
	if len(next.Measures) > 0 { // a round that goes on after its win keeps that win's
		r.Measures = next.Measures
	}
	r.Measures = finite(r.Measures)
	r.Content = cmp.Or(old.Content, next.Content)
	r.Assisted, r.Late = old.Assisted || next.Assisted, old.Late || next.Late
	r.Practice = old.Practice || next.Practice || r.Assisted
	r.Closed, r.Score, r.Moves, r.Turn = next.Closed, next.Score, next.Moves, next.Turn
	r.Elapsed = next.Elapsed.Truncate(time.Millisecond)
	return r
}

// store replaces old, which is zero for a new round, with r, appends moves,
// and brings the player's total and records up to date.
func (c *conn) store(old stored, r *Round, moves []Move, resultAt time.Duration) (err error) {
	length := old.length + len(moves)
	if old.ID == 0 {
		err = c.insert(r, length)
	} else {
		err = c.exec(`UPDATE rounds SET outcome = ?, closed = ?, points = ?, score = ?, practice = ?, elapsed = ?, moves = ?, length = ?,
			content = ?, turn = ?, measures = ?, assisted = ?, late = ?, former = ? WHERE id = ?`,
			int64(r.Outcome), r.Closed, r.Points, r.Score, r.Practice, r.Elapsed.Milliseconds(), r.Moves, length,
			r.Content, r.Turn, encodeMeasures(r.Measures), r.Assisted, r.Late, r.Former, r.ID)
	}
	if err != nil {
		return err
	}
	if err := c.appendMoves(r.ID, old.length, moves); err != nil {
		return err
	}
	if old.ID == 0 || r.Points != old.Points {
		if err := c.pay(r.Player, r.Points-old.Points); err != nil {
			return err
		}
	}
	if old.ID == 0 && r.Opponent != "" {
		if err := c.pay(r.Opponent, 0); err != nil { // which lists them among the players
			return err
		}
	}
	switch {
	case r.Outcome == Unfinished || r.Practice:
		return nil
	case r.Opponent != "":
		return c.countMatch(*r)
	}
	return c.count(r, resultAt)
}

func (c *conn) pay(player string, points int) error {
	return c.exec("INSERT INTO totals VALUES (?, ?) ON CONFLICT DO UPDATE SET points = points + excluded.points", player, points)
}

func (c *conn) insert(r *Round, length int) error {
	if r.UID == "" {
		var random [16]byte
		_, _ = rand.Read(random[:]) // never fails
		r.UID = hex.EncodeToString(random[:])
	}
	values := stored{*r, length}.values()
	result, err := c.ExecContext(context.Background(), "INSERT INTO rounds ("+roundColumns+") VALUES "+placeholders(len(values)), values...)
	if err == nil {
		r.ID, err = result.LastInsertId()
	}
	return err
}
