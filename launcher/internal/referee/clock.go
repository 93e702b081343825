package referee

import (
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
)

// clock holds the reasons for which time may stand still.
type clock struct {
	paused  bool // by the player
	covered bool // by something else that the front end shows
	typing  bool
	held    bool // a real-time round that is practice waits for a move

	tickAt time.Duration // on the round's clock, in a game that leaves that to the launcher
	wakeAt time.Time     // no tick comes earlier
}

// grace is the time to find the place again, before a real-time game moves on.
const grace = 600 * time.Millisecond

// Hidden reports whether the clock is stopped, in which case the board must not
// be shown. A question and a typed line stop it only where time moves the game.
func (t *Table) Hidden() bool {
	interrupted := t.style == Screen && t.RealTime() && !t.Over() && (t.typing || t.Question != nil)
	return t.paused || t.covered || interrupted
}

// Waiting reports whether a real-time round starts or goes on with the next move.
func (t *Table) Waiting() bool {
	return t.RealTime() && t.Round.Status().Phase == games.Playing && !t.Round.Running() && !t.Hidden() && t.pilot == nil
}

// Paused reports whether the round waits for Pause(false).
func (t *Table) Paused() bool { return t.paused }

// Pause stops the clock of a round in play, or lets it go on.
func (t *Table) Pause(paused bool) {
	t.paused = paused && !t.Over()
	t.setClock()
	_ = t.Round.Save() // batched ticks; a failure stands as the lobby's trouble
}

// Cover says whether something else has taken the board's place.
func (t *Table) Cover(covered bool) {
	if covered {
		t.StopAutoplay()
		t.Blur()
	}
	t.covered = covered
	t.setClock()
}

// Blur says that the player cannot follow the game, which pauses a real-time one.
func (t *Table) Blur() {
	if t.style == Screen && t.ticking() {
		t.Pause(true)
	}
}

// Typing says whether the player is typing a line.
func (t *Table) Typing(typing bool) {
	t.typing = typing
	t.setClock()
}

func (t *Table) setClock() {
	if t.closed {
		return
	}
	if t.Hidden() {
		t.wakeAt = time.Time{}
	} else if t.wakeAt.IsZero() {
		t.wakeAt = time.Now().Add(grace)
	}
	t.Round.Pause(t.Hidden() || t.held)
	t.lobby.Show(t.Round, t.Hidden())
}

func (t *Table) ticking() bool {
	return t.RealTime() && t.Round.Running() && t.pilot == nil && !t.Round.AwaitsOther()
}

// nextTick returns when the next tick comes, or zero if none will.
func (t *Table) nextTick() time.Time {
	if !t.ticking() {
		return time.Time{}
	}
	at := time.Now().Add(t.Round.NextTick(t.tickAt) - t.Round.Elapsed())
	if at.Before(t.wakeAt) && t.Round.Status().Due <= 0 {
		return t.wakeAt // a game that keeps its own time would only make up for it
	}
	return at
}

func (t *Table) failedToSave() bool {
	return t.lobby.Trouble() != nil && t.Round.Unsaved() && !t.ticking()
}

// Deadline returns when to call Wake and draw again, or zero if only input matters.
func (t *Table) Deadline() time.Time {
	const saveAgain = 2 * time.Second
	if t.closed {
		return time.Time{}
	}
	var second, save time.Time
	if t.Round.Running() {
		second = time.Now().Add(time.Second - t.Round.Elapsed()%time.Second)
	}
	if t.failedToSave() {
		save = time.Now().Add(saveAgain)
	}
	return earliest(second, save, t.nextTick(), t.nextStep())
}

// Wake does what has become due: a tick, a step of autoplay, another try at saving.
func (t *Table) Wake() error {
	if t.closed {
		return nil
	}
	if t.failedToSave() {
		if err := t.Round.Save(); round.Fatal(err) {
			return t.Abort(err)
		}
	}
	switch {
	case isDue(t.nextStep()):
		return t.steer()
	case isDue(t.nextTick()):
		// Counting from the deadline keeps the pace even; after a stall there is no catching up.
		now, interval := t.Round.Elapsed(), t.Round.Status().Tick
		t.tickAt += interval
		if t.tickAt < now+interval/2 {
			t.tickAt = now + interval
		}
		return t.tick()
	}
	return nil
}

// tick lets time pass. A round that has no room for that cannot go on.
func (t *Table) tick() error {
	var refused error
	err := t.change(func() error {
		refused = t.Round.Tick()
		return refused
	})
	if refused != nil && !t.closed {
		return t.Abort(refused)
	}
	return err
}

func isDue(at time.Time) bool { return !at.IsZero() && !time.Now().Before(at) }

// earliest returns the first of the times that are not zero.
func earliest(times ...time.Time) (first time.Time) {
	for _, at := range times {
		if !at.IsZero() && (first.IsZero() || at.Before(first)) {
			first = at
		}
	}
	return first
}

// hold has a real-time round wait for the next move. One that can still pay does
// not wait, since its board would be in view with the clock stopped.
func (t *Table) hold() { t.held = t.style == Screen && t.RealTime() && t.Round.Record.Practice }
