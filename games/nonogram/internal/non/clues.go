package non

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

// A clueList is the lines under "rows" or "columns".
type clueList struct {
	at      int // the number of its keyword's line
	lines   []clueLine
	written int // lines that are not blank
}

type clueLine struct {
	at    int
	clue  puzzle.Clue
	blank bool
}

// open starts the list. With a number, its keyword also gives a side of the grid.
func (l *clueList) open(at int, side *int, key, value string) error {
	if value != "" {
		if err := setSide(side, key, value); err != nil || l.written > 0 {
			return err
		}
	}
	if l.written > 0 {
		return repeated(key)
	}
	*l = clueList{at: at}
	return nil
}

func (l *clueList) add(at int, line string) error {
	if line == "" {
		if len(l.lines) < puzzle.MaxSide { // later ones cannot be clues
			l.lines = append(l.lines, clueLine{at: at, blank: true})
		}
		return nil
	}
	if l.written++; l.written > puzzle.MaxSide {
		return tooLarge()
	}
	clue, err := parseClue(line)
	l.lines = append(l.lines, clueLine{at: at, clue: clue})
	return err
}

const digits = "0123456789"

// withoutRemark cuts the words from a line such as "2,1 the roof" or "2,1 # row 3".
// Words that might hide a run stay, to be refused.
func withoutRemark(line string) string {
	if !startsWithDigit(line) {
		return line
	}
	remark := strings.TrimLeftFunc(line, func(char rune) bool { return '0' <= char && char <= '9' || isSeparator(char) })
	clue := line[:len(line)-len(remark)]
	marked := strings.HasPrefix(remark, "//") || strings.IndexAny(remark, "#%(") == 0 || strings.HasSuffix(clue, " ; ")
	worded := strings.HasSuffix(clue, " ") && !strings.HasSuffix(clue, ", ") && !strings.ContainsAny(remark, digits)
	if marked || worded {
		return clue
	}
	return line
}

func parseClue(line string) (puzzle.Clue, error) {
	var clue puzzle.Clue
	zeros := 0
	for word := range strings.FieldsFuncSeq(withoutRemark(unquote(line)), isSeparator) {
		// The format says to ignore what follows a number, but one letter is its colour.
		suffix := strings.TrimLeft(word, digits)
		run, err := strconv.ParseUint(strings.TrimSuffix(word, suffix), 10, 31)
		if err != nil || strings.ContainsAny(suffix, digits) {
			return nil, games.Errorf("%.24q is not the length of a run", word)
		}
		if len(suffix) == 1 && unicode.IsLetter(rune(suffix[0])) {
			return nil, games.Errorf("%.24q has a colour, and only black-and-white puzzles can be played", word)
		}
		if run == 0 {
			zeros++
		} else if clue = append(clue, int(run)); len(clue) > puzzle.MaxSide {
			return nil, tooLarge()
		}
	}
	if zeros > 0 && len(clue) > 0 {
		return nil, games.Errorf("0 means an empty line, so it cannot stand beside other runs")
	}
	return clue, nil
}
