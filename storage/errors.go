package storage

import (
	"errors"
	"io/fs"
	"syscall"
)

var (
	// ErrConflict means that another process has added to the round's journal.
	ErrConflict = errors.New("the round was continued elsewhere")
	// ErrNotFound means that no round has the given ID.
	ErrNotFound = errors.New("no such round")
	// ErrNoAccount means that no account has the given name or key.
	ErrNoAccount = errors.New("no such account")
	// ErrNameTaken means that somebody else has the name, or one that looks like it.
	ErrNameTaken = errors.New("the name is taken")
	// ErrKeyTaken means that the key belongs to an account already.
	ErrKeyTaken = errors.New("the key is in use")
)

// A Cause sorts failures by what the player can do about them.
type Cause int

// The causes of an Error.
const (
	Failed   Cause = iota // none of the others
	Damaged               // corrupt, cut short, or not a database at all
	Foreign               // another program's database
	Newer                 // written by a later release
	ReadOnly              // the file or its directory cannot be written
	Full                  // no space or quota left
	Locked                // another process held the lock for too long
	NoCgo                 // the binary was built without SQLite
)

// An Error is a failure of the database at Path.
type Error struct {
	Path  string
	Cause Cause
	Err   error
}

// Error returns the path and what went wrong there.
func (e *Error) Error() string { return e.Path + ": " + e.Err.Error() }

// Unwrap returns the error that SQLite or the system gave.
func (e *Error) Unwrap() error { return e.Err }

// failure names the file and the cause of err. This package's own errors pass through.
func failure(path string, err error) error {
	var known *Error
	if err == nil || errors.As(err, &known) {
		return err
	}
	for _, own := range []error{ErrConflict, ErrNotFound, ErrNoAccount, ErrNameTaken, ErrKeyTaken} {
		if errors.Is(err, own) {
			return err
		}
	}
	return &Error{path, causeOf(err), err}
}

func causeOf(err error) Cause {
	var known *Error
	switch {
	case errors.As(err, &known):
		return known.Cause
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return ReadOnly
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), errors.Is(err, syscall.EFBIG):
		return Full
	}
	return sqliteCause(err)
}
