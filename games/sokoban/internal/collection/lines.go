package collection

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/arcade/arcade/games/sokoban/internal/board"
)

// A line is one line of a text collection, sorted by what it holds.
type line struct {
	number int
	kind   kind
	key    string // of a field, in lower case
	text   string // for a field, its value
}

type kind int

const (
	blank kind = iota
	boardRow
	moveList
	field // such as "Title: Attic"
	prose
)

const runChars = "0123456789()"

// classify yields the lines of a text collection. Those hidden by "::" are blank.
// Each line of a comment block comes as a comment field.
func classify(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		l, inComment := line{}, false
		for rest := text; rest != ""; {
			var raw string
			raw, rest, _ = strings.Cut(rest, "\n")
			if isTidyRow(raw) {
				l = line{number: l.number + 1, kind: boardRow, text: raw}
			} else {
				l = classifyLine(l.number+1, fromSheet(raw), l.kind == boardRow, rest)
			}
			switch {
			case inComment && endsComment(raw):
				inComment, l.kind = false, field
				continue
			case inComment:
				l.kind, l.key, l.text = field, "comment", strings.TrimSpace(raw)
			case l.opensComment():
				inComment = commentCloses(rest)
				continue
			case strings.HasPrefix(l.text, "::"):
				l.kind = blank
			}
			if !yield(l) {
				return
			}
		}
	}
}

// isTidyRow is a short cut for most of a file's lines.
func isTidyRow(raw string) bool {
	for i := range len(raw) {
		switch raw[i] {
		case '#', ' ', '$', '.', '*', '@', '+', '-':
		default:
			return false
		}
	}
	return strings.HasSuffix(raw, "#")
}

func (l line) opensComment() bool { return l.key == "comment" && l.text == "" }

func endsComment(text string) bool {
	const end = "comment-end"
	text = strings.TrimSpace(text)
	return len(text) >= len(end) && strings.EqualFold(strings.Replace(text[:len(end)], "_", "-", 1), end)
}

// commentCloses reports whether a block ends before the next one begins. If
// not, it would swallow the levels in between.
func commentCloses(rest string) bool {
	for text := range strings.Lines(rest) {
		if endsComment(text) {
			return true
		}
		if classifyLine(0, fromSheet(strings.TrimSuffix(text, "\n")), false, "").opensComment() {
			break
		}
	}
	return false
}

func classifyLine(number int, raw string, afterRow bool, rest string) line {
	text := strings.TrimSpace(raw)
	switch {
	case text == "", strings.HasPrefix(text, "```"): // the fence of a pasted block
		return line{number: number, kind: blank}
	case isRow(text) || afterRow && continuesBoard(text, rest):
		return line{number: number, kind: boardRow, text: withoutIndent(strings.TrimRight(raw, " \t"))}
	case isMoves(text):
		return line{number: number, kind: moveList, text: text}
	}
	if key, value, ok := strings.Cut(strings.TrimLeft(text, "; "), ":"); ok && len(key) <= len("date of last change") {
		key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
		switch key {
		case "solution", "moves":
			if isMoves(value) {
				return line{number: number, kind: moveList, key: key, text: value}
			}
		case "title", "author", "comment":
			return line{number: number, kind: field, key: key, text: value}
		case "collection", "set", "copyright", "email", "homepage", "url", "date", "date created", "date of last change":
			return line{number: number, kind: field, key: key, text: text}
		}
	}
	return line{number: number, kind: prose, text: text}
}

// withoutIndent trims a line that holds several rows, where an indent would
// shift the first alone. Spaces stay unless the line writes its floor otherwise.
func withoutIndent(row string) string {
	if row[0] != ' ' && row[0] != '\t' || !strings.Contains(strings.Trim(row, "| \t"), "|") {
		return row
	}
	if trimmed := strings.TrimSpace(row); !strings.Contains(trimmed, " ") && strings.ContainsAny(trimmed, "-_") {
		return trimmed
	}
	return strings.TrimLeft(row, "\t")
}

func only(text, chars string) bool { return strings.Trim(text, chars) == "" }

const rowChars = board.Chars + runChars + "|\t"

// isRow knows a row of a board, also one with a single slip of the keyboard
// between its walls: taking that for text would cut the level in two.
func isRow(text string) bool {
	if !strings.Contains(text, "#") {
		return false
	}
	if foreign := strings.Trim(text, rowChars); foreign != "" {
		return utf8.RuneCountInString(foreign) == 1 && betweenWalls(text)
	}
	// "#12" and "# 12." are headings.
	return text[0] != '#' || !strings.ContainsAny(text, "0123456789") || !only(text[1:], " .-"+runChars)
}

func betweenWalls(text string) bool { return text[0] == '#' && text[len(text)-1] == '#' }

// continuesBoard knows the rows that count only after another: one with no
// wall, and one that is spoilt but has more of the board below it.
func continuesBoard(text, rest string) bool {
	if only(text, board.FloorChars+"*") {
		return true
	}
	next, _, _ := strings.Cut(rest, "\n")
	return text[0] == '#' && strings.ContainsAny(text, "$*@") && isRow(strings.TrimSpace(next))
}

func isMoves(text string) bool {
	if strings.HasPrefix(text, "[") { // a game played backward may start with a jump, as in [2,3]
		text = strings.ReplaceAll(text, ",", "")
	}
	return only(text, "lurdLURD*[]{} \t"+runChars) && strings.ContainsAny(text, "lurdLURD")
}
