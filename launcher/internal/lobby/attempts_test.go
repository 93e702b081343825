package lobby

import (
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/puzzles"
	"github.com/arcade/arcade/launcher/internal/round"
)

// begun leaves a round of lamps after one move, and returns it.
func (h *home) begun(l *Lobby) *round.Round {
	r := h.play(h.dealt(l.StartSeed(l.Games.ByID("lamps"), games.Options{"size": "5"}, 1)), "switch 1 1")
	l.Leave(r)
	return r
}

func TestLookingInAnotherAttemptRunsTheClockOfTheFirst(t *testing.T) {
	h := newHome(t)
	l := h.open()
	first := h.begun(l)
	l.markLooked(first.Record, time.Hour)
	if resumed := h.dealt(l.Resume(first.Record.ID)); resumed.Elapsed() < time.Hour {
		t.Errorf("the clock goes on from %v, after an hour's look", resumed.Elapsed())
	}
}

func TestWatchingAnUnfinishedRoundRunsItsClock(t *testing.T) {
	const look = 50 * time.Millisecond
	h := newHome(t)
	l := h.open()
	first := h.begun(l)
	playback, err := l.Watch(first.Record.ID)
	h.must(err)
	time.Sleep(look)
	playback.Leave()
	resumed := h.dealt(l.Resume(first.Record.ID))
	if resumed.Elapsed() < first.Record.Elapsed+look || resumed.Record.Practice {
		t.Errorf("the clock goes on from %v, and the round is %+v", resumed.Elapsed(), resumed.Record)
	}
}

func TestASecondTryAtAMistakePaysNobodyAndIsNotResumed(t *testing.T) {
	h := newHome(t)
	l := h.open()
	pit := l.Games.ByID("pit")
	l.Leave(h.play(h.dealt(l.Start(pit, nil)), pitLoss...))
	mistakes, err := l.Mistakes(pit)
	h.must(err)
	mistake, err := mistakes.Next(t.Context())
	h.must(err)
	_, err = mistakes.Next(t.Context())
	h.wantError(err, "the last mistake")

	left := h.play(h.dealt(l.Practise(mistake)), "step 1 2")
	l.Leave(left)
	if newest, found := l.Unfinished(pit); found {
		t.Errorf("%+v is offered to continue", newest)
	}
	won := h.play(h.dealt(l.Practise(mistake)), pitWin[1:]...)
	h.wantTotal(l, 0)

	friend := newHome(t).open()
	exported := puzzles.Puzzle{Tape: won.Tape(), Exported: &won.Record}
	prepared, err := Prepare(t.Context(), &puzzles.Collection{Path: "-", Puzzles: []puzzles.Puzzle{exported}}, 1)
	h.must(err)
	if r := h.play(h.dealt(friend.StartPuzzle(prepared)), pitWin[1:]...); !r.Record.Closed {
		t.Fatal("the round goes on")
	}
	h.wantTotal(friend, 0)
}
