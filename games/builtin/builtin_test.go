package builtin_test

import (
	"testing"

	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/games/gametest"
)

func TestEveryGameKeepsTheContract(t *testing.T) {
	for _, game := range builtin.Games() {
		t.Run(game.Info().ID, func(t *testing.T) {
			if err := gametest.Check(game); err != nil {
				t.Fatal(err)
			}
		})
	}
}
