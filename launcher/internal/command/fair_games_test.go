package command

import (
	"fmt"
	"strings"
	"testing"

	"github.com/arcade/arcade/games/builtin"
)

func TestAPictureFromSeveralSeedsPaysOnce(t *testing.T) {
	const picture = "nonogram --level large --subject picture --seed"
	m := newMachine(t, builtin.Games()...)
	file := m.file("picture.non", m.ok("generate "+picture, "5"))
	moves := ""
	for row, cells := range decode[struct{ Solution []string }](t, m.ok("analyze --format json", file)).Solution {
		for col, cell := range cells {
			if cell == '#' {
				moves += fmt.Sprintf("fill %d %d\n", row+1, col+1)
			}
		}
	}
	contains(t, m.play(moves, "play "+picture, "5"), "You earn 399 points")
	contains(t, m.play(moves, "play "+picture, "8"), "earns 0 points. Your total is 399.")
	contains(t, m.play(moves, "play --file", file), "earns 0 points. Your total is 399.")
}

func TestASudokuBySeedAndByFilePaysOnce(t *testing.T) {
	m := newMachine(t, builtin.Games()...)
	puzzle := m.ok("generate sudoku --seed 3")
	file := m.file("sudoku.txt", puzzle)
	moves := ""
	for cell, digit := range decode[struct{ Solution string }](t, m.ok("analyze --format json", file)).Solution {
		if strings.Contains(".0", puzzle[cell:cell+1]) {
			moves += fmt.Sprintf("%d %d %c\n", cell/9+1, cell%9+1, digit)
		}
	}
	contains(t, m.play(moves, "play sudoku --seed 3"), "You earn 50 points")
	contains(t, m.play(moves, "play --file", file), "earns 0 points. Your total is 50.")
}

// The released arcade wrote the file, with a round for each rule that has changed since.
func TestWhatTrivialPuzzlesOncePaidStaysPaid(t *testing.T) {
	m := newMachine(t, builtin.Games()...)
	contains(t, m.ok("import testdata/former-points.jsonl"), "Rounds added: 5", "648")
}
