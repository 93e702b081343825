package duel

import "github.com/arcade/arcade/games"

// Summary closes a round with its moves, spelt as in a file, and a picture of
// its final board.
func Summary(state games.State, transcript string, figures ...games.Figure) games.Summary {
	var canvas games.Canvas
	state.Draw(&canvas)
	summary := games.Summary{Figures: figures, Note: games.Textf("Moves played: %s", transcript)}
	for row := range canvas.Grid.Rows {
		var line []games.Span
		for col := range canvas.Grid.Cols {
			gap := " "[:min(col, 1)]
			line = append(line, games.Span{Text: games.Textf("%s", gap+canvas.Grid.Tile(games.Cell{Row: row, Col: col}).ASCII)})
		}
		summary.Picture = append(summary.Picture, line)
	}
	return summary
}
