package nonogram

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

// Identify goes by the clues, less those of blank lines, however the picture is turned.
func (game) Identify(record games.Record) string {
	p, err := puzzleOf(record)
	if err != nil {
		return ""
	}
	isBlank := func(clue puzzle.Clue) bool { return len(clue) == 0 }
	rows, cols := slices.DeleteFunc(p.Clues[:p.Rows], isBlank), slices.DeleteFunc(p.Clues[p.Rows:], isBlank)
	var ways []string
	for range 4 {
		rowText, colText := spell(rows), spell(cols)
		ways = append(ways, rowText+"/"+colText, colText+"/"+rowText)

		// A quarter turn is a flip from top to bottom, and an exchange of rows and columns.
		slices.Reverse(rows)
		for _, clue := range cols {
			slices.Reverse(clue)
		}
		rows, cols = cols, rows
	}
	return slices.Min(ways)
}

func spell(clues []puzzle.Clue) string {
	texts := make([]string, len(clues))
	for i, clue := range clues {
		texts[i] = clue.Join(".")
	}
	return strings.Join(texts, " ")
}
