package screen

import (
	"context"
	"errors"
	"maps"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A playView is a round in play.
type playView struct {
	stage
	round  *round.Round
	source *source // the file that the puzzle came from, if any

	dealing, thinking *job
	queued            []func() // input that came during a deal

	paused  bool // by the player; the board is hidden
	held    bool // a real-time round waits for a move, with the board in view
	covered bool // by another view
	tickAt  time.Time

	advice   line
	hinted   []string // the moves of the hint on show
	showOdds bool
	pilot    *pilot
	question *question
	typing   *field
	grip     grip

	result  *card
	endedAt time.Time
	closed  bool
}

// grace is the time to find the place again, before a real-time game moves on.
const grace = 600 * time.Millisecond

// maxQueued bounds the input kept during one deal; a person types far less.
const maxQueued = 4096

// play opens a round on top of the present view.
func (a *app) play(r *round.Round, from *source) *playView {
	v := &playView{stage: stage{a: a, game: r.Game}, round: r, source: from} // show loads its keys and language
	v.paused = r.Record.ID != 0 && v.realTime() && r.Status().Phase == games.Playing
	a.push(v)
	if r.Record.Practice {
		v.advice = line{v.printer.Word("This round is practice: it pays no points and sets no record."), theme.Dim}
	}
	v.proceed(v.settle(r.Position))
	return v
}

// start opens a new round, or says why there is none.
func (a *app) start(r *round.Round, err error) {
	if err != nil {
		a.fail(err)
		return
	}
	a.popTo(1)
	a.play(r, nil)
}

func (v *playView) realTime() bool { return v.round.Status().Tick > 0 }
func (v *playView) over() bool     { return v.round.Status().Phase.Over() }

func (v *playView) show(visible bool) {
	v.covered = !visible
	if visible {
		v.applySettings()
	} else {
		v.pilot = nil
		v.blur()
	}
	v.setClock()
}

func (v *playView) blur() {
	if v.realTime() && v.round.Running() && v.pilot == nil {
		v.pause(true)
	}
}

func (v *playView) pause(paused bool) {
	v.paused, v.tickAt = paused && !v.over(), time.Now().Add(grace)
	v.setClock()
	_ = v.round.Save() // batched ticks; a failure stands as the notice
}

func (v *playView) setClock() {
	v.round.Pause(v.paused || v.held || v.covered || v.question != nil || v.realTime() && v.typing != nil)
}

func (v *playView) close() {
	v.closed = true
	for _, running := range []*job{v.dealing, v.thinking} {
		if running != nil {
			running.cancel()
		}
	}
	v.dealing, v.thinking = nil, nil
	v.a.Leave(v.round)
}

// stopThinking cancels a hint or the like, and reports whether play can go on.
func (v *playView) stopThinking() bool {
	stopped := stopJob(&v.thinking)
	if !stopped {
		v.abort(games.Errorf("%v: %s", registry.ErrCrash, "it does not stop when it is told to"))
	}
	return stopped
}

// change makes a change to the round, once nothing else is reading it.
func (v *playView) change(do func() error) {
	if !v.stopThinking() {
		return
	}
	err := do()
	if err == nil {
		v.advice, v.hinted, v.marks, v.odds, v.result = line{}, nil, nil, games.Odds{}, nil
	}
	v.proceed(err)
}

// move plays a move of the player's.
func (v *playView) move(text string) {
	v.change(func() error {
		waited := !v.round.Running()
		if err := v.round.Play(text); err != nil {
			v.pilot = nil
			return err
		}
		if v.held = false; waited {
			v.tickAt = time.Now().Add(v.round.Status().Tick)
		}
		return nil
	})
}

// proceed deals with an error, and then with whatever the round needs next.
func (v *playView) proceed(err error) {
	switch {
	case v.closed:
		return
	case round.Fatal(err):
		v.abort(err)
		return
	case err != nil:
		v.a.fail(v.game.OwnError(err))
	}
	v.setClock()
	switch {
	case v.round.Status().Phase == games.Dealing:
		v.deal()
	case v.over():
		v.finish()
	case v.showOdds && v.odds.Tile == nil && v.thinking == nil:
		v.askOdds()
	}
}

// abort leaves a round that cannot go on. Its journal stays as it is.
func (v *playView) abort(err error) {
	if !errors.Is(err, round.ErrTaken) {
		_ = v.round.End() // so that it is not offered again
	}
	v.a.popTo(1)
	v.a.fail(v.game.OwnError(err))
}

func (v *playView) deal() {
	if v.dealing != nil {
		return
	}
	position, seed := v.round.Position, v.round.Record.Seed // a save may write the record meanwhile
	v.a.startJob(&v.dealing, func(ctx context.Context) func() {
		move, err := position.NextDeal(ctx, seed)
		return func() {
			if err != nil {
				v.dealFailed(err)
				return
			}
			v.proceed(v.round.Dealt(move))
			for len(v.queued) > 0 && v.dealing == nil && !v.closed && !v.covered {
				next := v.queued[0]
				v.queued = v.queued[1:]
				next()
			}
		}
	})
}

// dealFailed says why, and offers the round that the game can deal instead.
func (v *playView) dealFailed(err error) {
	var refusal *games.Error
	if !errors.As(err, &refusal) || refusal.Instead == nil {
		v.abort(err)
		return
	}
	v.queued, v.pilot = nil, nil
	v.ask(&question{
		text: sentence(v.printer.Error(err)) + "\n" + v.printer.Word("Play an ordinary round instead?"),
		no:   v.a.pop,
		yes: func() {
			first, made := v.round.FirstMove()
			if next := v.again(refusal.Instead); next != nil && made {
				next.cursor = v.cursor
				next.move(first)
			}
		},
	})
}

// again replaces the round by a fresh one like it.
func (v *playView) again(changes games.Options) *playView {
	options := v.a.Preferences(v.game)
	maps.Copy(options, changes)
	r, err := v.a.Again(v.round, options)
	if err != nil {
		v.a.fail(err)
		return nil
	}
	v.a.popTo(1)
	return v.a.play(r, nil)
}

func (v *playView) due() time.Time {
	var next time.Time
	sooner := func(at time.Time) {
		if next.IsZero() || at.Before(next) {
			next = at
		}
	}
	if v.round.Running() {
		sooner(time.Now().Add(time.Second - v.round.Elapsed()%time.Second))
	}
	if v.failedToSave() {
		sooner(time.Now().Add(2 * time.Second))
	}
	if v.ticking() {
		sooner(v.tickAt)
	}
	if v.piloting() {
		sooner(v.pilot.stepAt)
	}
	return next
}

func (v *playView) ticking() bool { return v.realTime() && v.round.Running() && v.pilot == nil }

func (v *playView) failedToSave() bool {
	return v.a.Trouble() != nil && v.round.Unsaved() && !v.ticking()
}

func (v *playView) wake() {
	if v.failedToSave() {
		if err := v.round.Save(); round.Fatal(err) {
			v.abort(err)
			return
		}
	}
	switch now := time.Now(); {
	case v.piloting() && !now.Before(v.pilot.stepAt):
		v.steer()
	case v.ticking() && !now.Before(v.tickAt):
		// Counting from the deadline keeps the pace even; after a stall there is no catching up.
		interval := v.round.Status().Tick
		if v.tickAt = v.tickAt.Add(interval); v.tickAt.Before(now.Add(interval / 2)) {
			v.tickAt = now.Add(interval)
		}
		v.change(v.round.Tick)
	}
}
