package plugins

import (
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"sync"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/plugin"
)

// The clients differ in what they tell of a fault, and to whom.

// trialClient is for a program that is not installed.
func (r *runner) trialClient(path string, strict bool) plugin.Client {
	return plugin.Client{Strict: strict, Run: func() (io.ReadWriteCloser, error) { return r.run(path) }}
}

// ownersClient is for the user who has installed the program.
func (r *runner) ownersClient(path string) plugin.Client {
	return plugin.Client{Run: func() (io.ReadWriteCloser, error) {
		started, err := r.run(path)
		return started, withRemedy(err)
	}}
}

// withRemedy says what to do about an installed program that is gone.
func withRemedy(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return games.Errorf(`%v; if it has moved, give "plugin add" its new path`, err)
	}
	return err
}

// visitorsClient is for a server, whose paths and standard error belong in its log.
func (r *runner) visitorsClient(path string, log *slog.Logger) plugin.Client {
	return plugin.Client{Run: func() (io.ReadWriteCloser, error) {
		started, err := r.run(path)
		if err != nil {
			log.Error("cannot start a plug-in", "path", path, "error", err)
			return nil, games.Errorf("the server cannot start it")
		}
		return discreet{started, sync.OnceFunc(func() {
			if lastWords := started.Close(); lastWords != nil {
				log.Warn("a plug-in has ended", "path", path, "said", lastWords)
			}
		})}, nil
	}}
}

// A discreet process has no last words.
type discreet struct {
	io.ReadWriter
	end func()
}

func (d discreet) Close() error {
	d.end()
	return nil
}
