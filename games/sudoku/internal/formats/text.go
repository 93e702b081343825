package formats

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/reading"
)

// A textReader gathers rows until a heading or the like ends their run, since
// only the whole run shows where its grids begin.
type textReader struct {
	out       *output
	rows      []line
	gap       int
	about     Puzzle // what has been said of the next puzzle
	sectioned bool   // a [Puzzle] section has been seen
	skipping  bool   // inside another section
	numeral   line   // the last number that was taken for a heading
	strays    []line // the headings and comments just above, if each is much like a row
	inList    bool   // the last puzzle stood on one line
	counted   int    // the last heading that was a number
}

// longRun is so many rows that what follows cannot change how they are cut.
const longRun = 9 * 1000

func readText(text string, out *output) {
	r := textReader{out: out}
	number := 0
	for raw := range strings.Lines(text) {
		number++
		r.take(classify(raw, number))
		if out.stopped {
			return
		}
		if len(r.rows) > mostRows {
			out.fail(games.Errorf("line %d: more than %d rows with no heading between them; split the file", number, mostRows))
			return
		}
	}
	r.flush()
	r.releaseStrays()
}

func (r *textReader) take(l line) {
	if l.kind == heading && r.enterSection(l.text) || r.skipping && l.kind != comment {
		return
	}
	// A number alone is a heading, unless a grid is under way.
	if l.kind == gridRow && isNumeral(l) && (r.gap > 0 || len(r.rows)%9 == 0) {
		switch above := r.numeral; {
		case above.number != l.number-1 || len(above.cells) != len(l.cells) || len(l.cells) < 4:
			r.numeral = l
			l.kind, l.text = heading, l.cells
		default: // two alike are the rows of a small grid
			r.rows = append(r.rows, above)
		}
	}
	r.watchStrays(l)
	switch l.kind {
	case blank:
		r.gap++
		if len(r.rows) == 9 && nextGap(r.rows, 0) == 9 {
			r.flush() // plainly one grid, so a long file need not be held
		}
	case comment:
		r.gap++
		if len(r.rows)%9 == 0 {
			r.flush()
			r.describe(l.text)
		}
	case heading:
		r.flush()
		r.warnOfNumber(l)
		r.about.Title = tidy(strings.Trim(l.text, ",;\t\"=-* "))
	case gridRow, emptyRow:
		l.gap, r.gap, r.inList = r.gap, 0, false
		r.rows = append(r.rows, l)
		if len(r.rows) == longRun && !slices.ContainsFunc(r.rows, isEmptyRow) && plainlyWhole(r.rows) {
			r.flush()
		}
	case wholePuzzle:
		r.flush()
		givens, err := parseCells(l.cells, l.number)
		// Headings and comments above a list speak of the list, not of its first puzzle.
		r.about, r.inList = Puzzle{}, true
		r.out.send(Puzzle{Givens: givens, Title: tidy(l.text)}, err)
		if l.spare != "" {
			r.out.warn(reading.Unused(l.number, l.spare))
		}
	case tooLong:
		r.flush()
		r.out.fail(games.Errorf("line %d is longer than %d bytes", l.number, longestLine))
	}
}

func isNumeral(l line) bool {
	digits := strings.TrimSuffix(l.cells, ".")
	return !l.ragged && len(digits) <= 6 && isDigits(digits)
}

// enterSection follows the sections of an .sdk file, of which only [Puzzle]
// holds the puzzle. Elsewhere, words in brackets are just a heading.
func (r *textReader) enterSection(text string) bool {
	name := strings.ToLower(text)
	switch name {
	case "[puzzle]":
		r.sectioned = true
	case "[state]", "[pencilmarks]", "[colours]", "[colors]":
	default:
		if !r.sectioned || !strings.HasPrefix(name, "[") || !strings.HasSuffix(name, "]") {
			return false
		}
	}
	r.flush()
	r.skipping = name != "[puzzle]"
	return true
}

// describe takes in an .sdk header such as "#A Ada" or "#AAda".
func (r *textReader) describe(text string) {
	if len(text) < 3 || text[0] != '#' || 'a' <= text[2] && text[2] <= 'z' {
		return
	}
	switch value := tidy(text[2:]); text[1] {
	case 'A':
		r.about.Author = value
		r.skipping = false // the next file of several joined end to end
	case 'D':
		r.about.Title = value
	case 'C':
		r.about.Comment = value
	}
}

func (r *textReader) flush() {
	if len(r.rows) == 0 {
		return
	}
	sent := r.out.count
	cutGrids(r.rows, func(rows []line, err error) bool {
		puzzle := r.about
		if err == nil {
			puzzle.Givens, err = parseRows(rows)
		}
		r.out.send(puzzle, err)
		r.about.Title = ""
		return !r.out.stopped
	})
	r.rows = r.rows[:0]
	if r.out.count > sent {
		r.about = Puzzle{}
	}
}
