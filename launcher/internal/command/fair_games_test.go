package command

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/games/builtin"
)

func TestAPictureFromSeveralSeedsPaysOnce(t *testing.T) {
	const picture = "nonogram --level large --subject picture --seed"
	m := newMachine(t, builtin.Games()...)
	file := m.file("picture.non", m.ok("generate "+picture, "5"))
	moves := solutionOf(t, m, "nonogram", file, "")
	contains(t, m.play(moves, "play "+picture, "5"), "You earn 399 points")
	contains(t, m.play(moves, "play "+picture, "8"), "earns 0 points. Your total is 399.")
	contains(t, m.play(moves, "play --file", file), "earns 0 points. Your total is 399.")
}

func TestASudokuBySeedAndByFilePaysOnce(t *testing.T) {
	m := newMachine(t, builtin.Games()...)
	puzzle := m.ok("generate sudoku --seed 3")
	file := m.file("sudoku.txt", puzzle)
	moves := solutionOf(t, m, "sudoku", file, puzzle)
	contains(t, m.play(moves, "play sudoku --seed 3"), "You earn 50 points")
	contains(t, m.play(moves, "play --file", file), "earns 0 points. Your total is 50.")
}

func TestACopyInDisguisePaysNothing(t *testing.T) {
	const (
		sudoku = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
		other  = "2...8.3...6..7..84.3.5..2.9...1.54.8.........4.27.6...3.1..7.4.72..4..6...4.1...3"
	)
	backwards := []byte(sudoku)
	slices.Reverse(backwards)
	picture := func(rows string) string {
		cells := strings.Fields(rows)
		return fmt.Sprintf("width %d\nheight %d\ngoal \"%s\"\n", len(cells[0]), len(cells), strings.Join(cells, ""))
	}
	for game, puzzles := range map[string]struct {
		first, other string
		copies       []string
	}{
		"sudoku": {sudoku, other, []string{string(backwards), strings.NewReplacer("1", "2", "2", "1").Replace(sudoku)}},
		"sokoban": {"8#|4#3-#|#.@$3-#|8#", "9#|5#3-#|#.-@$3-#|9#", []string{
			"8#|#3-4#|#3-$@.#|8#", "4#|##.#|##@#|##$#|#--#|#--#|#--#|4#", "8#|4#3-#|#.@$3-#|6#-#|#*4#-#|8#", "8#|4#3-#|#.-$-@-#|8#",
		}},
		"nonogram": {picture("1111 1011 0010"), picture("1111 1011 0001"), []string{
			picture("1111 1101 0100"), picture("011 001 111 011"), picture("110 100 111 110"), picture("00000 01111 01011 00010"),
		}},
	} {
		m := newMachine(t, builtin.Games()...)
		pays := func(puzzle string) bool {
			t.Helper()
			file := m.file("puzzle.txt", puzzle)
			result := m.play(solutionOf(t, m, game, file, puzzle), "play "+game+" --file", file)
			contains(t, result, "You won!")
			return !strings.Contains(result, " 0 points")
		}
		if !pays(puzzles.first) || slices.ContainsFunc(puzzles.copies, pays) || !pays(puzzles.other) {
			t.Errorf("%s:\n%s", game, m.ok("scores"))
		}
	}
}

func TestSudokusThatShareASolutionEachPay(t *testing.T) {
	m := newMachine(t, builtin.Games()...)
	first := strings.TrimSpace(m.ok("generate sudoku --seed 3"))
	solution := decode[struct{ Solution string }](t, m.ok("analyze --format json", m.file("sudoku.txt", first))).Solution
	second := solution[:9] + first[9:]
	for _, puzzle := range []string{first, second} {
		file := m.file("sudoku.txt", puzzle)
		contains(t, m.play(solutionOf(t, m, "sudoku", file, puzzle), "play --file", file), "You earn 50 points")
	}
}

func TestOnlyOneSudokuWithSeveralSolutionsPays(t *testing.T) {
	const solution = "483921657967345821251876493548132976729564138136798245372689514814253769695417382"
	m := newMachine(t, builtin.Games()...)
	for _, givens := range []int{9, 10, 27} {
		moves := ""
		for cell := givens; cell < len(solution); cell++ {
			moves += fmt.Sprintf("%d %d %c\n", cell/9+1, cell%9+1, solution[cell])
		}
		file := m.file("sudoku.txt", solution[:givens]+strings.Repeat(".", len(solution)-givens))
		contains(t, m.play(moves, "play --file", file), "You won!", "Your total is 50.")
	}
}

// solutionOf returns the moves that win the puzzle in a file.
func solutionOf(t *testing.T, m *machine, game, file, puzzle string) (moves string) {
	t.Helper()
	analysis := m.ok("analyze --solve --format json "+game, file)
	if game == "nonogram" {
		for row, cells := range decode[struct{ Solution []string }](t, analysis).Solution {
			for col, cell := range cells {
				if cell == '#' {
					moves += fmt.Sprintf("fill %d %d\n", row+1, col+1)
				}
			}
		}
		return moves
	}
	solution := decode[struct{ Solution string }](t, analysis).Solution
	if game == "sokoban" {
		return solution + "\n"
	}
	for cell, digit := range solution {
		if strings.Contains(".0", puzzle[cell:cell+1]) {
			moves += fmt.Sprintf("%d %d %c\n", cell/9+1, cell%9+1, digit)
		}
	}
	return moves
}

// The released arcade wrote the file, with a round for each rule that has changed since.
func TestWhatTrivialPuzzlesOncePaidStaysPaid(t *testing.T) {
	m := newMachine(t, builtin.Games()...)
	contains(t, m.ok("import testdata/former-points.jsonl"), "Rounds added: 5", "648")
}
