package twenty48

import (
	"testing"

	"github.com/arcade/arcade/games/internal/playtest"
	"github.com/arcade/arcade/games/twenty48/internal/board"
)

func TestPointsByBoardSize(t *testing.T) {
	for _, test := range []struct{ size, score, now, formerly int }{
		{3, 290, 0, 29}, {3, 1800, 150, 180}, {4, 20_000, 400, 0}, {5, 45_000, 180, 0}, {6, 2_000_000, 50, 1000},
	} {
		got := (&state{board: board.Board{Size: test.size}, score: test.score}).Status()
		if got.Points != test.now || got.FormerPoints != test.formerly {
			t.Errorf("size %d: %+v", test.size, got)
		}
	}
}

func TestHighestTileAndPicture(t *testing.T) {
	s := position(t, 512, 512).Do("left").Deal().Do("stop").State.(*state)
	if got := playtest.Picture(s.Summary(0)); got != "● ● ● ● ● ● ● ● ● ·" || s.Measure(0)[tileMeasure] != 1024 {
		t.Errorf("got %q, %v", got, s.Measure(0))
	}
}
