package sudoku

import (
	"context"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/turning"
	"github.com/arcade/arcade/games/sudoku/internal/search"
)

// Identify goes by the givens, not by the solution, from which published collections
// often make several puzzles. All grids with several solutions count as one, since
// any solution known by heart yields them without end.
func (game) Identify(record games.Record) string {
	givens, err := givensOf(context.Background(), record)
	if err != nil {
		return ""
	}
	if _, solutions := search.Solve(&givens, 2); solutions > 1 {
		return "several solutions"
	}
	var rows []string
	for row := range slices.Chunk([]byte(givens.String()), 9) {
		rows = append(rows, string(row))
	}
	ways := turning.Ways(rows)
	for i, way := range ways {
		ways[i] = relabelled(way)
	}
	return slices.Min(ways)
}

// relabelled renames the digits by the order in which they first appear.
func relabelled(rows string) string {
	text, met := []byte(rows), []byte(nil)
	for i, char := range text {
		if char < '1' || char > '9' {
			continue
		}
		if !slices.Contains(met, char) {
			met = append(met, char)
		}
		text[i] = '1' + byte(slices.Index(met, char))
	}
	return string(text)
}
