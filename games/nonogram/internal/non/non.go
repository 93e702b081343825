// Package non reads and writes the .non format, in Steven Simpson's dialect and
// in that of nonogram-db, and packs of such puzzles. It reads webpbn XML too.
package non

import (
	"fmt"
	"html"
	"iter"
	"strings"
	"unicode"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/reading"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

// Separator is the line between two puzzles of a pack.
const Separator = "===="

// An Entry is one puzzle of a file.
type Entry struct {
	puzzle.Puzzle
	Title, Author, Comment string
}

// Format writes a puzzle. It leaves out the goal, which would give the picture away.
func Format(p puzzle.Puzzle) string {
	var text strings.Builder
	fmt.Fprintf(&text, "width %d\nheight %d\n\nrows\n", p.Cols, p.Rows)
	for line, clue := range p.Clues {
		if line == p.Rows {
			text.WriteString("\ncolumns\n")
		}
		text.WriteString(clue.Join(",") + "\n")
	}
	return text.String()
}

// Recognize reports whether text has two of the keywords that shape a puzzle.
// A width and a height with colons do not count: Minesweeper replays have those.
func Recognize(text string) bool {
	const sample = 1 << 20 // bytes
	if isWebpbn(text) {
		return true
	}
	seen := map[string]bool{}
	for line := range strings.Lines(text[:min(len(text), sample)]) {
		key, value := splitKeyword(tidy(line))
		numeric := strings.Trim(value, `0123456789"`) == ""
		switch key {
		case "rows", "columns", "goal":
		case "width", "height":
			numeric = numeric && !strings.Contains(line, ":")
		default:
			continue
		}
		if numeric {
			if seen[key] = true; len(seen) == 2 {
				return true
			}
		}
	}
	return false
}

// Explained returns the share of a file that is keywords, with the clues and the
// goal under them.
func Explained(file games.File) float64 {
	if isWebpbn(file.Text) {
		return 1
	}
	listing := false
	return file.Share(func(line string) bool {
		key, _ := splitKeyword(tidy(line))
		if key == "" {
			return listing && startsWithDigit(tidy(line))
		}
		listing = key == "rows" || key == "columns" || key == "goal" || listing && !isKeyword(key)
		return isKeyword(key)
	})
}

// Read yields each puzzle of a file, or the first fault in it.
func Read(text string) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		found := false
		count := func(entry Entry, err error) bool {
			found = true
			return yield(entry, err)
		}
		if isWebpbn(text) {
			readWebpbn(text, count)
		} else {
			readPack(text, count)
		}
		if !found {
			yield(Entry{}, games.Errorf("there is no nonogram here: a .non file has width, height, rows and columns"))
		}
	}
}

func readPack(text string, yield func(Entry, error) bool) {
	var d draft
	number, separated := 0, false
	flush := func() bool {
		// Words before the first separator are a pack's heading.
		if d.start == 0 || !separated && !d.shaped() {
			return true
		}
		entry, err := d.finish()
		switch {
		case d.strayAt == 0 || d.err != nil:
			return yield(entry, err)
		case err != nil: // their keyword is likely misspelt
			return yield(Entry{}, onLine(d.strayAt, errAstray()))
		}
		return yield(entry, nil) && yield(Entry{}, reading.Unused(d.strayAt, d.stray))
	}
	for line := range strings.Lines(text) {
		number++
		if d.err != nil && !strings.Contains(line, "===") {
			continue // quickly, since the rest of a broken puzzle may be vast
		}
		line = tidy(line)
		if len(line) < 3 || strings.Trim(line, "=") != "" {
			d.take(number, line)
			continue
		}
		if !flush() {
			return
		}
		d, separated = draft{}, true
	}
	flush()
}

// tidy trims white space, and takes away what a spreadsheet adds to a line:
// empty cells at its end, and quotes around every cell.
func tidy(line string) string {
	if line = strings.TrimSpace(line); strings.HasPrefix(line, `"`) {
		line = strings.ReplaceAll(line, `"`, "")
	}
	return strings.TrimRightFunc(line, isSeparator)
}

func isSeparator(char rune) bool {
	return char == ',' || char == ';' || char == '，' || unicode.IsSpace(char)
}

func isKeyword(key string) bool {
	switch key {
	case "width", "height", "rows", "columns", "goal", "saved", "title", "by", "copyright", "catalogue", "license", "color", "maxrule":
		return true
	}
	return false
}

func startsWithDigit(text string) bool { return text != "" && '0' <= text[0] && text[0] <= '9' }

// splitKeyword returns no key for a line that does not start with a letter. A
// key is a whole word, so "title_de" is not "title".
func splitKeyword(line string) (key, value string) {
	endsKey := func(char rune) bool { return char == ':' || char == '=' || isSeparator(char) }
	value = strings.TrimLeftFunc(line, unicode.IsLetter)
	key = strings.ToLower(line[:len(line)-len(value)])
	if key == "" {
		return "", line
	}
	if joinedSide := (key == "width" || key == "height") && strings.Trim(value, "0123456789") == ""; !joinedSide {
		value = strings.TrimLeftFunc(value, func(char rune) bool { return char != '"' && !endsKey(char) })
		key = strings.ToLower(line[:len(line)-len(value)])
	}
	return key, strings.TrimLeftFunc(value, endsKey)
}

func unquote(value string) string {
	if len(value) >= 2 && value[0] == '"' && value[len(value)-1] == '"' {
		value = value[1 : len(value)-1]
	}
	return strings.TrimSpace(value)
}

func prose(value string) string { return html.UnescapeString(unquote(value)) }
