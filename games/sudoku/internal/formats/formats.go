// Package formats reads Sudoku files: lists with a puzzle a line, grids in any
// dress, spreadsheets, .sdk, .ss, .sdm, .opensudoku and Solo game IDs.
package formats

import (
	"fmt"
	"iter"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

// Limits that keep memory small whatever a file holds.
const (
	longestLine = 4096    // bytes
	mostRows    = 300_000 // rows with no heading between them, unless they are plainly sound grids
	longestText = 200     // characters kept of a title, author or comment
)

// A Puzzle is a grid with what the file says about it.
type Puzzle struct {
	Givens                 grid.Grid
	Title, Author, Comment string
}

// Read yields each puzzle of a file, or an error in place of a broken one.
func Read(text string) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		out := &output{yield: yield}
		if isXML(text) {
			readXML(text, out)
		} else {
			readText(text, out)
		}
		if out.count == 0 {
			out.fail(games.Errorf("no Sudoku found: expected lines of 81 cells, or grids of nine rows of nine"))
		}
	}
}

// An output spares the readers from checking each yield.
type output struct {
	yield   func(Puzzle, error) bool
	count   int
	stopped bool
}

func (o *output) send(puzzle Puzzle, err error) {
	o.count++
	o.stopped = o.stopped || !o.yield(puzzle, err)
}

func (o *output) fail(err error) { o.send(Puzzle{}, err) }

// warn reports a line that was not used, which is no puzzle and is not counted.
func (o *output) warn(stray error) { o.stopped = o.stopped || !o.yield(Puzzle{}, stray) }

// tidy makes a title of a stretch of text.
func tidy(text string) string {
	return fmt.Sprintf("%.*s", longestText, strings.Join(strings.Fields(text), " "))
}
