package snake

import (
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
)

func TestASmallFieldPaysInProportion(t *testing.T) {
	r := playtest.Start(t, New(), games.Options{"rows": "4", "cols": "6", "speed": "frantic", "edges": "walls"}, 1)
	if got := r.Do("food 3 4", "tick", "food 3 5", "tick", "food 1 1", "stop").Status(); got.Points != 1 || got.FormerPoints != 20 {
		t.Errorf("got %+v", got)
	}
}

func TestPaceAndPortrait(t *testing.T) {
	r := playtest.Start(t, New(), New().Info().Levels[1].Options, 1).Do("food 9 12", "tick", "tick", "tick", "tick", "tick", "tick")
	s := r.State.(*state)
	for col := 12; col < 21; col++ {
		if s.Measure(0) != nil {
			t.Fatalf("a pace after %d bites", s.bites())
		}
		r.Do("food "+games.Cell{Row: 8, Col: col}.String(), "tick")
	}
	if got := playtest.Picture(s.Summary(0)); got != "·○○○●" || s.Measure(0)[paceMeasure] != 1.5 {
		t.Errorf("got %q, %v", got, s.Measure(0))
	}
}
