package lobby

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/storage"
)

// visit lets a player in, as a server with that secret would.
func (h *home) visit(player, secret string) *Lobby {
	owner := h.open()
	db, err := owner.DB()
	h.must(err)
	return Visit(&host.Host{Player: player, Clock: owner.Host.Clock, House: host.NewHouse(time.UTC, []byte(secret))}, owner.Games, db)
}

func TestAServersDailyComesFromItsSecretAndItsDay(t *testing.T) {
	h := newHome(t)
	local := h.open()
	pit := local.Games.ByID("pit")
	seed := func(l *Lobby) uint64 { return l.dailySeed(pit, "2026-03-01") }
	ada := h.visit("ada", "one")
	if seed(ada) != seed(h.visit("bea", "one")) || seed(ada) == seed(h.visit("ada", "two")) || seed(ada) == seed(local) {
		t.Error("the daily does not follow the secret")
	}
	ada.Host.Zone = local.Host.Zone
	if ada.Today() != "2026-03-02" || local.Today() != "2026-03-01" {
		t.Errorf("it is %s on the server and %s at home", ada.Today(), local.Today())
	}
}

func TestADealThatAVisitorChoseIsPractice(t *testing.T) {
	h := newHome(t)
	l := h.visit("ada", "secret")
	pit := l.Games.ByID("pit")
	pit.Options = append(pit.Options, games.Option{Name: "deal", Default: "0", Max: 9, Picks: true})
	got := [...]bool{
		h.dealt(l.Start(pit, nil)).Record.Practice, h.dealt(l.Daily(pit)).Record.Practice,
		h.dealt(l.StartSeed(pit, nil, 1)).Record.Practice, h.dealt(l.Start(pit, games.Options{"deal": "3"})).Record.Practice,
	}
	if got != [...]bool{false, false, true, true} {
		t.Errorf("practice: fresh, daily, by seed, by number: %v", got)
	}
	l.Host.House.MaxCells = 8
	_, err := l.Start(pit, games.Options{"rows": "3", "cols": "3"})
	h.wantError(err, "at most 8 cells")
}

func TestAVisitorSeesNoRoundThatWouldSpoilOne(t *testing.T) {
	h := newHome(t)
	ada, bea := h.visit("ada", "secret"), h.visit("bea", "secret")
	pit := ada.Games.ByID("pit")
	r := h.play(h.dealt(ada.Daily(pit)), pitLoss[0])
	for _, l := range []*Lobby{ada, bea} {
		_, err := l.Watch(r.Record.ID)
		h.wantError(err, "not finished")
	}
	h.wantError(ada.MayExport(r.Record), "not finished")
	h.play(r, pitLoss[1])
	h.must(ada.MayExport(r.Record))
	_, err := bea.Watch(r.Record.ID)
	h.wantError(err, "yet to finish")
	if own := h.play(h.dealt(bea.Daily(pit)), pitWin...); own.Record.Practice {
		t.Error("the refused look cost the points")
	}
	_, err = bea.Watch(r.Record.ID)
	h.must(err)
	h.wantError(bea.MayExport(r.Record), "not yours")
}

func TestAVisitorsSettingsAreInTheDatabase(t *testing.T) {
	h := newHome(t)
	h.must(h.visit("ada", "").Settings.Set("theme", "light"))
	if ada, bea, owner := h.visit("ada", "").Theme, h.visit("bea", "").Theme, h.open().Theme; ada != "light" || bea == ada || owner == ada {
		t.Errorf("themes: %q, %q, %q", ada, bea, owner)
	}
}

func TestASecondConnectionIsNoScout(t *testing.T) {
	h := newHome(t)
	first, scout := h.visit("ada", "secret"), h.visit("ada", "secret")
	counted := h.dealt(first.Daily(first.Games.ByID("pit")))
	scouting := h.dealt(scout.Daily(scout.Games.ByID("pit")))
	h.play(counted, pitWin[0])
	h.play(scouting, pitLoss...)
	h.play(counted, pitWin[1:]...)
	if counted.Outcome() != storage.Won || !counted.Record.Practice {
		t.Errorf("the first attempt: %+v", counted.Record)
	}
	h.wantTotal(first, 0)
}

func TestASharedResultHidesTheSeedOfARoundThatCanGoOn(t *testing.T) {
	h := newHome(t)
	l := h.visit("ada", "secret")
	for game, c := range map[string]struct {
		moves []string
		seed  bool
	}{"dice": {[]string{"roll", "roll", "roll"}, false}, "pit": {pitWin, true}} {
		lines, err := l.ShareRound(h.play(h.dealt(l.Start(l.Games.ByID(game), nil)), c.moves...))
		h.must(err)
		if strings.Contains(strings.Join(lines, " "), "--seed") != c.seed {
			t.Errorf("%s is shared as %q", game, lines)
		}
	}
}

func TestAReplaysReviewsWaitForOtherHelp(t *testing.T) {
	h := newHome(t)
	l := h.visit("ada", "secret")
	r := h.play(h.dealt(l.Start(l.Games.ByID("pit"), nil)), pitLoss...)
	playback, err := l.Watch(r.Record.ID)
	h.must(err)
	for range max(1, runtime.GOMAXPROCS(0)/2) {
		_, done := l.Host.Ration(t.Context(), host.Help)
		defer done()
	}
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	_, _ = playback.ReviewEntry(ctx, len(playback.Tape.Moves)-1)
	if !errors.Is(ctx.Err(), context.DeadlineExceeded) {
		t.Error("the review did not wait")
	}
}
