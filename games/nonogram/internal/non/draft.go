package non

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

// A draft gathers the lines of one puzzle.
type draft struct {
	entry      Entry
	start      int // the number of its first line that is not blank
	rows, cols clueList
	goal       []puzzle.Cell
	goalAt     int
	section    string // the last keyword, which the lines without one belong to
	err        error  // the first fault
	strayAt    int    // the first line of numbers under an unknown keyword
	stray      string
}

// shaped reports whether there is more to the draft than words.
func (d *draft) shaped() bool {
	return d.err != nil || d.entry.Size != puzzle.Size{} || d.rows.at+d.cols.at+d.goalAt > 0
}

func (d *draft) take(at int, line string) {
	if d.err != nil || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || isRule(line) && (d.section != "goal" || len(d.goal) >= d.entry.Area()) {
		return
	}
	if d.start == 0 && line != "" {
		d.start = at
	}
	var err error
	switch key, value := splitKeyword(line); {
	case isKeyword(key):
		err = d.takeKeyword(at, key, value)
	case key != "" || d.isRemark(line):
		d.passOver()
	default:
		err = d.takeData(at, line)
	}
	if err != nil {
		d.err = onLine(at, err)
	}
}

// isRemark knows a line such as "; by hand", and any text after a whole goal.
func (d *draft) isRemark(line string) bool {
	if d.section == "goal" {
		return d.entry.Area() > 0 && len(d.goal) >= d.entry.Area() && strings.Trim(line, `01" `) != ""
	}
	return !startsWithDigit(line) && strings.ContainsFunc(line, unicode.IsLetter)
}

// passOver ignores a line that the format does not know. It does not end a list
// that still lacks clues.
func (d *draft) passOver() {
	if d.section == "rows" && d.rows.written < d.entry.Rows || d.section == "columns" && d.cols.written < d.entry.Cols {
		return
	}
	d.section = "unknown"
}

// isRule knows a line drawn across the text, or the fence of a pasted block.
func isRule(line string) bool { return len(line) >= 3 && strings.Trim(line, "-*~`") == "" }

// isHeading knows a title that starts like a keyword, such as "Rows of trees" or "Goal!".
func isHeading(key, value string) bool {
	word, _ := splitKeyword(value)
	shapes := key == "width" || key == "height" || key == "rows" || key == "columns" || key == "goal"
	return shapes && (word != "" || value != "" && strings.Trim(value, "!?.") == "")
}

func onLine(at int, err error) error { return games.Errorf("line %d: %v", at, err) }

func (d *draft) takeKeyword(at int, key, value string) error {
	if !d.shaped() && isHeading(key, value) {
		return nil
	}
	d.section = key
	switch key {
	case "width":
		return setSide(&d.entry.Cols, key, value)
	case "height":
		return setSide(&d.entry.Rows, key, value)
	case "rows":
		return d.rows.open(at, &d.entry.Rows, key, value)
	case "columns":
		return d.cols.open(at, &d.entry.Cols, key, value)
	case "goal":
		if d.goalAt > 0 {
			return repeated(key)
		}
		d.goalAt = at
		return d.takeGoal(value)
	case "title":
		d.entry.Title = prose(value)
	case "by":
		d.entry.Author = prose(value)
	case "copyright":
		d.entry.Comment = prose(value)
	}
	return nil
}

func (d *draft) takeData(at int, line string) error {
	switch d.section {
	case "rows":
		return d.rows.add(at, line)
	case "columns":
		return d.cols.add(at, line)
	case "goal":
		return d.takeGoal(line)
	case "saved": // a player's progress, which may run over lines as a goal does
		return nil
	}
	// Other lines are headings or decoration, unless they are clues gone astray.
	if _, err := parseClue(line); err != nil || line == "" || !d.shaped() {
		return nil
	}
	if d.section != "unknown" {
		return errAstray()
	}
	if d.strayAt == 0 {
		d.strayAt, d.stray = at, line
	}
	return nil
}

func errAstray() error { return games.Errorf("these numbers stand under neither rows nor columns") }

func (d *draft) takeGoal(text string) error {
	for _, char := range text {
		switch {
		case char == '"' && len(d.goal) > 0 && len(d.goal) == d.entry.Area():
			return nil // a remark may follow
		case char == '"' || unicode.IsSpace(char):
		case len(d.goal) == puzzle.MaxSide*puzzle.MaxSide:
			return tooLarge()
		case char == '0':
			d.goal = append(d.goal, puzzle.Empty)
		default:
			d.goal = append(d.goal, puzzle.Filled)
		}
	}
	return nil
}

func setSide(side *int, key, value string) error {
	n, err := strconv.Atoi(unquote(value))
	if err != nil || n < 1 || n > puzzle.MaxSide {
		return games.Errorf("%s must be a whole number from 1 to %d, not %.24q", key, puzzle.MaxSide, value)
	}
	if *side != 0 && *side != n {
		return repeated(key)
	}
	*side = n
	return nil
}

func repeated(key string) error {
	return games.Errorf("%s is given twice; a line of ==== must stand between two puzzles", key)
}

func tooLarge() error {
	return games.Errorf("a puzzle may have at most %d rows and %d columns", puzzle.MaxSide, puzzle.MaxSide)
}
