package formats

import (
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/reading"
)

// warnOfNumber reports a heading that may be what is left of a puzzle: a number
// that stands in a list and does not count its puzzles.
func (r *textReader) warnOfNumber(l line) {
	count, err := strconv.Atoi(strings.Trim(l.text, separators+". \t"))
	if err != nil || isDate(l.text) {
		return
	}
	if r.inList && count != r.counted+1 && count != r.out.count+1 {
		r.out.warn(reading.Unused(l.number, l.text))
	}
	r.counted = count
}

// releaseStrays reports those of the headings held that are mostly cells.
func (r *textReader) releaseStrays() {
	for _, l := range r.strays {
		if l.kind == heading && isMostlyCells(l.text) {
			r.out.warn(reading.Unused(l.number, l.text))
		}
	}
	r.strays = r.strays[:0]
}

func isMostlyCells(text string) bool {
	cells := strip(text, separators)
	others := strip(cells, "123456789.0")
	empty := len(cells) - len(others) - countGivens(cells)
	return countGivens(cells) > 0 && empty >= 3 && len(others) > 0 && 2*len(others) < len(cells) && !isDate(text) && !startsWithWord(text)
}

// watchStrays reports a grid whose every row would pass for a heading or a
// comment, because of its sign for an empty cell or of words beside it.
func (r *textReader) watchStrays(l line) {
	if l.kind == blank || l.kind == rule {
		return
	}
	if l.kind != heading && l.kind != comment || !resemblesRow(l) {
		r.strays = append(r.strays, l)
		r.releaseStrays()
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
		r.strays = r.strays[:0]
	}
	r.releaseStrays()
}

// resemblesRow knows nine of anything, and nine cells with words beside them.
func resemblesRow(l line) bool {
	cells := strip(l.text, separators)
	if len(cells) <= 9 || l.kind == comment {
		return len(cells) == 9 && (l.kind != comment || !strings.HasPrefix(l.text, "# ") || strings.Count(l.text, " ") >= 8)
	}
	return strings.Trim(cells[:9], "123456789"+blanks) == "" || strings.Trim(cells[len(cells)-9:], "123456789"+blanks) == ""
}
