package referee

import (
	"context"
	"time"

	"github.com/arcade/arcade/games"
)

// A pilot plays the round by itself, slowly enough to watch.
type pilot struct {
	pace   time.Duration
	stepAt time.Time
	moves  []string // of its plan, still to play
}

const usualPace = 120 * time.Millisecond

// Piloting reports whether the round is playing itself.
func (t *Table) Piloting() bool { return t.pilot != nil }

// Faster doubles the pace of autoplay.
func (t *Table) Faster() {
	if t.pilot != nil {
		t.pilot.pace = max(t.pilot.pace/2, usualPace/32)
	}
}

// Slower halves the pace of autoplay.
func (t *Table) Slower() {
	if t.pilot != nil {
		t.pilot.pace = min(t.pilot.pace*2, usualPace*16)
	}
}

// StopAutoplay hands the round back to the player.
func (t *Table) StopAutoplay() {
	if t.pilot == nil {
		return
	}
	t.pilot = nil
	if t.Busy() == Advising {
		t.task.cancel()
	}
	t.hold()
	t.setClock()
}

func (t *Table) startAutoplay() {
	t.pilot, t.held = &pilot{pace: usualPace, stepAt: time.Now()}, false
}

// nextStep returns when the pilot moves next, or zero if that is not up to time.
func (t *Table) nextStep() time.Time {
	if t.pilot == nil || t.task != nil || t.Hidden() {
		return time.Time{}
	}
	return t.pilot.stepAt
}

func (t *Table) steer() error {
	p, position := t.pilot, t.Round.Position
	p.stepAt = time.Now().Add(p.pace)
	if len(p.moves) > 0 {
		return t.followPlan()
	}
	t.start(Advising, func(ctx context.Context) func() error {
		moves, err := position.Autoplay(ctx)
		return func() error {
			switch {
			case t.pilot != p:
				return nil
			case err != nil:
				t.StopAutoplay()
				return err
			}
			p.moves = moves
			return t.followPlan()
		}
	})
	return nil
}

// followPlan plays the plan's next move, or in real time all of them and a tick.
func (t *Table) followPlan() error {
	p, count := t.pilot, 1
	if t.RealTime() {
		count = len(p.moves)
	}
	now := p.moves[:count]
	p.moves = p.moves[count:]
	if err := t.playAll(now); err != nil {
		return err
	}
	if t.Round.Status().Phase != games.Playing || t.Round.ComputersTurn() {
		p.moves = nil // the plan could not know what comes next
		return nil
	}
	if t.RealTime() {
		return t.tick()
	}
	return nil
}
