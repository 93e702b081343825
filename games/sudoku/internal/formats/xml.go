package formats

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/reading"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

// isXML allows for a title or a comment above the document.
func isXML(text string) bool {
	const head = 2048
	return strings.HasPrefix(strings.TrimSpace(text), "<?xml") || strings.Contains(text[:min(len(text), head)], "<opensudoku")
}

// readXML reads an OpenSudoku collection.
func readXML(text string, out *output) {
	decoder := reading.XML(text)
	var about Puzzle
	var field *string // where the present element's text belongs
	for !out.stopped {
		number, _ := decoder.InputPos()
		token, err := decoder.RawToken()
		switch token := token.(type) {
		case xml.StartElement:
			field = nil
			switch token.Name.Local {
			case "author":
				field = &about.Author
			case "name":
				field = &about.Comment
			case "folder":
				about.Comment = tidy(reading.Attribute(token, "name"))
			case "game":
				puzzle := about
				puzzle.Givens, err = parseGame(reading.Attribute(token, "data"), number)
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

// parseGame reads 81 digits, or the app's export of a game in play. There, after
// "version: N", each cell is "value|notes|editable|", and givens are not editable.
func parseGame(data string, number int) (grid.Grid, error) {
	if version, ok := strings.CutPrefix(data, "version:"); ok {
		data = strings.TrimLeft(strings.TrimSpace(version), "0123456789")
	}
	data = strings.Join(strings.Fields(data), "")
	if !strings.Contains(data, "|") {
		return parseCells(data, number)
	}
	fields := strings.Split(strings.TrimSuffix(data, "|"), "|")
	perCell := len(fields) / grid.Size // later versions have two kinds of notes
	if perCell < 3 || len(fields)%grid.Size != 0 {
		return grid.Grid{}, games.Errorf("line %d: a puzzle has 81 cells, not %d", number, len(fields)/3)
	}
	var cells []byte
	for cell := range slices.Chunk(fields, perCell) {
		switch value, editable := cell[0], cell[perCell-1]; {
		case editable == "1":
			cells = append(cells, '0')
		case editable == "0" && len(value) == 1:
			cells = append(cells, value[0])
		default:
			cells = append(cells, unreadable)
		}
	}
	return parseCells(string(cells), number)
}
