//go:build cgo

package storage

import (
	"errors"

	"github.com/mattn/go-sqlite3"
)

const haveSQLite = true

func sqliteCause(err error) Cause {
	var e sqlite3.Error
	if !errors.As(err, &e) {
		return Failed
	}
	switch e.Code {
	case sqlite3.ErrCorrupt, sqlite3.ErrNotADB:
		return Damaged
	case sqlite3.ErrReadonly, sqlite3.ErrPerm:
		return ReadOnly
	case sqlite3.ErrFull:
		return Full
	case sqlite3.ErrBusy, sqlite3.ErrLocked, sqlite3.ErrProtocol:
		return Locked
	}
	if e.ExtendedCode == sqlite3.ErrIoErrSHMSize {
		return Full
	}
	if e.SystemErrno != 0 {
		return causeOf(e.SystemErrno)
	}
	return Failed
}
