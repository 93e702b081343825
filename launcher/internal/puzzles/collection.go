package puzzles

import (
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/archive"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// A Collection is the content of one file.
type Collection struct {
	Path    string
	Puzzles []Puzzle // at least one
}

// A Puzzle is one entry of a file, or the reason why that entry is broken.
// Puzzles may share their Options, so copy those before changing them.
type Puzzle struct {
	round.Tape
	Err error

	// Exported is set for an exported round, which brings its seed and its key.
	Exported *storage.Round
}

// Key identifies the puzzle in the database, whatever file it came in.
func (p Puzzle) Key() string {
	switch {
	case p.Err != nil:
		return ""
	case p.Exported != nil:
		return p.Exported.Puzzle
	}
	return round.ContentKey(p.Game, p.Options, round.PuzzleOf(p.Moves))
}

// Recorded reports whether the entry holds somebody's moves, not a puzzle alone.
func (p Puzzle) Recorded() bool {
	return slices.ContainsFunc(p.Moves, func(move games.Move) bool { return move.By == games.ByPlayer })
}

// Open reads a file for the wanted game, or with nil for whichever knows it.
// The verb, "play" or "replay", is for advice on another game's file.
func Open(all registry.Registry, wanted *registry.Game, path, verb string) (*Collection, error) {
	file, err := ReadFile(path)
	if err != nil {
		return nil, err
	}
	c := &Collection{Path: path}
	command := func(id string) string { return verb + " " + id + " --file" }
	if archive.Recognize(file.Text) {
		err = c.readExported(all, wanted, file, command)
	} else {
		err = c.readPuzzles(all, wanted, file, command)
	}
	switch {
	case err != nil:
		return nil, err
	case len(c.Puzzles) == 0:
		return nil, games.Errorf("%s: the file holds no puzzle", path)
	case !slices.ContainsFunc(c.Puzzles, func(p Puzzle) bool { return p.Err == nil }):
		return nil, c.Fault(0, c.Puzzles[0].Err)
	}
	return c, nil
}

func (c *Collection) readPuzzles(all registry.Registry, wanted *registry.Game, file games.File, command func(string) string) error {
	game, err := ReaderFor(all, wanted, file, c.Path, command)
	if err != nil {
		return err
	}
	return registry.Guard(func() error {
		var options games.Options
		for record, err := range game.Impl.(games.Reader).Read(file) {
			// A map of its own would take more memory than the rest of a puzzle.
			if maps.Equal(record.Options, options) {
				record.Options = options
			}
			options = record.Options
			c.Puzzles = append(c.Puzzles, Puzzle{Tape: round.Tape{Game: game, Record: record}, Err: game.OwnError(err)})
		}
		return nil
	})
}

func (c *Collection) readExported(all registry.Registry, wanted *registry.Game, file games.File, command func(string) string) error {
	var other *registry.Game
	for journal, err := range archive.Read(strings.NewReader(file.Text)) {
		stored := journal.Round
		game := all.ByID(stored.Game)
		switch {
		case err == nil && game == nil:
			err = games.Errorf("this arcade has no game %.24q", stored.Game)
		case err == nil && wanted != nil && game != wanted:
			other, err = game, games.Errorf("this is a round of %s, not of %s", game.ID, wanted.ID)
		}
		record := games.Record{Options: stored.Options, Moves: round.FromStorage(journal.Moves), Title: stored.Title, Author: stored.Player}
		c.Puzzles = append(c.Puzzles, Puzzle{Tape: round.Tape{Game: game, Record: record}, Err: err, Exported: &stored})
	}
	if other != nil && len(c.Puzzles) == 1 {
		return games.Errorf("%s: this looks like %v: try arcade %s %s", c.Path, games.Textf("a round of %s", other.ID), command(other.ID), c.Path)
	}
	return nil
}

// Pick returns the puzzle with the given number, counted from 1.
func (c *Collection) Pick(number int) (Puzzle, error) {
	if number < 1 || number > len(c.Puzzles) {
		return Puzzle{}, games.Errorf("%s: there is no puzzle %d: the numbers go from 1 to %d", c.Path, number, len(c.Puzzles))
	}
	puzzle := c.Puzzles[number-1]
	if puzzle.Err != nil {
		return Puzzle{}, c.Fault(number-1, puzzle.Err)
	}
	return puzzle, nil
}

// Fault says which puzzle of which file an error is about.
func (c *Collection) Fault(index int, err error) error {
	if len(c.Puzzles) == 1 {
		return games.Errorf("%s: %v", c.Path, err)
	}
	return games.Errorf("%s: puzzle %d: %v", c.Path, index+1, err)
}

// Title names a puzzle in the history: by its own title, or else by its place.
func (c *Collection) Title(index int) string {
	place := filepath.Base(c.Path)
	if c.Path == "-" {
		place = "stdin"
	}
	if len(c.Puzzles) > 1 {
		place += " #" + strconv.Itoa(index+1)
	}
	title := strings.TrimSpace(c.Puzzles[index].Title)
	if strings.Trim(title, "0123456789") == "" {
		return place
	}
	return title
}
