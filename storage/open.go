package storage

import (
	"cmp"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"
)

// Open opens the database at path, creating it and its directory if need be.
// Its cost does not depend on what is stored, unless it has to bring an earlier
// release's file up to date (see [DB.Remeasure]) or to finish an import.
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
		db, err := open(path)
		if err == nil {
			return db, nil
		}
		if causeOf(err) != Locked || time.Since(began) >= lockWait {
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
		directory, _ := filepath.Split(path) // not cleaned: see absolutePath
		directory = cmp.Or(directory, ".")
		if err := os.MkdirAll(directory, 0o700); err != nil {
			return err
		}
		return writable(directory)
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

func open(path string) (*DB, error) {
	if err := inspect(path); err != nil {
		return nil, err
	}
	c, err := connect(path, readWrite)
	if err != nil {
		return nil, err
	}
	db := &DB{path: path, conn: c}
	err = c.migrate(path)
	if err == nil {
		err = c.row("PRAGMA database_list").Scan(new(int), new(string), &db.file)
	}
	if err != nil {
		_ = c.close() // the first error is the one to report
		return nil, err
	}
	db.finishImport()
	return db, nil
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
