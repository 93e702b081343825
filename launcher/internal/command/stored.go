package command

import (
	"errors"
	"io/fs"
	"os"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/archive"
	"github.com/arcade/arcade/storage"
)

// existingDB opens the database for a command that only reads. It is nil if
// there is none yet, since looking should not create one. A binary that can
// never have one says so instead.
func (a *app) existingDB() (*storage.DB, error) {
	if a.shared != nil {
		return a.shared, nil
	}
	info, err := os.Stat(a.DBPath())
	absent := errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular() && info.Size() == 0
	if absent && haveSQLite {
		return nil, nil
	}
	return a.upgradedDB()
}

// upgradedDB opens the database. One from an earlier release is brought up to
// date, with progress shown if that takes a while.
func (a *app) upgradedDB() (*storage.DB, error) {
	progress, end := a.showProgress(0)
	defer end()
	progress.set(a.Printer.Word("Opening the database"), 0, 0)
	db, err := a.DB()
	if err != nil {
		return nil, err
	}
	// A failure only keeps old rounds out of the standings until the next run.
	_ = archive.Remeasure(db, a.Games, func(done, total int) { progress.set(a.Printer.Word("Upgrading your history"), done, total) })
	return db, nil
}

// storedRound returns any player's round by its ID.
func (a *app) storedRound(id int64) (stored storage.Round, err error) {
	db, err := a.existingDB()
	if err != nil {
		return stored, err
	}
	if db != nil {
		stored, err = db.Round(id)
	}
	if db == nil || errors.Is(err, storage.ErrNotFound) {
		err = games.Errorf("there is no round %d: arcade scores lists them", id)
	}
	return stored, err
}

// upgradeFirst lets an upgrade show its progress before a front end starts, which then shows any failure.
func (a *app) upgradeFirst() { _, _ = a.existingDB() }
