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
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// A DB is an open database. It is safe for concurrent use.
type DB struct {
	path string

	mu        sync.Mutex
	conn      *conn // nil once closed
	lockedOut bool  // the last write gave up on a lock
	damage    error // the first sign of damage, which ends all writing
}

// Open opens the database at path, creating it and its directory if need be.
// Its cost does not depend on what is stored.
func Open(path string) (*DB, error) {
	if !haveSQLite {
		return nil, &Error{path, NoCgo, errors.New("built without cgo, which SQLite needs")}
	}
	if err := checkFile(path); err != nil {
		return nil, failure(path, err)
	}
	// When several processes create one file, the switch to WAL mode can
	// report a lock without waiting for it.
	for began := time.Now(); ; time.Sleep(time.Millisecond + rand.N(9*time.Millisecond)) {
		c, err := open(path)
		if err == nil {
			return &DB{path: path, conn: c}, nil
		}
		if causeOf(err) != Locked || time.Since(began) >= 2*time.Second {
			return nil, failure(path, err)
		}
	}
}

// checkFile makes the directory, and refuses what SQLite would mishandle.
func checkFile(path string) error {
	if path == "" {
		return errors.New("the path is empty")
	}
	const smallestDatabase = 512
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		return writable(filepath.Dir(path))
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("not a regular file")
	case info.Size() > 0 && info.Size() < smallestDatabase:
		// SQLite would take a file of one byte for an empty one and overwrite it.
		return &Error{path, Damaged, errors.New("file is not a database")}
	}
	// SQLite would leave read-only -wal and -shm files beside a read-only
	// database, and they would block writing even after a chmod.
	return writable(path)
}

func open(path string) (*conn, error) {
	if err := inspect(path); err != nil {
		return nil, err
	}
	c, err := connect(path, readWrite)
	if err != nil {
		return nil, err
	}
	if err := c.migrate(path); err != nil {
		_ = c.close() // the first error is the one to report
		return nil, err
	}
	return c, nil
}

// inspect looks, without the right to write, at a file that has a log beside
// it: a connection that may write would apply the log, whoever owns the file.
func inspect(path string) error {
	var mode string
	switch {
	case hasLog(path, "-wal"):
		mode = readOnly
	case hasLog(path, "-journal"):
		mode = unlocked // a read-only connection refuses a file with a rollback pending
	default:
		return nil
	}
	c, err := connect(path, mode)
	if err == nil {
		_, err = c.version(path)
		_ = c.close() // nothing was written
	}
	if cause := causeOf(err); cause == Foreign || cause == Newer || cause == Damaged && mode == readOnly {
		return err
	}
	return nil // any other trouble is either cured by the log or met again
}

func hasLog(path, suffix string) bool {
	if _, err := os.Readlink(path); err == nil {
		path, _ = filepath.EvalSymlinks(path) // the log lies beside the real file
	}
	info, err := os.Stat(path + suffix)
	return err == nil && info.Size() > 0
}

// Close closes the database. Closing it again does nothing.
func (db *DB) Close() error {
	db.mu.Lock()
	defer db.mu.Unlock()
	c := db.conn
	if c == nil {
		return nil
	}
	db.conn = nil
	if db.damage != nil && hasLog(db.path, "-wal") {
		// The last connection to close copies the log into the file, unless it is read-only.
		if last, err := connect(db.path, readOnly); err == nil {
			defer func() { _ = last.close() }()
		}
	}
	return failure(db.path, c.close())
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

// write is use for work that changes the file.
func (db *DB) write(work func(*conn) error) error {
	return db.use(func(c *conn) error {
		if db.damage != nil {
			return db.damage
		}
		err := work(c)
		// A lock that outlasted the full wait is likely to stay. Until it is
		// gone, waiting as long for every move would make play impossible.
		if locked := err != nil && causeOf(err) == Locked; locked != db.lockedOut {
			wait := map[bool]string{false: "2000", true: "20"}[locked]
			if c.exec("PRAGMA busy_timeout = "+wait) == nil {
				db.lockedOut = locked
			}
		}
		return err
	})
}
