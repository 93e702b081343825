package collection

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/reading"
)

// isSLC passes over a text collection that merely speaks of the tags.
func isSLC(text string) bool {
	for _, tag := range [...]string{"<SokobanLevels", "<LevelCollection"} {
		if before, _, found := strings.Cut(text, tag); found {
			if before = strings.TrimRight(before, " \t"); before == "" || strings.ContainsAny(before[len(before)-1:], "\n>") {
				return true
			}
		}
	}
	return false
}

// An slcReader follows the tags of an SLC file.
type slcReader struct {
	*reader
	author string
	closed bool // the collection's end tag has come

	line  int // where the open level began, or 0
	level Level
	rows  []line
	inRow bool
}

// readSLC starts again at the next level after a flaw in the XML.
func (r *reader) readSLC(text string) {
	s := &slcReader{reader: r}
	for linesBefore := 0; !r.stopped; {
		decoder := reading.XML(text)
		err := s.follow(decoder, linesBefore)
		line, _ := decoder.InputPos()
		line += linesBefore
		if errors.Is(err, io.EOF) {
			if s.line > 0 || !s.closed {
				s.fail(line, games.Errorf("the file ends before the collection does"))
			}
			return
		}
		var syntax *xml.SyntaxError
		if errors.As(err, &syntax) {
			err = errors.New(syntax.Msg) // without its own count of lines
		}
		s.fail(line, games.Errorf("the XML is broken: %v", err))
		// The decoder may have stopped just inside the next level's tag.
		offset := min(max(1, int(decoder.InputOffset())-1), len(text))
		next := strings.Index(text[offset:], "<Level")
		if next < 0 {
			return
		}
		linesBefore += strings.Count(text[:offset+next], "\n")
		text = text[offset+next:]
	}
}

func (s *slcReader) fail(line int, err error) {
	s.emit(line, Level{}, atLine(line, err))
	s.line, s.inRow = 0, false
}

// follow reads tokens until the input ends or is flawed.
func (s *slcReader) follow(decoder *xml.Decoder, linesBefore int) error {
	for !s.stopped {
		token, err := decoder.RawToken()
		if err != nil {
			return err
		}
		number, _ := decoder.InputPos()
		switch token := token.(type) {
		case xml.StartElement:
			s.open(token, linesBefore+number)
		case xml.EndElement:
			s.close(token.Name.Local, linesBefore+number)
		case xml.CharData:
			if s.inRow && len(s.rows[len(s.rows)-1].text) <= mostChars {
				s.rows[len(s.rows)-1].text += string(token)
			}
		}
	}
	return io.EOF
}

func (s *slcReader) open(tag xml.StartElement, number int) {
	switch tag.Name.Local {
	case "LevelCollection":
		s.author, s.closed = reading.Attribute(tag, "Copyright"), false
	case "Level":
		if s.line > 0 {
			s.fail(s.line, games.Errorf("the level has no end tag"))
		}
		s.line, s.rows, s.inRow = number, nil, false
		s.level = Level{Title: reading.Attribute(tag, "Id"), Author: cmp.Or(reading.Attribute(tag, "Copyright"), s.author)}
	case "L":
		s.rows, s.inRow = addRow(s.rows, line{number: number}), true
	}
}

func (s *slcReader) close(name string, number int) {
	s.inRow = false
	switch {
	case name == "LevelCollection":
		s.closed = true
	case name != "Level":
	case s.line == 0:
		s.fail(number, games.Errorf("the level has no start tag"))
	case len(s.rows) == 0:
		s.fail(s.line, games.Errorf("the board is empty"))
	default:
		var err error
		s.level.Start, err = s.parseBoard(s.rows)
		s.emit(s.line, s.level, err)
		s.line = 0
	}
}
