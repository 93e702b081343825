package formats

import (
	"strings"

	"github.com/arcade/arcade/games"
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
}

func readText(text string, out *output) {
	r := textReader{out: out}
	number := 0
	for raw := range strings.Lines(text) {
		number++
		if r.take(classify(raw, number)); out.stopped {
			return
		}
		if len(r.rows) > mostRows {
			out.fail(games.Errorf("line %d: more than %d rows with no heading between them; split the file", number, mostRows))
			return
		}
	}
	r.flush()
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
		if r.gap++; len(r.rows) == 9 && nextGap(r.rows, 0) == 9 {
			r.flush() // plainly one grid, so a long file need not be held
		}
	case comment:
		if r.gap++; len(r.rows)%9 == 0 {
			r.flush()
			r.describe(l.text)
		}
	case heading:
		r.flush()
		r.about.Title = tidy(strings.Trim(l.text, ",;\t\"=-* "))
	case gridRow, emptyRow:
		l.gap, r.gap = r.gap, 0
		r.rows = append(r.rows, l)
	case wholePuzzle:
		r.flush()
		givens, err := parseCells(l.cells, l.number)
		// Headings and comments above a list speak of the list, not of its first puzzle.
		r.about = Puzzle{}
		r.out.send(Puzzle{Givens: givens, Title: tidy(l.text)}, err)
	case tooLong:
		r.flush()
		r.out.fail(games.Errorf("line %d is longer than %d bytes", l.number, longestLine))
	}
}

// watchStrays reports a grid whose every row would pass for a heading or a
// comment, because of its sign for an empty cell or of words beside it.
func (r *textReader) watchStrays(l line) {
	if l.kind == blank || l.kind == rule {
		return
	}
	if l.kind != heading && l.kind != comment || !resemblesRow(l) {
		r.strays = r.strays[:0]
		return
	}
	if r.strays = append(r.strays, l); len(r.strays) < 9 {
		return
	}
	givens, alike := 0, 0
	for _, stray := range r.strays {
		givens += countGivens(stray.text)
		if stray.text[:2] == l.text[:2] {
			alike++
		}
	}
	if givens >= fewestGivens && (alike < 9 || len(strip(l.text, separators)) > 9) { // "Puzzle 101" to "Puzzle 109" are not rows
		r.out.fail(games.Errorf("lines %d to %d look like a grid, but a row may hold only digits, and . or 0 for an empty cell", r.strays[0].number, l.number))
	}
	r.strays = r.strays[:0]
}

// resemblesRow knows nine of anything, and nine cells with words beside them.
func resemblesRow(l line) bool {
	cells := strip(l.text, separators)
	if len(cells) <= 9 || l.kind == comment {
		return len(cells) == 9 && (l.kind != comment || !strings.HasPrefix(l.text, "# ") || strings.Count(l.text, " ") >= 8)
	}
	return strings.Trim(cells[:9], "123456789"+blanks) == "" || strings.Trim(cells[len(cells)-9:], "123456789"+blanks) == ""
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
	if r.rows = r.rows[:0]; r.out.count > sent {
		r.about = Puzzle{}
	}
}
