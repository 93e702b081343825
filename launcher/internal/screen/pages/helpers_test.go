package pages_test

import (
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/screen/screentest"
)

// newPlayer has the first six games, and the extra ones from 7 on.
func newPlayer(t testing.TB, choices lobby.Choices, extra ...games.Game) *screentest.Player {
	t.Helper()
	return screentest.New(t, choices, append(builtin.Games()[:6], extra...)...)
}

func equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}
