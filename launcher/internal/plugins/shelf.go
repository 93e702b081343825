// Package plugins keeps the list of a user's plug-ins, and runs their processes.
// The protocol is in package games/plugin.
package plugins

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/plugin"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// A Shelf is the plug-ins of one host.
type Shelf struct {
	Plugins []Plugin
	Games   registry.Registry // the program's own, and then those of the plug-ins
	Fault   error             // why the list could not be read

	own  registry.Registry
	path string // of the list; empty if the host can have none
	runner
}

// A Plugin is one line of the list: an ID, a quoted path and a description. The
// description is kept so that start-up reads one file and runs nothing.
type Plugin struct {
	ID, Path string
	Game     *registry.Game // nil if it is left out
	Fault    error          // why

	line, description string
}

// Open reads a host's list. A plug-in that cannot be used is left out of Games,
// and a server's visitor has none but those that are among the program's own.
func Open(h *host.Host, own registry.Registry) *Shelf {
	s := &Shelf{Games: own, own: own}
	s.env = h.Env
	if h.House != nil || !filepath.IsAbs(h.DataDir) {
		return s
	}
	s.path = filepath.Join(h.DataDir, "plugins.txt")
	s.Plugins, s.Fault = s.read()
	for i := range s.Plugins {
		p := &s.Plugins[i]
		p.Game, p.Fault = s.shelve(*p)
	}
	return s
}

func (s *Shelf) read() (list []Plugin, _ error) {
	data, err := os.ReadFile(s.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for line := range strings.Lines(strings.TrimPrefix(string(data), "\ufeff")) {
		if line = strings.TrimSpace(line); line != "" {
			list = append(list, parseLine(line))
		}
	}
	return list, err
}

func parseLine(line string) Plugin {
	id, rest, _ := strings.Cut(line, " ")
	quoted, _ := strconv.QuotedPrefix(rest) // a damaged line gives no path
	path, _ := strconv.Unquote(quoted)
	return Plugin{ID: id, Path: path, line: line, description: strings.TrimSpace(rest[len(quoted):])}
}

// shelve adds a plug-in to Games. It wins over a game that a later release ships
// under its ID, since the rounds that are stored under that ID are its own.
func (s *Shelf) shelve(p Plugin) (*registry.Game, error) {
	game, err := load(s.ownersClient(p.Path), p.description)
	if err != nil || game.ID != p.ID || !filepath.IsAbs(p.Path) {
		return nil, games.Errorf("its entry is damaged, so add it again")
	}
	all, added := s.Games.With(game)
	if !added {
		return nil, errTaken(p.ID)
	}
	s.Games = all
	return game, nil
}

func load(client plugin.Client, description string) (*registry.Game, error) {
	rules, err := client.Game([]byte(description))
	if err != nil {
		return nil, err
	}
	return registry.Describe(rules)
}

func errTaken(id string) error { return games.Errorf("the ID %s is taken by another game", id) }

// Try runs the program at a path, which is never looked for on the PATH, and returns
// it as a plug-in that is not installed. Strict is for its author: see [plugin.Client].
func (s *Shelf) Try(path string, strict bool) (Plugin, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return Plugin{}, err
	}
	client := s.trialClient(absolute, strict)
	description, err := client.Describe()
	if _, named := errors.AsType[*fs.PathError](err); named {
		return Plugin{}, err
	}
	if err != nil {
		return Plugin{}, games.Errorf("%s: %v", path, err)
	}
	game, err := load(client, string(description))
	if err != nil {
		return Plugin{}, games.Errorf("%s: %v", path, err)
	}
	p := parseLine(fmt.Sprintf("%s %q %s", game.ID, absolute, description))
	p.Game = game
	return p, nil
}

// Add installs a plug-in from [Shelf.Try], which stays where it is. It replaces an
// entry of the same path, and one of the same ID that can no longer run.
func (s *Shelf) Add(p Plugin) error {
	return s.edit(func(list []Plugin) ([]Plugin, error) {
		i := slices.IndexFunc(list, func(other Plugin) bool { return other.ID == p.ID })
		switch {
		case i < 0 && s.own.ByID(p.ID) != nil:
			return nil, errTaken(p.ID)
		case i < 0:
			return append(slices.DeleteFunc(list, func(other Plugin) bool { return other.Path == p.Path }), p), nil
		case list[i].line == p.line:
			return nil, games.Errorf("%s is already installed", p.ID)
		case list[i].Path != p.Path && runnable(list[i].Path) == nil:
			return nil, games.Errorf("the ID %s is taken by the plug-in at %s; remove that first", p.ID, list[i].Path)
		}
		list[i] = p
		return list, nil
	})
}

// Remove takes a plug-in off the list. Its program and its rounds stay.
func (s *Shelf) Remove(id string) error {
	return s.edit(func(list []Plugin) ([]Plugin, error) {
		rest := slices.DeleteFunc(list, func(p Plugin) bool { return strings.EqualFold(p.ID, id) })
		if len(rest) == len(list) {
			return nil, errUnknown(id)
		}
		return rest, nil
	})
}

func errUnknown(id string) error {
	return games.Errorf("no plug-in %.24q is installed; plugin list shows those that are", id)
}

// ForVisitors returns the program's own games, with the named plug-ins and no others.
// The details of their faults go to the log.
func (s *Shelf) ForVisitors(ids []string, log *slog.Logger) (registry.Registry, error) {
	all := s.own
	for _, id := range ids {
		i := slices.IndexFunc(s.Plugins, func(p Plugin) bool { return strings.EqualFold(p.ID, id) })
		if i < 0 {
			return nil, cmp.Or(s.Fault, errUnknown(id))
		}
		p := s.Plugins[i]
		game, err := load(s.visitorsClient(p.Path, log), p.description)
		if err := cmp.Or(p.Problem(), err); err != nil {
			return nil, games.Errorf("plug-in %s: %v", id, err)
		}
		all, _ = all.With(game) // it may be named twice
	}
	return all, nil
}

// Problem says why a plug-in cannot be played, as far as that shows without running it.
func (p Plugin) Problem() error { return cmp.Or(p.Fault, withRemedy(runnable(p.Path))) }

// edit replaces the list at one stroke. The new file is also the lock against
// another arcade that does the same.
func (s *Shelf) edit(change func([]Plugin) ([]Plugin, error)) (err error) {
	if s.path == "" {
		return games.Errorf("there is no data directory to keep plug-ins in")
	}
	draft, err := s.lock()
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_ = draft.Close() // it may be closed already
			_ = os.Remove(draft.Name())
		}
	}()
	list, err := s.read()
	if err == nil {
		list, err = change(list)
	}
	if err != nil {
		return err
	}
	var text strings.Builder
	for _, p := range list {
		text.WriteString(p.line + "\n")
	}
	_, err = draft.WriteString(text.String())
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), s.path)
}

func (s *Shelf) lock() (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return nil, err
	}
	path := s.path + ".new"
	for deadline := time.Now().Add(5 * time.Second); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		draft, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if !errors.Is(err, fs.ErrExist) {
			return draft, err
		}
	}
	return nil, games.Errorf("another arcade is changing the plug-ins; if none is, delete %s", path)
}
