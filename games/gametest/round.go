package gametest

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/arcade/arcade/games"
)

// A round is a state under test, played as the launcher would play it.
type round struct {
	*checker
	setup setup
	seed  uint64
	rng   *rand.Rand

	state   games.State
	view    view          // of the state, after the last move
	now     time.Duration // on its clock
	moves   []games.Move  // accepted
	deals   []string      // those among them that were dealt
	lastOwn int           // the index of the player's last move, or -1
	stuck   bool          // a deal was refused or skipped
}

// begin starts a round. It returns nil if the game may refuse the setup and does.
func (c *checker) begin(s setup, seed uint64) *round {
	r := &round{checker: c, setup: s, seed: seed, rng: rand.New(rand.NewPCG(seed, 1<<32)), lastOwn: -1}
	c.round = r
	var err error
	if r.state, err = r.start(); err != nil {
		if !s.edge {
			c.failf("Start refuses: %v", err)
		}
		c.checkRefusal("Start", err)
		return nil
	}
	r.view = r.look(r.state)
	r.checkCursors()
	r.checkViewers()
	r.settle()
	r.checkApart(0) // before any other check takes the blame
	return r
}

// beginUndealt starts a round whose deals are known, so that it must not be refused.
func (c *checker) beginUndealt(s setup) *round {
	r := &round{checker: c, setup: s, rng: rand.New(rand.NewPCG(1, 0)), lastOwn: -1}
	c.round = r
	state, err := r.start()
	if err != nil {
		c.failf("Start refuses: %v", err)
	}
	r.state, r.view = state, r.look(state)
	return r
}

func (r *round) start() (state games.State, err error) {
	options := maps.Clone(r.setup.options)
	r.call("Start", func() { state, err = r.game.Start(options) })
	if err == nil && state == nil {
		r.failf("Start returns neither a state nor an error")
	}
	if !maps.Equal(options, r.setup.options) {
		r.failf("Start changes the options that it is given")
	}
	return state, err
}

func (r *round) playOn(state games.State, move string) error { return r.playAt(state, move, r.now) }

func (r *round) playAt(state games.State, move string, at time.Duration) (err error) {
	r.call(fmt.Sprintf("Play(%.40q)", move), func() {
		if timer, ok := games.As[games.Timer](state); ok {
			err = timer.PlayAt(move, at)
		} else {
			err = state.Play(move)
		}
	})
	return err
}

// replay plays the first count moves on a new state, as undo and resume do.
func (r *round) replay(count int) games.State {
	state, err := r.start()
	if proxy, ok := state.(games.Proxy); ok {
		proxy.Expect(r.moves[:count])
	}
	for i := 0; err == nil && i < count; i++ {
		err = r.playAt(state, r.moves[i].Text, r.moves[i].At)
	}
	if err != nil {
		r.failf("the same moves are refused when played again: %v", err)
	}
	return state
}

// try plays a move that the game is free to refuse.
func (r *round) try(move string) error {
	if err := r.playOn(r.state, move); err != nil {
		what := fmt.Sprintf("Play(%.40q)", move)
		r.checkRefusal(what, err)
		r.checkUnchanged("the refused " + what)
		return err
	}
	r.moves = append(r.moves, games.Move{Text: move, At: r.now})
	r.view = r.look(r.state)
	r.reached.verbs[verb(move)] = true
	return nil
}

// must plays a move that the game has promised to accept.
func (r *round) must(what, move string) {
	if err := r.try(move); err != nil {
		r.failf("Play refuses %s, %.40q: %v", what, move, err)
	}
}

func (r *round) checkUnchanged(what string) {
	if difference := r.view.difference(r.look(r.state)); difference != "" {
		r.failf("%s changes %s", what, difference)
	}
}

// playing reports whether it is the player's turn, taking any encore on offer.
func (r *round) playing() bool {
	if status := r.view.status; status.Phase == games.Won && status.Encore != "" {
		r.must("its Encore", status.Encore)
		r.settle()
	}
	return r.view.status.Phase == games.Playing
}

// moved follows up a move of the player's that was accepted.
func (r *round) moved() {
	r.lastOwn = len(r.moves) - 1
	r.settle()
}

