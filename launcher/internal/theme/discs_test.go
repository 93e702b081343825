package theme

import (
	"testing"

	"github.com/arcade/arcade/games"
)

func TestTheSpotShowsOnEveryPiece(t *testing.T) {
	const plainToSee = 1.8
	eachColoredTheme(t, func(t *testing.T, theme *Theme, _ func(float64) float64) {
		for ink, board := range map[games.Color]games.Color{games.Red: games.Blue, games.Yellow: games.Blue, games.Black: games.Green, games.White: games.Green} {
			piece := theme.Disc(&games.Tile{Disc: games.SpottedDisc, Ink: ink, Fill: board}, Spot{})
			spot := theme.SpotOn(piece)
			if spot == piece.Ink || theme.HasGrays() && (spot == piece.Fill || contrastOf(spot, piece.Ink) < plainToSee) {
				t.Errorf("colour %d has a spot of contrast %.2f", ink, contrastOf(spot, piece.Ink))
			}
		}
	})
}
