package collection

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/reading"
)

// A drawing is a run of lines that each begin and end with one character, as a
// level does whatever stands for its walls.
type drawing struct {
	wall        rune
	first, rows int
	bytes       int
	inside      []rune // the other characters, each once
	unread      bool   // some line is no row of XSB
	words       bool   // so it is a title in a frame
	closed      bool   // the last line is all wall
}

// next takes a line, and returns the drawing that this line ends, if it is a
// level in characters other than XSB's.
func (d *drawing) next(l line) (level drawing, found bool) {
	text := strings.TrimSpace(l.text)
	first, _ := utf8.DecodeRuneInString(text)
	last, _ := utf8.DecodeLastRuneInString(text)
	walled := (l.kind == prose || l.kind == boardRow) && text != "" && first == last
	if !walled || first != d.wall {
		level, *d = *d, drawing{}
	}
	solid := walled && len(text) >= 3 && only(text, string(first)+" ")
	if d.rows == 0 && solid {
		*d = drawing{wall: first, first: l.number}
	}
	if d.wall != 0 {
		d.add(text, solid)
		d.unread = d.unread || l.kind == prose
	}
	return level, level.isForeignLevel()
}

func (d *drawing) add(text string, solid bool) {
	const mostKinds = 12
	d.rows, d.bytes, d.closed = d.rows+1, d.bytes+len(text)-strings.Count(text, " "), solid
	letters := 0
	for _, char := range text {
		letters++
		if char == d.wall || !unicode.IsLetter(char) {
			letters = 0
		}
		d.words = d.words || letters > 3 || len(d.inside) == mostKinds
		if !d.words && char != d.wall && !unicode.IsSpace(char) && !slices.Contains(d.inside, char) {
			d.inside = append(d.inside, char)
		}
	}
}

// isForeignLevel asks for a player, a box and a goal, whatever their characters.
func (d *drawing) isForeignLevel() bool {
	if !d.unread || d.rows < 3 || !d.closed || d.words || len(d.inside) < 3 || d.unknown() == "" {
		return false
	}
	// A frame around "No. 12" or "Map 7" has one line inside.
	return d.rows > 3 || slices.Contains(d.inside, '@') || !slices.ContainsFunc(d.inside, func(char rune) bool { return unicode.IsLower(char) || unicode.IsDigit(char) })
}

// unknown lists the characters that XSB lacks, and the wall unless it is XSB's.
func (d *drawing) unknown() string {
	var unknown []rune
	if d.wall != '#' {
		unknown = append(unknown, d.wall)
	}
	for _, char := range d.inside {
		if !strings.ContainsRune(rowChars, char) {
			unknown = append(unknown, char)
		}
	}
	return string(unknown)
}

// stray is Early because the level above a drawing is emitted only after it.
func (d *drawing) stray() error {
	return &reading.Stray{Early: true, Reason: games.Textf(
		"line %d: this level is drawn with %q; write # for a wall, @ for the player, $ for a box and . for a goal", d.first, d.unknown())}
}
