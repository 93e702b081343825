package puzzles

import (
	"path/filepath"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// A Collection is the content of one file or folder.
type Collection struct {
	Path    string
	Puzzles []Puzzle // at least one

	parts []part // of a folder
}

// A part is the puzzles of one file.
type part struct {
	path         string
	first, count int  // count is set by partOf
	unread       bool // its one puzzle is the reason, which names the file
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

// partOf returns the file that a puzzle came from.
func (c *Collection) partOf(index int) part {
	if c.parts == nil {
		return part{path: c.Path, count: len(c.Puzzles)}
	}
	next := sort.Search(len(c.parts), func(i int) bool { return c.parts[i].first > index })
	found, end := c.parts[next-1], len(c.Puzzles)
	if next < len(c.parts) {
		end = c.parts[next].first
	}
	found.count = end - found.first
	return found
}

// Fault says which puzzle of which file an error is about.
func (c *Collection) Fault(index int, err error) error {
	file := c.partOf(index)
	switch {
	case file.unread:
		return err
	case file.count == 1:
		return games.Errorf("%s: %v", file.path, err)
	}
	return games.Errorf("%s: puzzle %d: %v", file.path, index-file.first+1, err)
}

// Title names a puzzle: by its own title, or else by its place in its file.
func (c *Collection) Title(index int) string {
	if title := c.Puzzles[index].ownTitle(); title != "" {
		return title
	}
	file := c.partOf(index)
	place := filepath.Base(file.path)
	if file.path == "-" {
		place = "stdin"
	}
	if file.count > 1 {
		place += " #" + strconv.Itoa(index-file.first+1)
	}
	return place
}

// Name is what a list shows beside a puzzle's number and its Label. It is empty
// where it would only repeat the list's heading.
func (c *Collection) Name(index int) string {
	if c.parts == nil {
		return c.Puzzles[index].ownTitle()
	}
	return c.Title(index)
}

// ownTitle is the title that the file gives, unless that is a mere number.
func (p Puzzle) ownTitle() string {
	title := strings.TrimSpace(p.Title)
	if strings.Trim(title, "0123456789") == "" {
		return ""
	}
	return title
}