func (r *round) tick() {
	if status := r.view.status; status.Phase == games.Playing && status.Tick > 0 {
		r.awaitTick(status)
		r.must("a tick", games.TickMove)
		r.settle()
	}
}

func (r *round) awaitTick(status games.Status) {
	if status.Due > 0 {
		r.now = max(r.now, status.Due)
	} else {
		r.now += status.Tick
	}
}

// hesitate lets time pass before a move of the player's, but not past a tick.
func (r *round) hesitate() {
	pause := time.Duration(len(r.moves)%7) * 13 * time.Millisecond
	if due := r.view.status.Due; due == 0 || r.now+pause < due {
		r.now += pause
	}
}

// settle makes the deals that are due.
func (r *round) settle() {
	const endless = 10_000
	for count := 0; r.view.status.Phase == games.Dealing && !r.stuck; count++ {
		if count == endless {
			r.failf("the phase is still Dealing after %d deals", count)
		}
		move, ok := r.deal()
		if r.stuck = !ok; ok {
			r.must("its own deal", move)
			r.deals = append(r.deals, move)
		}
	}
}

func (r *round) deal() (move string, ok bool) {
	dealer, ok := games.As[games.Dealer](r.state)
	if !ok {
		r.failf("the phase is Dealing, but the state is no Dealer")
	}
	deal := func(ctx context.Context) (string, error) {
		return dealer.Deal(ctx, rand.New(rand.NewPCG(r.seed, uint64(len(r.deals)))))
	}
	allowed := r.limits.hang
	if r.setup.edge {
		allowed = r.limits.optional
	}
	answered, err := r.ask("Deal", allowed, func(ctx context.Context) (err error) { move, err = deal(ctx); return err })
	switch {
	case r.setup.edge && (!answered || err != nil):
		return "", false
	case !answered:
		r.failf("Deal takes more than %v", allowed)
	case err != nil:
		r.failf("Deal fails: %v", err)
	}
	// Deals may be costly, so only the first few of one seed are made again.
	if r.seed == 1 && len(r.deals) < 8 {
		r.checkDeal(move, deal)
	}
	r.checkUnchanged("Deal")
	return move, true
}

func (r *round) checkDeal(move string, deal func(context.Context) (string, error)) {
	r.checkRepeat(move, deal)
	r.checkCancel("Deal", func(ctx context.Context) error {
		again, err := deal(ctx)
		if again != move && !errors.Is(err, context.Canceled) {
			for range 16 {
				r.checkRepeat(move, deal) // a small deal may have repeated by luck
			}
			r.failf("Deal, when cancelled, returns %.40q and %v instead of the context's error", again, err)
		}
		return err
	})
	if !r.setup.edge && len(r.deals) < 2 {
		r.checkUnchanged("Deal")
		r.offer(slices.Concat(nonsense(), r.corruptions(move))) // as a damaged file of rounds would
	}
}

func (r *round) checkRepeat(move string, deal func(context.Context) (string, error)) {
	var again string
	answered, _ := r.ask("Deal", r.limits.hang, func(ctx context.Context) (err error) { again, err = deal(ctx); return err })
	if answered && again != move {
		r.failf("Deal does not repeat by seed: %.40q, then %.40q", move, again)
	}
}

// checkReplay checks that the moves alone lead to the state that the round is in.
func (r *round) checkReplay() {
	first := r.look(r.replay(len(r.moves)))
	difference := r.view.difference(first)
	if difference == "" {
		return
	}
	for range 4 {
		if again := first.difference(r.look(r.replay(len(r.moves)))); again != "" {
			r.failf("the same moves give another state: they differ in %s", again)
		}
	}
	r.failf("replaying the moves differs in %s: a refused move, or a method other than Play, left a trace", difference)
}

func (r *round) finish() {
	r.checkCursors()
	r.checkViewers()
	r.checkReplay()
	r.checkApart(min(len(r.moves), 1))
	r.checkReview()
}

// checkApart checks that a round shares nothing with another, of its first count moves.
func (r *round) checkApart(count int) {
	r.replay(count)
	r.checkUnchanged("playing another round")
}
