// Package storage keeps rounds, their moves, and each player's points and
// records in one SQLite file. It knows no game: a move is a line of text.
//
// Any number of processes may share a file. Every failure of the database is
// an [*Error]. A file that is damaged, another program's or a later
// release's is not written to.
package storage

import (
	"errors"
	"io/fs"
	"os"
	"sync"
	"time"
)

// A DB is an open database. It is safe for concurrent use.
type DB struct {
	path string // as it was given
	file string // absolute, with no symbolic link

	mu        sync.Mutex
	conn      *conn // nil once closed
	lockedOut bool  // the last write gave up on a lock
	damage    error // the first sign of damage, which ends all writing
	syncs     int   // of the log, so far
	unsynced  error // why one of those failed

	surveyMu sync.Mutex // taken before mu
	surveyor *conn      // opened on first use
}

// Close closes the database. Closing it again does nothing. It also reports a
// result that was saved but could not be synced to the disk.
func (db *DB) Close() error {
	db.surveyMu.Lock()
	defer db.surveyMu.Unlock()
	db.mu.Lock()
	defer db.mu.Unlock()
	c := db.conn
	if c == nil {
		return nil
	}
	db.conn = nil
	if db.surveyor != nil {
		_ = db.surveyor.close() // it wrote nothing
	}
	if db.damage != nil && hasLog(db.file, "-wal") {
		// The last connection to close copies the log into the file, unless it is read-only.
		if last, err := connect(db.file, readOnly); err == nil {
			defer func() { _ = last.close() }()
		}
	}
	return failure(db.path, errors.Join(c.close(), db.unsynced))
}

// use lends the connection to work, and watches its error for damage.
func (db *DB) use(work func(*conn) error) error {
	db.mu.Lock()
	defer db.mu.Unlock()
	if db.conn == nil {
		return &Error{db.path, Failed, fs.ErrClosed}
	}
	err := failure(db.path, work(db.conn))
	if err != nil && db.damage == nil && causeOf(err) == Damaged {
		db.damage = err
	}
	return err
}

// survey is use for reading that grows with the history. It has a connection
// of its own, so that no save waits for it.
func (db *DB) survey(work func(*conn) error) error {
	db.surveyMu.Lock()
	defer db.surveyMu.Unlock()
	err := db.use(func(*conn) (err error) {
		if db.surveyor == nil {
			db.surveyor, err = connect(db.file, readOnly)
		}
		return err
	})
	if err != nil {
		return err
	}
	failed := work(db.surveyor)
	return db.use(func(*conn) error { return failed })
}

// write is use for work that changes the file, in one transaction.
func (db *DB) write(work func(*conn) error) error {
	return db.use(func(c *conn) error {
		if db.damage != nil {
			return db.damage
		}
		err := c.transact(func() error { return work(c) })
		// A lock that outlasted the full wait is likely to stay. Until it is
		// gone, waiting as long for every move would make play impossible.
		locked, wait := err != nil && causeOf(err) == Locked, lockWait
		if locked {
			wait = lockedOutWait
		}
		if locked != db.lockedOut && c.waitUpTo(wait) == nil {
			db.lockedOut = locked
		}
		return err
	})
}

// writeSynced is write for what must survive a power cut.
func (db *DB) writeSynced(work func(*conn) error) error {
	err := db.write(work)
	if err == nil {
		db.sync()
	}
	return err
}

// sync makes all that is committed survive a power cut. With synchronous=FULL,
// SQLite would sync the log in just this way, but would hold the write lock
// meanwhile, and so make every other player wait for the disk.
func (db *DB) sync() {
	// SQLite keeps no lock on the log, so closing it drops none.
	log, err := os.OpenFile(db.file+"-wal", os.O_WRONLY, 0)
	if err == nil {
		err = errors.Join(log.Sync(), log.Close())
	}
	db.mu.Lock()
	defer db.mu.Unlock()
	db.syncs++
	if db.unsynced == nil {
		db.unsynced = err
	}
}

// Long work takes the write lock by turns. In its first 128 ms of waiting,
// SQLite tries a lock at least every 25 ms, so it cannot miss a rest.
const (
	turnLength = 80 * time.Millisecond
	turnRest   = 30 * time.Millisecond
)

// writeByTurns calls step until it is done, in transactions short enough for
// others to save between them. It returns how many it committed.
func (db *DB) writeByTurns(step func(*conn) (done bool, err error)) (turns int, err error) {
	for done := false; ; time.Sleep(turnRest) {
		err = db.write(func(c *conn) (err error) {
			for began := time.Now(); err == nil && !done && time.Since(began) < turnLength; {
				done, err = step(c)
			}
			return err
		})
		if err != nil {
			return turns, err
		}
		turns++
		if done {
			return turns, nil
		}
	}
}
