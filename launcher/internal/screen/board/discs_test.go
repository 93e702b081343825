package board

import (
	"slices"
	"testing"

	"github.com/arcade/arcade/games"
)

func TestDiscsStayApartAtEverySize(t *testing.T) {
	for h := 2; h <= 7; h++ {
		seen := [][]block{make([]block, 2*h*h)} // an empty cell
		for disc := games.WholeDisc; disc <= games.Dot; disc++ {
			drawn := discBlocks(discSize{disc, 2 * h, h})
			if slices.ContainsFunc(seen, func(other []block) bool { return slices.Equal(other, drawn) }) {
				t.Errorf("shape %d, %d lines high, looks like another", disc, h)
			}
			seen = append(seen, drawn)
		}
	}
}
