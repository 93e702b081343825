package puzzles

import (
	"errors"
	"maps"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/archive"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
)

// A collection is held whole, so these bound its memory. The second is for few
// puzzles that unpack to much, as run lengths and recordings do.
const (
	maxPuzzles     = 200_000
	maxUnpackedMiB = 64
)

// openingHeap makes garbage go sooner while a file near those limits is read.
const openingHeap = 240 << 20

// Open is [Opener.Open] for a caller that has no standard input.
func Open(all registry.Registry, wanted *registry.Game, path, verb string) (*Collection, error) {
	return Opener{Games: all}.Open(wanted, path, verb)
}

// Open reads a file or a folder for the wanted game, or with nil for whichever
// explains each file best. The verb, "play" or "replay", is for advice.
func (o Opener) Open(wanted *registry.Game, path, verb string) (*Collection, error) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(openingHeap))
	l := loader{Opener: o, Collection: &Collection{Path: path}, wanted: wanted, verb: verb}
	load := l.loadFile
	if o.IsFolder(path) {
		load = l.loadFolder
	}
	if err := load(path); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(l.Puzzles, func(p Puzzle) bool { return p.Err == nil }) {
		return nil, l.Fault(0, l.Puzzles[0].Err)
	}
	return l.Collection, nil
}

// A loader fills a collection.
type loader struct {
	Opener
	*Collection
	wanted   *registry.Game
	verb     string
	unpacked int   // bytes
	full     error // the limit that was passed
}

func (l *loader) command(id string) string { return l.verb + " " + id + " --file" }

// loadFolder lists a file that does not open as one broken puzzle.
func (l *loader) loadFolder(folder string) error {
	paths, err := FilesIn(folder)
	if err != nil {
		return err
	}
	for _, path := range paths {
		l.parts = append(l.parts, part{path: path, first: len(l.Puzzles)})
		if err := l.loadFile(path); err != nil && l.full == nil {
			l.parts[len(l.parts)-1].unread = true
			l.add(Puzzle{Err: err})
		}
		if l.full != nil {
			return l.full
		}
	}
	return nil
}

// loadFile adds at least one puzzle, or else fails.
func (l *loader) loadFile(path string) error {
	file, err := l.ReadFile(path)
	if err != nil {
		return err
	}
	load, before := l.loadPuzzles, len(l.Puzzles)
	if archive.Recognize(file.Text) {
		load = l.loadExported
	}
	if err := load(file, path); err != nil {
		return err
	}
	if len(l.Puzzles) == before && l.full == nil {
		return games.Errorf("%s: the file holds no puzzle", path)
	}
	return l.full
}

func (l *loader) loadPuzzles(file games.File, path string) error {
	game, err := l.ReaderFor(l.wanted, file, path, l.command)
	if err != nil {
		return err
	}
	var options games.Options
	for entry := range Entries(game, file) {
		if entry.Number == 1 && errors.Is(entry.Err, registry.ErrCrash) {
			return games.Errorf("%s: %v", path, entry.Err)
		}
		// A map of its own would take more memory than the rest of a puzzle.
		if maps.Equal(entry.Record.Options, options) {
			entry.Record.Options = options
		} else {
			const mapBytes = 350
			options = entry.Record.Options
			l.unpacked += mapBytes
		}
		if !l.add(Puzzle{Tape: round.Tape{Game: game, Record: entry.Record}, Err: entry.Err}) {
			break
		}
	}
	return nil
}

func (l *loader) loadExported(file games.File, path string) error {
	var other *registry.Game
	for journal, err := range archive.Read(strings.NewReader(file.Text)) {
		stored := journal.Round
		game := l.Games.ByID(stored.Game)
		switch {
		case err == nil && game == nil:
			err = games.Errorf("this arcade has no game %.24q", stored.Game)
		case err == nil && l.wanted != nil && game != l.wanted:
			other, err = game, games.Errorf("this is a round of %s, not of %s", game.ID, l.wanted.ID)
		}
		record := games.Record{Options: stored.Options, Moves: round.FromStorage(journal.Moves), Title: stored.Title, Author: stored.Player}
		if !l.add(Puzzle{Tape: round.Tape{Game: game, Record: record}, Err: err, Exported: &stored}) {
			break
		}
	}
	if other != nil && len(l.Puzzles) == 1 && l.parts == nil {
		return games.Errorf("%s: this looks like %v: try arcade %s %s", path, games.Textf("a round of %s", other.ID), l.command(other.ID), path)
	}
	return nil
}

// add reports whether there was room for the puzzle.
func (l *loader) add(puzzle Puzzle) bool {
	l.unpacked += sizeOfMoves(puzzle.Moves)
	switch {
	case len(l.Puzzles) == maxPuzzles:
		l.full = games.Errorf("%s: there are more puzzles than the limit of %d; split them up", l.Path, maxPuzzles)
	case l.unpacked > maxUnpackedMiB<<20:
		l.full = games.Errorf("%s: the puzzles unpack to more than the limit of %d MiB; split them up", l.Path, maxUnpackedMiB)
	default:
		l.Puzzles = append(l.Puzzles, puzzle)
	}
	return l.full == nil
}
