package formats

import (
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

// Recognize reports whether the text looks like Sudoku, even if it is broken or
// of another size. Other games' files also have lines of dots and digits, but
// those repeat their digits within a row.
func Recognize(text string) bool {
	const sampleLines, sampleBytes = 2000, 256 << 10
	if isXML(text) {
		return strings.Contains(text, "<opensudoku")
	}
	number, rows, likely := 0, 0, 0
	for text := range strings.Lines(text[:min(len(text), sampleBytes)]) {
		number++
		if number > sampleLines {
			break
		}
		switch l := classify(text, number); {
		case l.kind == wholePuzzle && looksLikePuzzle(l):
			return true
		case l.kind == heading && strings.EqualFold(l.text, "[puzzle]"):
			return true
		case l.kind == gridRow:
			rows++
			if looksLikeRow(l.cells) {
				likely++
			}
		}
	}
	return likely >= 3 && 2*likely >= rows
}

// Explained returns the share of a file that is puzzles and rows.
func Explained(file games.File) float64 {
	if isXML(file.Text) {
		return 1
	}
	return file.Share(func(text string) bool {
		l := classify(text, 0)
		if l.kind == wholePuzzle {
			return looksLikePuzzle(l) && countGivens(l.cells) > 0 // an empty grid may be a mere rule
		}
		return l.kind == gridRow && looksLikeRow(l.cells)
	})
}

// looksLikePuzzle allows for a row too many or too few.
func looksLikePuzzle(l line) bool {
	varied := digitsIn(l.cells).Len() >= 5
	if len(l.cells) == grid.Size {
		return l.bare || varied
	}
	return l.bare && varied && len(l.cells) >= grid.Size-9 && strings.ContainsAny(l.cells, ".0")
}

// looksLikeRow reports whether the cells have givens, all different.
func looksLikeRow(cells string) bool {
	symbols, empty := "123456789", blanks+rareBlanks
	switch len(cells) {
	case 4, 6: // so short a row must show more: a year has no blank, and a clue no bound
		symbols, empty = symbols[:len(cells)], ".0_"
		if !strings.ContainsAny(cells, empty+" ") {
			return false
		}
	case 10:
		cells = cells[1:] // a label
	case 12, 16:
		symbols += "ABCDEFG"
	default:
		if len(cells) < 8 {
			return false
		}
	}
	givens := strip(cells, empty+string(undecided))
	for i, char := range givens {
		if !strings.ContainsRune(symbols, char) || strings.ContainsRune(givens[:i], char) {
			return false
		}
	}
	return givens != "" || strings.Contains(cells, string(undecided))
}

func digitsIn(cells string) (digits grid.Digits) {
	for _, char := range []byte(cells) {
		if isGiven(char) {
			digits |= grid.Digit(char - '0')
		}
	}
	return digits
}
