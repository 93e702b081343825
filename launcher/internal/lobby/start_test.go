package lobby

import (
	"errors"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

func TestPointsAddUpAcrossRunsForEachPlayer(t *testing.T) {
	h := newHome(t)
	for range 2 {
		l := h.open()
		l.Leave(h.play(h.dealt(l.Start(l.Games.ByID("pit"), nil)), pitWin...))
		h.must(l.Close())
	}
	l := h.open()
	h.wantTotal(l, 60)
	h.must(l.Choose(Choices{Player: "bob"}))
	h.wantTotal(l, 0)
	_, err := l.Resume(1)
	h.wantError(err, "round 1 belongs to ada")
}

func TestAKnownPuzzleIsPracticeFromItsStart(t *testing.T) {
	h := newHome(t)
	l := h.open()
	pit, lamps := l.Games.ByID("pit"), l.Games.ByID("lamps")
	h.play(h.dealt(l.StartSeed(pit, nil, 5)), "step 1 1")
	h.play(h.dealt(l.StartSeed(lamps, games.Options{"size": "1"}, 5)), "switch 1 1")
	h.play(h.dealt(l.StartSeed(lamps, games.Options{"size": "9"}, 5)), "switch 1 1")
	for name, test := range map[string]struct {
		r    *round.Round
		want bool
	}{
		"attempted, and hidden":     {h.dealt(l.StartSeed(pit, nil, 5)), true},
		"another seed":              {h.dealt(l.StartSeed(pit, nil, 6)), false},
		"other options":             {h.dealt(l.StartSeed(pit, games.Options{"rows": "4"}, 5)), false},
		"won":                       {h.dealt(l.StartSeed(lamps, games.Options{"size": "1"}, 5)), true},
		"won, with another taste":   {h.dealt(l.StartSeed(lamps, games.Options{"size": "1", "glow": "true"}, 5)), true},
		"attempted, but not hidden": {h.dealt(l.StartSeed(lamps, games.Options{"size": "9"}, 5)), false},
	} {
		if test.r.Record.Practice != test.want {
			t.Errorf("%s: practice = %v", name, test.r.Record.Practice)
		}
	}
}

func TestASecondAttemptCannotScoutForTheFirst(t *testing.T) {
	h := newHome(t)
	l := h.open()
	pit := l.Games.ByID("pit")
	first := h.play(h.dealt(l.StartSeed(pit, nil, 5)), "step 1 1")
	h.play(h.dealt(l.StartSeed(pit, nil, 5)), pitLoss...)
	h.play(h.dealt(l.Resume(first.Record.ID)), pitWin[1:]...)
	h.wantTotal(l, 0)
}

func TestResume(t *testing.T) {
	h := newHome(t)
	l := h.open()
	pit, dice := l.Games.ByID("pit"), l.Games.ByID("dice")
	older := h.play(h.dealt(l.Start(pit, nil)), "step 1 1")
	newer := h.play(h.dealt(l.Start(dice, nil)), "roll")
	lost := h.play(h.dealt(l.Start(pit, nil)), pitLoss...)
	won := h.play(h.dealt(l.Start(dice, nil)), "roll", "roll", "roll")

	l = h.open()
	if found, _ := l.Unfinished(nil); found.ID != newer.Record.ID {
		t.Errorf("the newest unfinished round is %d", found.ID)
	}
	if found, _ := l.Unfinished(l.Games.ByID("pit")); found.ID != older.Record.ID {
		t.Errorf("the newest unfinished Pit is %d", found.ID)
	}
	if _, found := l.Unfinished(l.Games.ByID("lamps")); found {
		t.Error("an unplayed game has an unfinished round")
	}
	if r := h.dealt(l.Resume(newer.Record.ID)); r.Status() != newer.Status() {
		t.Errorf("resumed at %+v, left at %+v", r.Status(), newer.Status())
	}
	h.play(h.dealt(l.Resume(won.Record.ID)), "more")
	_, err := l.Resume(lost.Record.ID)
	h.wantError(err, "round 3 is over")
	_, err = l.Resume(99)
	h.wantError(err, "there is no round 99")
}

func TestOfTwoRunsThatResumeOneRoundOneGoesOn(t *testing.T) {
	h := newHome(t)
	one, other := h.open(), h.open()
	r := h.play(h.dealt(one.Start(one.Games.ByID("pit"), nil)), "step 1 1")
	h.play(h.dealt(other.Resume(r.Record.ID)), pitWin[1:]...)
	if err := r.Play("step 2 2"); !errors.Is(err, round.ErrTaken) {
		t.Errorf("the loser got %v", err)
	}
	one.Leave(r)
	h.must(errors.Join(one.Trouble(), one.Close()))
	h.wantTotal(other, 30)
}

func TestARoundThatNoLongerReplaysBlocksNothing(t *testing.T) {
	h := newHome(t)
	l := h.open()
	db, err := l.DB()
	h.must(err)
	for _, game := range []string{"pit", "gone"} {
		record := storage.Round{Player: "ada", Game: game, Daily: l.Today(), Points: 4}
		h.must(db.Save(&record, 0, []storage.Move{{Text: "fly"}}, storage.Always))
	}
	_, err = l.Resume(1)
	h.wantError(err, "round 1 no longer replays")
	_, err = l.Resume(2)
	h.wantError(err, `no game "gone"`)
	h.play(h.dealt(l.Daily(l.Games.ByID("pit"))), pitWin...)
	h.wantTotal(l, 38)
}

func TestDaily(t *testing.T) {
	h := newHome(t)
	l := h.open()
	pit := l.Games.ByID("pit")
	wantStanding := func(outcome storage.Outcome, days int) {
		t.Helper()
		if done, streak := l.Dailies(); done["pit"] != outcome || streak != days {
			t.Errorf("on %s: %v with a streak of %d, want %v and %d", l.Today(), done["pit"], streak, outcome, days)
		}
	}
	first := h.play(h.dealt(l.Daily(pit)), "step 1 1")
	if first.Record.Daily != "2026-03-01" {
		t.Errorf("the date is %s, not the local one", first.Record.Daily)
	}
	wantStanding(storage.Unfinished, 0)
	h.play(h.dealt(l.Daily(pit)), pitWin[1:]...)
	h.play(h.dealt(l.Daily(pit)), pitLoss...)
	wantStanding(storage.Won, 1)
	h.wantTotal(l, 30)

	h.must(l.Choose(Choices{Player: "bob"}))
	if r := h.dealt(l.Daily(pit)); r.Record.Seed != first.Record.Seed || r.Record.Practice {
		t.Errorf("another player gets %+v", r.Record)
	}
	h.must(l.Choose(Choices{Player: "ada"}))

	h.now = h.now.Add(2 * time.Hour)
	wantStanding(storage.Unfinished, 1)
	if r := h.play(h.dealt(l.Daily(pit)), pitLoss...); r.Record.Seed == first.Record.Seed {
		t.Error("the next day has the same seed")
	}
	wantStanding(storage.Lost, 2)
	h.now = h.now.AddDate(0, 0, 2)
	wantStanding(storage.Unfinished, 0)
}

func TestRecords(t *testing.T) {
	h := newHome(t)
	l := h.open()
	drift := l.Games.ByID("drift")
	for _, test := range []struct {
		ticks        int
		helped, want bool
	}{{0, false, false}, {3, false, false}, {3, false, false}, {9, true, false}, {4, false, true}} {
		r := h.play(h.dealt(l.Start(drift, nil)), "paddle")
		for range test.ticks {
			h.must(r.Tick())
		}
		if test.helped {
			h.must(r.TakeHelp())
		}
		if got := l.Place(h.play(r, "jump")).Record; got != test.want {
			t.Errorf("%+v: Record = %v", test, got)
		}
	}
	if got := h.record(l, drift, "").Text(); got != "4" {
		t.Errorf("the record is %q", got)
	}
	for _, rows := range []string{"3", "4"} {
		if l.Place(h.play(h.dealt(l.Start(l.Games.ByID("pit"), games.Options{"rows": rows})), pitWin...)).Record {
			t.Errorf("the first win with %s rows broke a record, though there was none", rows)
		}
	}
}
