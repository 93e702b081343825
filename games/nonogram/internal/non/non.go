// Package non reads and writes the .non format, in Steven Simpson's dialect and
// in that of nonogram-db, and packs of such puzzles.
package non

import (
	"fmt"
	"html"
	"iter"
	"strings"
	"unicode"

	"github.com/arcade/arcade/games"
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

// Read yields each puzzle of a file, or the first fault in it.
func Read(text string) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		var d draft
		number, found, separated := 0, false, false
		flush := func() bool {
			// Words before the first separator are a pack's heading.
			if d.start == 0 || !separated && !d.shaped() {
				return true
			}
			found = true
			return yield(d.finish())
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
		if flush() && !found {
			yield(Entry{}, games.Errorf("there is no nonogram here: a .non file has width, height, rows and columns"))
		}
	}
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

// splitKeyword returns no key for a line that does not start with a letter.
func splitKeyword(line string) (key, value string) {
	value = strings.TrimLeftFunc(line, unicode.IsLetter)
	key = line[:len(line)-len(value)]
	return strings.ToLower(key), strings.TrimLeftFunc(value, func(char rune) bool {
		return char == ':' || char == '=' || isSeparator(char)
	})
}

func unquote(value string) string {
	if len(value) >= 2 && value[0] == '"' && value[len(value)-1] == '"' {
		value = value[1 : len(value)-1]
	}
	return strings.TrimSpace(value)
}

func prose(value string) string { return html.UnescapeString(unquote(value)) }
