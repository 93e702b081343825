package formats

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/arcade/arcade/games"
)

// isXML allows for a title or a comment above the document.
func isXML(text string) bool {
	const head = 2048
	return strings.HasPrefix(strings.TrimSpace(text), "<?xml") || strings.Contains(text[:min(len(text), head)], "<opensudoku")
}

// readXML reads an OpenSudoku collection.
func readXML(text string, out *output) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var about Puzzle
	var field *string // where the present element's text belongs
	for !out.stopped {
		number, _ := decoder.InputPos()
		// Raw tokens keep no stack of open elements, so deep nesting costs nothing.
		token, err := decoder.RawToken()
		switch token := token.(type) {
		case xml.StartElement:
			field = nil
			switch token.Name.Local {
			case "author":
				field = &about.Author
			case "name":
				field = &about.Comment
			case "game":
				puzzle := about
				puzzle.Givens, err = parseCells(gameData(token), number)
				out.send(puzzle, err)
			}
		case xml.CharData:
			if field != nil {
				*field = tidy(string(token))
			}
		case xml.EndElement:
			field = nil
		case nil:
			if !errors.Is(err, io.EOF) || out.count > 0 && !strings.Contains(text, "</opensudoku") {
				number, _ = decoder.InputPos()
				out.fail(games.Errorf("line %d: the XML is broken or cut short here", number))
			}
			return
		}
	}
}

func gameData(game xml.StartElement) string {
	for _, attribute := range game.Attr {
		if attribute.Name.Local == "data" {
			return strings.Join(strings.Fields(attribute.Value), "")
		}
	}
	return ""
}
