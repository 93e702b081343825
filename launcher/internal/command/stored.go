package command

import (
	"errors"
	"io/fs"
	"iter"
	"os"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/storage"
)

// existingDB opens the database for a command that only reads. It is nil if
// there is none yet, since looking should not create one. A binary that can
// never have one says so instead.
func (a *app) existingDB() (*storage.DB, error) {
	info, err := os.Stat(a.DBPath())
	absent := errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular() && info.Size() == 0
	if absent && haveSQLite {
		return nil, nil
	}
	return a.DB()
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

// listed yields items that are at hand as the database yields its rounds.
func listed[T any](items []T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for _, item := range items {
			if !yield(item, nil) {
				return
			}
		}
	}
}
