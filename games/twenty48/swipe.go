package twenty48

import (
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/compass"
)

// swipe slides the tiles the way that a drag between two cells mostly went.
func (s *state) swipe(cells string) error {
	words := strings.Fields(cells)
	if len(words) != 4 || words[0] == words[2] && words[1] == words[3] {
		return games.Errorf("a swipe goes from one cell to another, as in swipe 1 1 1 2")
	}
	from, err := games.ParseCell(words[0]+" "+words[1], s.board.Size, s.board.Size)
	if err != nil {
		return err
	}
	to, err := games.ParseCell(words[2]+" "+words[3], s.board.Size, s.board.Size)
	if err != nil {
		return err
	}
	switch down, right := to.Row-from.Row, to.Col-from.Col; {
	case down > max(right, -right):
		return s.slide(compass.Down)
	case -down > max(right, -right):
		return s.slide(compass.Up)
	case right > 0:
		return s.slide(compass.Right)
	}
	return s.slide(compass.Left)
}
