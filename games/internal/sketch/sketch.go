// Package sketch draws the small pictures of a result that players share. They
// tell how a round went, and nothing of its puzzle.
package sketch

import (
	"strings"

	"github.com/arcade/arcade/games"
)

const barLength = 10

// Bar shows a share as a line of dots, which is full only if the share is whole.
func Bar(part, whole int, ink games.Color) []games.Span {
	filled := min(barLength*part/max(whole, 1), barLength)
	return []games.Span{
		{Text: games.Textf("%s", strings.Repeat("● ", filled)), Ink: ink},
		{Text: games.Textf("%s", strings.Repeat("· ", barLength-filled)), Mark: games.Faint},
	}
}

// Blocks shows a dot for each block of a grid: a ring if it holds one of the
// cells that had to be corrected, and else a full one.
func Blocks(rows, cols, side int, corrected []games.Cell) [][]games.Span {
	picture := make([][]games.Span, (rows+side-1)/side)
	for row := range picture {
		for range (cols + side - 1) / side {
			picture[row] = append(picture[row], games.Span{Text: games.Textf("%s", "● "), Ink: games.Teal})
		}
	}
	for _, cell := range corrected {
		picture[cell.Row/side][cell.Col/side] = games.Span{Text: games.Textf("%s", "○ "), Ink: games.Orange}
	}
	return picture
}
