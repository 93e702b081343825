package twenty48

import (
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/compass"
)

// A swipe is the drag that made the last slide.
type swipe struct {
	from  games.Cell
	reach int // steps from there to the pointer; zero if there was no swipe
}

// followSwipe slides the tiles as a drag leaves its first cell. The drag sends
// a move for each cell that it enters; those that only lengthen it do nothing.
func (s *state) followSwipe(cells string) error {
	words := strings.Fields(cells)
	if len(words) != 4 {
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
	down, right := to.Row-from.Row, to.Col-from.Col
	vertical, horizontal := max(down, -down), max(right, -right)
	now := swipe{from: from, reach: vertical + horizontal}
	var way compass.Direction
	switch {
	case now.reach == 0, s.swipe.reach > 0 && from == s.swipe.from && now.reach > s.swipe.reach:
		return nil
	case vertical > horizontal && down > 0:
		way = compass.Down
	case vertical > horizontal:
		way = compass.Up
	case right > 0:
		way = compass.Right
	default:
		way = compass.Left
	}
	if err := s.slide(way); err != nil {
		return err
	}
	s.swipe = now
	return nil
}
