package non

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"unicode"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/reading"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

// isWebpbn knows the XML of webpbn.com and pbnsolve, even below a title.
func isWebpbn(text string) bool {
	head := text[:min(len(text), 64<<10)]
	for _, tag := range []string{"<puzzleset", "<puzzle>", "<puzzle ", "<puzzle\n"} {
		before, _, found := strings.Cut(head, tag)
		before = strings.TrimRight(before, " \t")
		if found && (before == "" || strings.ContainsAny(before[len(before)-1:], "\n>")) {
			return tag == "<puzzleset" || strings.Contains(head, "<clues")
		}
	}
	return false
}

// A webpbnReader follows the tags, and fills a draft for each puzzle.
type webpbnReader struct {
	set  Entry // what is said of all the puzzles
	open bool  // inside a puzzle
	draft

	background, usual string          // names of colours; the second is for a count that names none
	ink               string          // the one colour that is drawn with
	colors            map[rune]string // by their character in an image
	color             string          // of the present count
	list              *clueList
	inGoal            bool
	text              []byte // of the present element
}

func readWebpbn(text string, yield func(Entry, error) bool) {
	decoder := reading.XML(text)
	var r webpbnReader
	for {
		token, err := decoder.RawToken()
		at, _ := decoder.InputPos()
		if err != nil {
			if r.open || !errors.Is(err, io.EOF) || strings.Contains(text, "<puzzleset") != strings.Contains(text, "</puzzleset") {
				yield(Entry{}, onLine(at, games.Errorf("the XML is broken or cut short here")))
			}
			return
		}
		switch token := token.(type) {
		case xml.StartElement:
			if token.Name.Local == "puzzle" && r.open && !yield(Entry{}, onLine(at, games.Errorf("the XML is broken or cut short here"))) {
				return
			}
			r.text = r.text[:0]
			r.note(at, r.startElement(at, token))
		case xml.CharData:
			if len(r.text) < 4*puzzle.MaxSide*puzzle.MaxSide {
				r.text = append(r.text, token...)
			}
		case xml.EndElement:
			r.note(at, r.endElement(at, token.Name.Local))
			r.text = r.text[:0]
			if token.Name.Local == "puzzle" && r.open && !yield(r.endPuzzle()) {
				return
			}
		}
	}
}

func (r *webpbnReader) note(at int, err error) {
	if r.err == nil && err != nil {
		r.err = onLine(at, err)
	}
}

func (r *webpbnReader) startElement(at int, tag xml.StartElement) error {
	kind := reading.Attribute(tag, "type")
	if tag.Name.Local == "puzzle" {
		*r = webpbnReader{set: r.set, open: true, draft: draft{start: at}, colors: map[rune]string{'.': "white", 'X': "black"}}
		r.background = cmp.Or(reading.Attribute(tag, "backgroundcolor"), "white")
		r.usual = cmp.Or(reading.Attribute(tag, "defaultcolor"), "black")
		if kind != "" && kind != "grid" {
			return games.Errorf("this is a puzzle of type %.24q, and only grids can be played", kind)
		}
	}
	if !r.open || r.err != nil {
		return nil
	}
	switch tag.Name.Local {
	case "color":
		if char := []rune(reading.Attribute(tag, "char")); len(char) == 1 {
			r.colors[char[0]] = reading.Attribute(tag, "name")
		}
	case "clues":
		r.list = map[string]*clueList{"rows": &r.rows, "columns": &r.cols}[kind]
		if r.list == nil || r.list.at > 0 {
			return games.Errorf("a puzzle has one list of clues for rows and one for columns, but here is one for %.24q", kind)
		}
		r.list.at = at
	case "line":
		if r.list == nil {
			return errAstray()
		}
		return r.list.add(at, "0")
	case "count":
		r.color = cmp.Or(reading.Attribute(tag, "color"), r.usual)
	case "solution":
		r.inGoal = (kind == "" || kind == "goal") && r.goalAt == 0
	}
	return nil
}

func (r *webpbnReader) endElement(at int, name string) error {
	about := &r.set
	if r.open {
		about = &r.entry
	}
	switch text := strings.TrimSpace(string(r.text)); {
	case name == "title":
		about.Title = text
	case name == "author":
		about.Author = text
	case name == "copyright":
		about.Comment = text
	case !r.open || r.err != nil:
	case name == "clues":
		r.list = nil
	case name == "count" && r.list != nil && r.list.written > 0:
		return r.takeCount(text)
	case name == "count", name == "line" && text != "":
		return games.Errorf("%.24q is not the length of a run", text)
	case name == "image" && r.inGoal:
		r.goalAt, r.inGoal = at, false
		return r.takeImage(text)
	}
	return nil
}

func (r *webpbnReader) takeCount(text string) error {
	runs, err := parseClue(text)
	if err != nil || len(runs) == 0 {
		return err
	}
	line := &r.list.lines[len(r.list.lines)-1]
	line.clue = append(line.clue, runs...)
	if len(line.clue) > puzzle.MaxSide {
		return tooLarge()
	}
	return r.drawWith(r.color)
}

func (r *webpbnReader) drawWith(color string) error {
	r.ink = cmp.Or(r.ink, color)
	if color != r.ink {
		return games.Errorf("this puzzle has several colours, and only black-and-white puzzles can be played")
	}
	return nil
}

// takeImage reads rows such as "|X.X|", whose shape gives the size.
func (r *webpbnReader) takeImage(text string) error {
	for row := range strings.FieldsFuncSeq(text, func(char rune) bool { return char == '|' }) {
		before := len(r.goal)
		for _, char := range row {
			color, known := r.colors[char]
			switch {
			case unicode.IsSpace(char) || char == '[' || char == ']':
			case !known:
				return games.Errorf("%q in the picture stands for no colour", char)
			case color == r.background:
				r.goal = append(r.goal, puzzle.Empty)
			default:
				r.goal = append(r.goal, puzzle.Filled)
				r.note(r.goalAt, r.drawWith(color))
			}
		}
		if width := len(r.goal) - before; width > 0 {
			r.entry.Rows, r.entry.Cols = r.entry.Rows+1, max(r.entry.Cols, width)
		}
	}
	if max(r.entry.Rows, r.entry.Cols) > puzzle.MaxSide {
		return tooLarge()
	}
	return nil
}

func (r *webpbnReader) endPuzzle() (Entry, error) {
	r.open = false
	if r.goalAt == 0 || r.rows.written+r.cols.written > 0 {
		r.entry.Rows, r.entry.Cols = r.rows.written, r.cols.written
	}
	if r.entry.Area() == 0 {
		r.note(r.start, games.Errorf("the puzzle that starts here lacks the clues of its rows or its columns"))
	}
	r.entry.Author = cmp.Or(r.entry.Author, r.set.Author)
	r.entry.Comment = cmp.Or(r.entry.Comment, r.set.Comment)
	return r.finish()
}
