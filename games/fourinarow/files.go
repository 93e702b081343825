package fourinarow

import (
	"context"
	"iter"
	"strconv"
	"strings"
	"unicode"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/fourinarow/internal/board"
	"github.com/arcade/arcade/games/fourinarow/internal/engine"
	"github.com/arcade/arcade/games/internal/duel"
)

// solveBudget is some minutes of work, and enough for the hardest of the usual test positions.
const solveBudget = 5e9

func separates(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(",;#", c) }

// split returns a line's first word, which holds the columns, and the rest.
func split(line string) (columns, rest string) {
	end := strings.IndexFunc(line, separates)
	if end < 0 {
		end = len(line)
	}
	return strings.Trim(line[:end], `"`), line[end:]
}

// meantAsPosition also takes a mistyped position, so that it gets its error.
func meantAsPosition(line string) bool {
	columns, _ := split(line)
	digits := 0
	for _, c := range columns {
		if '0' <= c && c <= '9' {
			digits++
		}
	}
	return 2*digits > len(columns)
}

// isPosition is strict, so that no row of a Sudoku, list of clues or numbered
// heading passes: only a score may follow a short one.
func isPosition(line string) bool {
	const short = 3
	columns, rest := split(line)
	if _, err := strconv.Atoi(strings.TrimSpace(rest)); len(columns) <= short && rest != "" && err != nil {
		return false
	}
	return columns != "" && len(columns) <= board.Cells && strings.Trim(columns, "1234567") == ""
}

func (game) Explains(file games.File) float64 { return file.Share(isPosition) }

// Recognize wants more positions than other lines of figures, or else one that is
// too long to be chance. Small numbers could be anything, such as a nonogram's clues.
func (game) Recognize(file games.File) (games.Text, bool) {
	var positions, figures, longest int
	share := file.Share(func(line string) bool {
		columns, _ := split(line)
		if isPosition(line) {
			positions, longest = positions+1, max(longest, len(columns))
			return true
		}
		if !strings.ContainsFunc(line, unicode.IsLetter) {
			figures++
		}
		return false
	})
	sure := longest >= 10 && 20*positions > figures
	likely := longest > 2 && positions > figures && (positions > 1 || share > 0.1)
	return games.Textf("a list of Four in a Row positions"), sure || likely
}

func (game) Read(file games.File) iter.Seq2[games.Record, error] {
	return duel.Read(file, meantAsPosition, parseLine)
}

// columnsOf returns a line's first word or, if it opens with three or more digits
// that stand apart, all of those: "4 4 5 5" is no position with a score after it.
func columnsOf(line string) string {
	const least = 3
	line, _, _ = strings.Cut(line, "#")
	var apart []byte
	for word := range strings.FieldsFuncSeq(line, separates) {
		if len(word) > 1 || word < "0" || word > "9" {
			break
		}
		apart = append(apart, word...)
	}
	if len(apart) >= least {
		return string(apart)
	}
	columns, _ := split(line)
	return columns
}

// parseLine gives a finished game as moves to replay, and any other as a position to play on from.
func parseLine(line string) ([]games.Move, error) {
	columns := columnsOf(line)
	var r round
	if err := r.open("opening " + columns); err != nil {
		return nil, err
	}
	if !r.position.Over() {
		return duel.Dealt("opening " + columns), nil
	}
	moves := duel.Dealt("opening")
	for i, col := range columns {
		moves = duel.Recorded(moves, string(col), red+i%2)
	}
	return moves, nil
}

func (game) Analyze(ctx context.Context, record games.Record, solve bool) (games.Analysis, error) {
	r := round{Setup: duel.Setup{Waiting: true}}
	if err := duel.Replay(&r, record); err != nil {
		return games.Analysis{}, err
	}
	skill := skills[duel.Expert]
	if solve {
		skill = engine.Skill{Depth: 4, Positions: 1e4, SolvePositions: solveBudget}
	}
	choice, err := engine.Choose(ctx, r.position, skill, nil)
	if err != nil {
		return games.Analysis{}, err
	}
	var move any
	if choice.Move != 0 {
		move = columnOf(choice.Move)
	}
	fields := []games.Field{
		{Key: "discs", Value: r.position.Discs()},
		{Key: "turn", Value: discTile(r.turn(), false).Words},
		{Key: "move", Value: move},
	}
	switch {
	case solve && choice.Exact():
		fields = append(fields, games.Field{Key: "score", Value: choice.Lower})
	case solve:
		fields = append(fields, games.Field{Key: "score"}, duel.Unsolved())
	}
	return games.Analysis{Fields: fields}, nil
}
