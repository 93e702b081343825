package fourinarow

import (
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/fourinarow/internal/board"
	"github.com/arcade/arcade/games/internal/duel"
)

// Measure counts the winner's own moves.
func (r *round) Measure(time.Duration) map[string]float64 {
	if !r.position.Lost() {
		return nil
	}
	return map[string]float64{movesMeasure: float64((r.position.Discs() - r.dealt + 1) / 2)}
}

func (r *round) Summary(time.Duration) games.Summary {
	if !r.position.Over() {
		return games.Summary{}
	}
	summary := games.Summary{Note: duel.Transcript(string(r.played))}
	for height := board.Rows - 1; height >= 0; height-- {
		if line, empty := r.row(height); !empty {
			summary.Picture = append(summary.Picture, line)
		}
	}
	return summary
}

// row draws one row of the board in small.
func (r *round) row(height int) (line []games.Span, empty bool) {
	empty = true
	for col := range board.Cols {
		tile := games.Tile{Text: "·"}
		if seat := r.owner(board.At(col, height)); seat != 0 {
			tile, empty = discTile(seat, false), false
		}
		if col > 0 {
			tile.Text = " " + tile.Text
		}
		line = append(line, games.Span{Text: games.Textf("%s", tile.Text), Ink: tile.Ink})
	}
	return line, empty
}
