package selfplay_test

import (
	"context"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/selfplay"
)

func TestASampleIsStillInPlay(t *testing.T) {
	all, err := registry.New(builtin.Games()...)
	if err != nil {
		t.Fatal(err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, game := range all {
		sample, err := selfplay.Sample(t.Context(), game)
		if err != nil || sample.Status().Phase != games.Playing {
			t.Errorf("%s gives no position in play: %v", game.ID, err)
		}
		if _, err := selfplay.Sample(cancelled, game); err == nil {
			t.Errorf("%s gives a sample after a cancel", game.ID)
		}
	}
}
