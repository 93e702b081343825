package play_test

import (
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/screen/screentest"
)

// newPlayer has every game, or else the first six and the extra ones from 7 on.
func newPlayer(t testing.TB, choices lobby.Choices, extra ...games.Game) *screentest.Player {
	t.Helper()
	list := builtin.Games()
	if len(extra) > 0 {
		list = append(list[:6], extra...)
	}
	return screentest.New(t, choices, list...)
}

func equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}
