// Package turning lays a picture in each of its eight ways, by which a game
// knows a puzzle that has only been turned or mirrored.
package turning

import (
	"slices"
	"strings"
)

// Ways returns the eight turns and mirror images of a picture, which has rows of
// one length and a byte for each cell. Each comes as its rows, joined by line breaks.
func Ways(rows []string) (ways []string) {
	for range 4 {
		rows = transposed(rows)
		ways = append(ways, strings.Join(rows, "\n"))
		slices.Reverse(rows)
		ways = append(ways, strings.Join(rows, "\n"))
	}
	return ways
}

func transposed(rows []string) []string {
	cols := make([]string, len(rows[0]))
	cells := make([]byte, len(rows))
	for col := range cols {
		for row := range rows {
			cells[row] = rows[row][col]
		}
		cols[col] = string(cells)
	}
	return cols
}
