package collection

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sokoban/internal/board"
)

// A block is a run of board lines, with the text that follows it.
type block struct {
	rows  []line
	start *board.Position
	err   error
	after []line
}

// mostNotes bounds the lines of text and moves that are kept between two boards.
const mostNotes = 100_000

// A textReader gathers lines into blocks, and blocks into levels.
type textReader struct {
	*reader
	titlesFirst bool
	author      string // of the collection

	lead   Level   // what the text before it says of the next level
	broken []block // with only blank lines between them
}

func (r *reader) readText(text string) {
	t := &textReader{reader: r, titlesFirst: titlesComeFirst(text)}
	var current block
	var sketch drawing
	for l := range classify(text) {
		r.watch(&sketch, l)
		switch {
		case r.stopped:
			return
		case l.kind != boardRow:
			current.after = addNote(current.after, l)
		case len(current.after) > 0:
			t.add(current, false)
			current = block{rows: []line{l}}
		default:
			if cut := secondLevel(current.rows, l); cut > 0 {
				t.add(block{rows: current.rows[:cut]}, false)
				current.rows = current.rows[cut:]
			}
			current.rows = addRow(current.rows, l)
		}
	}
	r.watch(&sketch, line{})
	t.add(current, true)
}

// secondLevel returns where another level begins among rows, if the next row
// brings a second player and a rule or a level on one line marks the place.
func secondLevel(rows []line, next line) (cut int) {
	if len(rows) > board.MaxSide || !hasPlayer(next) {
		return 0
	}
	for i, row := range slices.Backward(rows) {
		packed := strings.Contains(strings.Trim(row.text, "|"), "|")
		if cut == 0 && (only(row.text, board.FloorChars) || packed && hasPlayer(row) && strings.Contains(next.text, "|")) {
			cut = i + 1
		}
		if hasPlayer(row) {
			return cut
		}
	}
	return 0
}

func hasPlayer(row line) bool { return strings.ContainsAny(row.text, "@+pP") }

func addNote(notes []line, l line) []line {
	last := len(notes) - 1
	switch {
	case last >= 0 && l.kind == blank && notes[last].kind == blank:
		return notes
	case len(notes) > mostNotes:
		return notes
	}
	return append(notes, l)
}

// add takes the next block. Broken ones wait, since together they may be one
// level with blank lines inside it.
func (t *textReader) add(b block, last bool) {
	if len(b.rows) > 0 {
		if b.start, b.err = t.parseBoard(b.rows); b.err == nil {
			t.flushBroken(false)
		} else {
			if t.endsDoubleSpacing(b) {
				t.flushBroken(false)
			}
			t.broken = append(t.broken, b)
			if onlyBlank := len(b.after) == 1 && b.after[0].kind == blank; last || !onlyBlank || len(t.broken) > board.MaxSide {
				t.flushBroken(last)
			}
			return
		}
	}
	t.finish(b, last)
}

// endsDoubleSpacing reports whether a wider gap parts a block from a board that
// has a blank line after every row.
func (t *textReader) endsDoubleSpacing(b block) bool {
	n := len(t.broken)
	if n < 3 {
		return false
	}
	step := t.broken[1].rows[0].number - t.broken[0].rows[0].number
	return b.rows[0].number-t.broken[n-1].rows[0].number > step &&
		!slices.ContainsFunc(t.broken, func(b block) bool { return len(b.rows) > 1 }) &&
		slices.ContainsFunc(t.broken, func(b block) bool { return hasPlayer(b.rows[0]) })
}

func (t *textReader) flushBroken(last bool) {
	blocks := t.broken
	t.broken = nil
	if len(blocks) > 1 {
		whole := block{after: blocks[len(blocks)-1].after}
		for _, b := range blocks {
			for _, row := range b.rows {
				whole.rows = addRow(whole.rows, row)
			}
		}
		whole.start, whole.err = t.parseBoard(whole.rows)
		doubleSpaced := len(blocks) == len(whole.rows) && !strings.Contains(whole.rows[0].text, "|")
		if doubleSpaced || whole.err == nil && inOnePiece(whole.start) {
			blocks = []block{whole}
		}
	}
	for i, b := range blocks {
		t.finish(b, last && i == len(blocks)-1)
	}
}

// inOnePiece tells a level from two broken ones that add up to one.
func inOnePiece(p *board.Position) bool {
	for at, inside := range p.Inside {
		if !inside && p.Box[at] != p.Goal[at] {
			return false
		}
	}
	return true
}

// finish shares a block's text between its level and the next, and emits the level.
func (t *textReader) finish(b block, last bool) {
	if len(b.rows) == 0 || len(b.rows) == 1 && only(b.rows[0].text, "#- \t") {
		t.readHeader(b.after) // a lone line of # is a rule drawn across the text
		return
	}
	level, notes := t.lead, b.after
	t.lead = Level{}
	if !last {
		notes, t.lead = t.splitLead(notes, b.start)
	}
	if len(b.after) > mostNotes && b.err == nil {
		b.err = atLine(b.after[0].number, games.Errorf("more than %d lines of text follow the board", mostNotes))
	}
	if level.Start = b.start; b.err == nil {
		describe(&level, notes)
		level.Author = cmp.Or(level.Author, t.author)
		t.addSteps(&level, notes)
	}
	t.emit(b.rows[0].number, level, b.err)
}

// readHeader takes from the text before the first board the collection's author
// and the first level's title.
func (t *textReader) readHeader(notes []line) {
	notes, lead := t.splitLead(notes, nil)
	var collection Level
	describe(&collection, notes)
	t.author = cmp.Or(t.author, collection.Author, lead.Author)
	if lead.Title != "" {
		t.lead = lead
	}
}

// addSteps picks the best of the lists of moves that follow a board.
func (t *textReader) addSteps(level *Level, notes []line) {
	solved := false
	for i := 0; i < len(notes); i++ {
		if notes[i].kind != moveList {
			continue
		}
		first := notes[i]
		list := []string{first.text}
		for ; i+1 < len(notes) && notes[i+1].kind == moveList && notes[i+1].key == ""; i++ {
			list = append(list, notes[i+1].text)
		}
		steps, solves, err := t.playSteps(level.Start, strings.Join(list, ""))
		switch {
		case err != nil && level.StepsFault == nil:
			level.StepsFault = atLine(first.number, err)
		case err == nil && !solved && (solves || level.Steps == ""):
			level.Steps, solved = steps, solves
		}
	}
}
