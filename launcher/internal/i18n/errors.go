package i18n

import (
	"errors"
	"io/fs"
	"syscall"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

// Owned is an error of a game's, which that game's translations word.
type Owned struct {
	Info *games.Info
	Err  error
}

func (o Owned) Error() string { return o.Err.Error() }
func (o Owned) Unwrap() error { return o.Err }

// Error words an error as one safe line.
func (p Printer) Error(err error) string {
	// Only the outermost error counts: unwrapping would drop what it adds.
	switch err := err.(type) { //nolint:errorlint
	case Owned:
		return p.For(*err.Info).Error(err.Err)
	case *games.Error:
		return text.Clean(p.Text(err.Reason))
	case *storage.Error:
		return p.Text(storageFault(err))
	case *fs.PathError:
		return p.Sprintf("%s: %v", err.Path, fileFault(err.Err))
	}
	return text.Clean(p.Word(err.Error()))
}

// storageFault names the file, the cause and the remedy.
func storageFault(err *storage.Error) games.Text {
	switch err.Cause {
	case storage.Damaged:
		return games.Textf("%s is damaged or is not a database: move it aside or restore a backup, or choose another file with --db", err.Path)
	case storage.Foreign:
		return games.Textf("%s is another program's database: choose another file with --db", err.Path)
	case storage.Newer:
		return games.Textf("%s was written by a newer release of arcade: upgrade, or choose another file with --db", err.Path)
	case storage.ReadOnly:
		return games.Textf("%s is read-only, or its directory is: allow writing there, or choose another file with --db", err.Path)
	case storage.Full:
		return games.Textf("%s cannot grow because the disk is full: free some space", err.Path)
	case storage.Locked:
		return games.Textf("%s is locked by another process: let that one finish, or end it", err.Path)
	case storage.NoCgo:
		return games.Textf("this binary was built without cgo, so it cannot keep scores: install a C compiler and rebuild with CGO_ENABLED=1")
	}
	return games.Textf("%s cannot be used as the database (%v): check the path, or choose another file with --db", err.Path, err.Err)
}

func fileFault(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return games.Errorf("no such file")
	case errors.Is(err, fs.ErrPermission):
		return games.Errorf("permission denied")
	case errors.Is(err, syscall.EISDIR):
		return games.Errorf("this is a directory, not a file")
	}
	return err
}
