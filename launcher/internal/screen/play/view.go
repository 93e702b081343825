// Package play shows a round and its replay.
package play

import (
	"context"
	"errors"
	"maps"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Lobby is what a round needs of the arcade around it.
type Lobby interface {
	Preferences(*registry.Game) games.Options
	Again(*round.Round, games.Options) (*round.Round, error)
	Leave(*round.Round)
	Total(*round.Round) int
	SetRecord(*round.Round) bool
}

// A Setup says what surrounds a round.
type Setup struct {
	Lobby    Lobby
	Settings func() // opens the settings
	Next     func() // if set, goes on to the next puzzle of a collection
}

// A View is a round in play.
type View struct {
	stage
	round *round.Round
	setup Setup

	dealing, thinking *ui.Job
	queued            []func() // input that came during a deal

	paused  bool // by the player; the board is hidden
	held    bool // a real-time round waits for a move, with the board in view
	covered bool // by another view
	tickAt  time.Time

	advice   ui.Line
	hinted   []string // the moves of the hint on show
	showOdds bool
	pilot    *pilot
	question *question
	typing   *ui.Field
	grip     grip

	result  *card
	endedAt time.Time
	closed  bool
}

// grace is the time to find the place again, before a real-time game moves on.
const grace = 600 * time.Millisecond

// maxQueued bounds the input kept during one deal; a person types far less.
const maxQueued = 4096

// Open opens a round on top of the present view.
func Open(win *ui.Window, r *round.Round, setup Setup) *View {
	v := &View{stage: stage{win: win, game: r.Game}, round: r, setup: setup} // show loads its keys and language
	v.paused = r.Record.ID != 0 && v.realTime() && r.Status().Phase == games.Playing
	win.Push(v)
	if r.Record.Practice {
		v.advice = ui.Line{Text: v.Printer.Word("This round is practice: it pays no points and sets no record."), Tone: theme.Dim}
	}
	v.proceed(v.Settle(r.Position))
	return v
}

func (v *View) realTime() bool { return v.round.Status().Tick > 0 }
func (v *View) over() bool     { return v.round.Status().Phase.Over() }

func (v *View) Show(visible bool) {
	v.covered = !visible
	if visible {
		v.applySettings()
	} else {
		v.pilot = nil
		v.Blur()
	}
	v.setClock()
}

func (v *View) Blur() {
	if v.realTime() && v.round.Running() && v.pilot == nil {
		v.pause(true)
	}
}

func (v *View) pause(paused bool) {
	v.paused, v.tickAt = paused && !v.over(), time.Now().Add(grace)
	v.setClock()
	_ = v.round.Save() // batched ticks; a failure stands as the notice
}

func (v *View) setClock() {
	v.round.Pause(v.paused || v.held || v.covered || v.question != nil || v.realTime() && v.typing != nil)
}

func (v *View) Close() {
	v.closed = true
	for _, running := range []*ui.Job{v.dealing, v.thinking} {
		if running != nil {
			running.Cancel()
		}
	}
	v.dealing, v.thinking = nil, nil
	v.setup.Lobby.Leave(v.round)
}

// stopThinking cancels a hint or the like, and reports whether play can go on.
func (v *View) stopThinking() bool {
	stopped := ui.StopJob(&v.thinking)
	if !stopped {
		v.abort(games.Errorf("%v: %s", registry.ErrCrash, "it does not stop when it is told to"))
	}
	return stopped
}

// change makes a change to the round, once nothing else is reading it.
func (v *View) change(do func() error) {
	if !v.stopThinking() {
		return
	}
	err := do()
	if err == nil {
		v.advice, v.hinted, v.Marks, v.Odds, v.result = ui.Line{}, nil, nil, games.Odds{}, nil
	}
	v.proceed(err)
}

// move plays a move of the player's.
func (v *View) move(text string) {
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
func (v *View) proceed(err error) {
	switch {
	case v.closed:
		return
	case round.Fatal(err):
		v.abort(err)
		return
	case err != nil:
		v.win.Fail(v.game.OwnError(err))
	}
	v.setClock()
	switch {
	case v.round.Status().Phase == games.Dealing:
		v.deal()
	case v.over():
		v.finish()
	case v.showOdds && v.Odds.Tile == nil && v.thinking == nil:
		v.askOdds()
	}
}

// abort leaves a round that cannot go on. Its journal stays as it is.
func (v *View) abort(err error) {
	if !errors.Is(err, round.ErrTaken) {
		_ = v.round.End() // so that it is not offered again
	}
	v.win.PopTo(1)
	v.win.Fail(v.game.OwnError(err))
}

func (v *View) deal() {
	if v.dealing != nil {
		return
	}
	position, seed := v.round.Position, v.round.Record.Seed // a save may write the record meanwhile
	v.win.StartJob(&v.dealing, func(ctx context.Context) func() {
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
func (v *View) dealFailed(err error) {
	var refusal *games.Error
	if !errors.As(err, &refusal) || refusal.Instead == nil {
		v.abort(err)
		return
	}
	v.queued, v.pilot = nil, nil
	v.ask(&question{
		text: ui.Sentence(v.Printer.Error(err)) + "\n" + v.Printer.Word("Play an ordinary round instead?"),
		no:   v.win.Pop,
		yes: func() {
			first, made := v.round.FirstMove()
			if next := v.again(refusal.Instead); next != nil && made {
				next.Cursor = v.Cursor
				next.move(first)
			}
		},
	})
}

// again replaces the round by a fresh one like it.
func (v *View) again(changes games.Options) *View {
	options := v.setup.Lobby.Preferences(v.game)
	maps.Copy(options, changes)
	r, err := v.setup.Lobby.Again(v.round, options)
	if err != nil {
		v.win.Fail(err)
		return nil
	}
	v.win.PopTo(1)
	return Open(v.win, r, Setup{Lobby: v.setup.Lobby, Settings: v.setup.Settings})
}

func (v *View) Due() time.Time {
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

func (v *View) ticking() bool { return v.realTime() && v.round.Running() && v.pilot == nil }

func (v *View) failedToSave() bool {
	return v.win.Trouble() != nil && v.round.Unsaved() && !v.ticking()
}

func (v *View) Wake() {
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

// Round returns the round on show.
func (v *View) Round() *round.Round { return v.round }

// Warn shows a warning about the puzzle until the first move, if there is one.
func (v *View) Warn(warning games.Text) {
	if warning.Format != "" {
		v.advice = ui.Line{Text: ui.Sentence(v.Printer.Text(warning)), Tone: theme.Bad}
	}
}
