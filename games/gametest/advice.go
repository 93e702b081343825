package gametest

import (
	"context"
	"time"

	"github.com/arcade/arcade/games"
)

// consult asks one of a state's optional methods, which is free to refuse.
// It reports whether an answer came in time.
func (r *round) consult(what string, call func(context.Context) error) bool {
	answered, err := r.ask(what, r.limits.optional, call)
	r.checkUnchanged(what)
	r.reached.answered[what] = r.reached.answered[what] || answered && err == nil
	return answered && err == nil
}

// hinter and autoplayer return their method of the state, or nil, as a call
// that leaves its advice in moves.
func (r *round) hinter(moves *[]string) func(context.Context) error {
	hinter, ok := games.As[games.Hinter](r.state)
	if !ok {
		return nil
	}
	return func(ctx context.Context) error {
		hint, err := hinter.Hint(ctx)
		if err != nil || ctx.Err() != nil {
			return err
		}
		if r.checkFormat("the hint", hint.Reason) == "" && len(hint.Moves) == 0 {
			r.failf("the hint has neither moves nor a reason")
		}
		r.checkMarks("the hint", hint.Marks)
		if hint.Nudge != nil {
			r.checkRemark("the hint's Nudge", *hint.Nudge)
		}
		*moves = hint.Moves
		return nil
	}
}

// checkRemark checks a hint that only has something to say.
func (r *round) checkRemark(what string, hint games.Hint) {
	if r.checkFormat(what, hint.Reason) == "" || len(hint.Moves) > 0 {
		r.failf("%s must have a reason and no moves", what)
	}
	r.checkMarks(what, hint.Marks)
}

func (r *round) mistakeFinder() func(context.Context) error {
	finder, ok := games.As[games.Checker](r.state)
	if !ok {
		return nil
	}
	return func(ctx context.Context) error {
		hint, err := finder.Check(ctx)
		if err == nil && ctx.Err() == nil {
			r.checkRemark("what Check returns", hint)
		}
		return err
	}
}

func (r *round) autoplayer(moves *[]string) func(context.Context) error {
	player, ok := games.As[games.Autoplayer](r.state)
	if !ok {
		return nil
	}
	return func(ctx context.Context) (err error) {
		*moves, err = player.Autoplay(ctx)
		return err
	}
}

// checkAdvice asks for every kind of advice in the present position.
func (r *round) checkAdvice() {
	var moves []string
	for _, adviser := range []struct {
		what string
		call func(context.Context) error
	}{
		{"Hint", r.hinter(&moves)}, {"Autoplay", r.autoplayer(&moves)}, {"Odds", r.oddsmaker()},
		{"Check", r.mistakeFinder()}, {"Choose", r.opponent(&moves)},
	} {
		if adviser.call == nil {
			continue
		}
		r.checkCancel(adviser.what, adviser.call)
		if moves = nil; r.consult(adviser.what, adviser.call) && len(moves) > 0 {
			r.checkLegal(adviser.what, moves)
		}
	}
}

func (r *round) checkLegal(what string, moves []string) {
	state := r.replay(len(r.moves))
	for _, move := range moves {
		if state.Status().Phase != games.Playing {
			return
		}
		if err := r.playOn(state, move); err != nil {
			r.failf("Play refuses a move from %s, %.40q: %v", what, move, err)
		}
	}
}

// followAdvice plays by hints and autoplay in turn, which reaches the wins
// that random play does not.
func (r *round) followAdvice() {
	const turns = 400
	var moves []string
	hint, autoplay := r.hinter(&moves), r.autoplayer(&moves)
	for turn, began := 0, time.Now(); turn < turns && time.Since(began) < r.limits.optional && r.playing(); turn++ {
		what, call := "Hint", hint
		if autoplay != nil && (hint == nil || turn%2 == 1) {
			what, call = "Autoplay", autoplay
		}
		if call == nil || !r.consult(what, call) || len(moves) == 0 && r.view.status.Tick == 0 {
			return
		}
		for _, move := range moves {
			if r.view.status.Phase == games.Playing {
				r.must("a move from "+what, move)
				r.lastOwn = len(r.moves) - 1
			}
		}
		r.settle()
		r.tick()
	}
}

func (r *round) oddsmaker() func(context.Context) error {
	oddsmaker, ok := games.As[games.Oddsmaker](r.state)
	if !ok {
		return nil
	}
	return func(ctx context.Context) error {
		odds, err := oddsmaker.Odds(ctx)
		if err != nil || odds.Tile == nil {
			return err
		}
		r.checkFormat("the odds' Caption", odds.Caption)
		for _, cell := range r.view.cells {
			if tile, shown := odds.Tile(cell); shown {
				r.tile(cell, tile)
			}
		}
		return nil
	}
}

// checkReview has the player's last move judged, from the position before it.
// It winds the round back to there.
func (r *round) checkReview() {
	if _, ok := games.As[games.Reviewer](r.state); !ok || r.lastOwn < 0 {
		return
	}
	move := r.moves[r.lastOwn].Text
	r.state, r.moves = r.replay(r.lastOwn), r.moves[:r.lastOwn]
	r.view = r.look(r.state)
	reviewer, _ := games.As[games.Reviewer](r.state)
	call := func(ctx context.Context) error {
		review, err := reviewer.Review(ctx, move)
		r.checkFormat("the review", review.Reason)
		r.checkMarks("the review", review.Marks)
		return err
	}
	r.checkCancel("Review", call)
	r.consult("Review", call)
}

func (r *round) checkMarks(what string, marks map[games.Cell]games.Mark) {
	for cell, mark := range marks {
		if !r.view.shape.contains(cell) && r.view.pileAt(cell) == nil || !(style{mark: mark}).valid() {
			r.failf("%s puts mark %d on %v, which is no mark or off the board", what, mark, cell)
		}
	}
}
