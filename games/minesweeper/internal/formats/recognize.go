package formats

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/arcade/arcade/games"
)

// How far into a text Recognize and Explained look.
const (
	sampleLines = 2000
	sampleBytes = 256 << 10
)

// sampleOf ends with a whole line if it can, so that the cut spoils no board.
func sampleOf(text string) string {
	if len(text) <= sampleBytes {
		return text
	}
	return text[:cmp.Or(strings.LastIndexByte(text[:sampleBytes], '\n')+1, sampleBytes)]
}

// recognizeText must turn down Sudoku grids and nonogram clues, which are
// also rows of dots, digits and x, and pictures in formats that nobody reads.
func recognizeText(text string) Kind {
	var rows, nearRows, markup, words int
	var stars, mines, dots, rings, digits, mixed, tried, sound bool
	for lines := (&lineReader{rest: sampleOf(text)}); lines.nextFilled() && lines.number <= sampleLines; {
		cells := cellsOf(lines.text)
		switch {
		case isComment(lines.text):
			continue
		case startsPosition(lines):
			return Positions
		case strings.ContainsAny(lines.text, ":#") && isMinesID(cmp.Or(idAmongWords(lines.text), lines.text)):
			return Boards
		case isSize(cells) || startsKata(lines):
			continue
		case isRow(cells, plainAlphabet):
			rows++
			stars = stars || strings.Contains(cells, "*")
		case resemblesRow(cells, plainAlphabet+"9"):
			nearRows++
		case isMarkup(lines.text):
			markup++
			continue
		default:
			words++
			continue
		}
		mixed = mixed || strings.ContainsAny(cells, "*x") && !isRow(cells, "*x")
		mines = mines || strings.ContainsAny(cells, "*x")
		dots, rings = dots || strings.Contains(cells, "."), rings || strings.Contains(cells, "o")
		digits = digits || strings.ContainsAny(cells, "123456789")
		if ahead := *lines; !tried && startsPlain(lines) {
			board, err := readPlain(&ahead)
			tried, sound = true, err == nil && board.Mines > 0
		}
	}
	switch {
	case rows == 0 || rows < markup:
	case sound:
		return Boards
	case !mines && dots && rings: // a picture in two signs, neither of them a mine
	case !mixed && words > 1: // a text with a line such as "***" or "..."
	case rows >= nearRows && (stars || !digits):
		return Boards
	}
	return Unknown
}

func isMarkup(line string) bool {
	return strings.ContainsAny(line[:1], "<{") && strings.ContainsFunc(line, unicode.IsLetter)
}

// Explained returns the share of a file that reads as puzzles. A broken puzzle
// counts for half, since the rows of other games read as broken boards.
func Explained(file games.File) float64 {
	if kind, _ := singleFormat(file); kind != Unknown {
		return 1
	}
	sample := sampleOf(file.Text)
	lines, explained := &lineReader{rest: sample}, 0.0
	for lines.nextFilled() {
		read, first := puzzleAt(lines), *lines
		if read == nil {
			continue
		}
		_, err := read(lines)
		text := first.text + "\n" + first.rest[:len(first.rest)-len(lines.rest)]
		plain := !resemblesID(first.text) && !startsPosition(&first)
		if plain && err != nil {
			text = evenRows(text)
		}
		switch {
		case plain && isOrnament(text):
		case err != nil:
			explained += inked(text) / 2
		default:
			explained += inked(text)
		}
	}
	return explained / max(inked(sample), 1)
}

// evenRows keeps the lines that are as wide as one beside them.
func evenRows(text string) string {
	var even []string
	rows := strings.Fields(strings.NewReplacer(" ", "", "\t", "").Replace(text))
	for i, row := range rows {
		if i > 0 && len(rows[i-1]) == len(row) || i+1 < len(rows) && len(rows[i+1]) == len(row) {
			even = append(even, row)
		}
	}
	return strings.Join(even, "\n")
}

// isOrnament knows what would be an odd board, but is a usual decoration: one
// row, or rows with no mines or with very many.
func isOrnament(rows string) bool {
	mines := float64(strings.Count(rows, "*") + strings.Count(rows, "x") + strings.Count(rows, "X"))
	return !strings.Contains(strings.TrimSpace(rows), "\n") || mines == 0 || 2*mines >= inked(rows)
}

func inked(text string) float64 {
	return float64(len(text) - strings.Count(text, " ") - strings.Count(text, "\t") - strings.Count(text, "\n"))
}
