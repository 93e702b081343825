// Package formats reads Sudoku files: lists with a puzzle a line, grids in any
// dress, spreadsheets, .sdk, .ss, .sdm, .opensudoku and Solo game IDs.
package formats

import (
	"iter"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

// Limits that keep memory small whatever a file holds.
const (
	longestLine = 4096      // bytes
	mostRows    = 2_000_000 // rows of grids with no heading between them
	longestText = 200       // characters kept of a title, author or comment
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

// Recognize reports whether the text looks like Sudoku, even if it is broken.
// Other games' files also have lines of dots and digits, but those repeat
// their digits within a row.
func Recognize(text string) bool {
	const sampleLines = 2000
	if isXML(text) {
		return strings.Contains(text, "<opensudoku")
	}
	number, rows, likely := 0, 0, 0
	for text := range strings.Lines(text) {
		if number++; number > sampleLines {
			break
		}
		switch l := classify(text, number); {
		case l.kind == wholePuzzle && (l.bare || len(l.cells) == grid.Size && digitsIn(l.cells).Len() >= 5):
			return true
		case l.kind == heading && strings.EqualFold(l.text, "[puzzle]"):
			return true
		case l.kind == gridRow:
			rows++
			if len(l.cells) >= 8 && looksLikeRow(l.cells) {
				likely++
			}
		}
	}
	return likely >= 3 && 2*likely >= rows
}

// looksLikeRow reports whether the cells have givens, all different.
func looksLikeRow(cells string) bool {
	symbols := "123456789"
	switch len(cells) {
	case 10:
		cells = cells[1:] // a label
	case 16:
		symbols += "ABCDEFG"
	}
	givens := strip(cells, blanks+rareBlanks)
	for i, char := range givens {
		if !strings.ContainsRune(symbols, char) || strings.ContainsRune(givens[:i], char) {
			return false
		}
	}
	return givens != ""
}

func digitsIn(cells string) (digits grid.Digits) {
	for _, char := range []byte(cells) {
		if isGiven(char) {
			digits |= grid.Digit(char - '0')
		}
	}
	return digits
}

// tidy makes a title of a stretch of text.
func tidy(text string) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	return string(runes[:min(len(runes), longestText)])
}
