package collection

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/arcade/arcade/games/sokoban/internal/board"
)

// titlesComeFirst reports whether a file puts "Title:" before each board,
// against the custom. It then has one before the first and none after the last.
func titlesComeFirst(text string) bool {
	boards, titles := 0, 0
	before, pending := false, false
	previous := blank
	for l := range classify(text) {
		switch {
		case l.key == "title" && previous == boardRow, l.kind == boardRow && !before:
			return false
		case l.key == "title":
			before, pending = true, true
			titles++
		case l.kind == boardRow && previous != boardRow:
			boards++
			pending = false
		}
		previous = l.kind
	}
	return !pending && (titles > 1 || boards == 1)
}

// splitLead parts the text between two boards into the notes on the level
// above, if that is known, and what introduces the level below.
func (t *textReader) splitLead(notes []line, above *board.Position) (rest []line, lead Level) {
	if t.titlesFirst {
		for i, l := range slices.Backward(notes) {
			if l.key == "title" {
				describe(&lead, notes[i:])
				return notes[:i], lead
			}
		}
	}
	end := len(notes)
	for end > 0 && (notes[end-1].kind == blank || notes[end-1].kind == prose && !hasWord(notes[end-1].text)) {
		end--
	}
	begin := end
	for begin > 0 && notes[begin-1].kind != blank {
		begin--
	}
	paragraph := notes[begin:end]
	if len(paragraph) == 0 {
		return notes, lead
	}
	first, last := paragraph[0], paragraph[len(paragraph)-1]
	switch {
	case len(paragraph) == 1 && (last.kind == prose || begin > 0 && t.isWord(last, above)):
		lead.Title = unmarked(last.text)
	case len(paragraph) == 2 && first.kind == prose && isQuoted(last):
		lead.Title = unmarked(first.text) + " " + unmarked(last.text)
	case begin > 0 && isRemark(first) && !slices.ContainsFunc(paragraph, func(l line) bool { return l.kind == moveList || l.key == "title" }):
		lead.Title = unmarked(first.text)
		describe(&lead, paragraph[1:])
	case isRemark(last):
		lead.Title, begin = unmarked(last.text), end-1
	default:
		return notes, lead
	}
	return notes[:begin], lead
}

// isWord tells a title such as "Dull" from a list of moves.
func (t *textReader) isWord(l line, above *board.Position) bool {
	const longest = 8
	if l.kind != moveList || l.key != "" || len(l.text) > longest {
		return false
	}
	if above == nil {
		return true
	}
	_, _, err := t.playSteps(above, l.text)
	return err != nil
}

func hasWord(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

func isRemark(l line) bool { return l.kind == prose && l.text[0] == ';' }

func isQuoted(l line) bool {
	return l.kind == prose && strings.IndexAny(unmarked(l.text), `'"‘“`) == 0
}

func unmarked(text string) string { return strings.TrimLeft(text, ";# \t") }

// describe fills in a level's title, author and comment from its notes.
func describe(level *Level, notes []line) {
	comment := []string{level.Comment}
	title := ""
	for i, l := range notes {
		switch {
		case l.key == "title":
			title = cmp.Or(title, l.text)
		case l.key == "author":
			level.Author = cmp.Or(level.Author, l.text)
		case l.kind == field:
			comment = append(comment, l.text)
		case l.kind == prose && hasWord(l.text) && (i+1 == len(notes) || notes[i+1].kind != moveList):
			comment = append(comment, unmarked(l.text))
		}
	}
	level.Title = cmp.Or(title, level.Title)
	level.Comment = strings.TrimSpace(strings.Join(comment, "\n"))
}
