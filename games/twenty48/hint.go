package twenty48

import (
	"context"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/compass"
	"github.com/arcade/arcade/games/twenty48/internal/advisor"
)

func (s *state) Hint(ctx context.Context) (games.Hint, error) {
	if err := ctx.Err(); err != nil {
		return games.Hint{}, err
	}
	way, ok := advisor.Best(s.board)
	if !ok || s.Status().Phase != games.Playing {
		return games.Hint{}, games.Errorf("the round is over")
	}
	slide := [...]games.Text{
		compass.Up: games.Textf("Slide up"), compass.Down: games.Textf("Slide down"),
		compass.Left: games.Textf("Slide left"), compass.Right: games.Textf("Slide right"),
	}[way]
	reason := games.Textf("%v: it merges nothing yet, but leaves the best board.", slide)
	if _, _, gain := s.board.Slide(way); gain > 0 {
		reason = games.Textf("%v: it scores %d and leaves the best board.", slide, gain)
	}
	return games.Hint{Moves: []string{way.String()}, Reason: reason}, nil
}
