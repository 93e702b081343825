package pages_test

import (
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/screen/screentest"
	"github.com/arcade/arcade/storage"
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

func lacks(t testing.TB, p *screentest.Player, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(p.Picture(), text) {
			t.Fatalf("the screen has %q:\n%s", text, p.Picture())
		}
	}
}

// as has another player press some keys, starting from the menu.
func as(p *screentest.Player, player, keys string) {
	before := p.Lobby.Player
	p.Lobby.Player = player
	p.Open(lobby.Opening{})
	p.Press(keys)
	p.CloseViews()
	p.Lobby.Player = before
	p.Open(lobby.Opening{})
}

// store saves a finished round of a game's default options as it is given.
func store(t testing.TB, p *screentest.Player, r storage.Round) {
	t.Helper()
	game := p.Lobby.Games.ByID(r.Game)
	options, err := game.Resolve()
	equal(t, err, nil)
	r.Options, r.Variant, r.Closed = options, game.RecordKey(options, ""), true
	db, err := p.Lobby.DB()
	equal(t, err, nil)
	equal(t, db.Save(&r, 0, nil, storage.Always), nil)
}

// setDay stops the calendar at noon of a day in March 2026.
func setDay(p *screentest.Player, day int) time.Time {
	now := time.Date(2026, 3, day, 12, 0, 0, 0, time.UTC)
	p.Lobby.Host.Clock = func() time.Time { return now }
	return now
}
