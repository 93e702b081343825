package settings

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// A Store keeps the text of the settings, which is empty until it is written.
type Store interface {
	Read() ([]byte, error)
	Write([]byte) error
}

// A diskFile is the store at a path.
type diskFile string

func (f diskFile) Read() ([]byte, error) {
	opened, err := os.Open(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer opened.Close()
	return io.ReadAll(io.LimitReader(opened, maxBytes+1))
}

// Write swaps the file's content in one step, and follows a link into dotfiles.
func (f diskFile) Write(content []byte) error {
	path := string(f)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".settings-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if old, err := os.Stat(path); err == nil {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	_, err = draft.Write(content)
	if closeErr := draft.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
