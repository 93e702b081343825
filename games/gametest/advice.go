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
	return answered && err == nil
}

// hinter and autoplayer return their method of the state, or nil, as a call
// that leaves its advice in moves.
func (r *round) hinter(moves *[]string) func(context.Context) error {
	hinter, ok := r.state.(games.Hinter)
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
		*moves = hint.Moves
		return nil
	}
}

func (r *round) autoplayer(moves *[]string) func(context.Context) error {
	player, ok := r.state.(games.Autoplayer)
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
	}{{"Hint", r.hinter(&moves)}, {"Autoplay", r.autoplayer(&moves)}, {"Odds", r.oddsmaker()}} {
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
	oddsmaker, ok := r.state.(games.Oddsmaker)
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
	if _, ok := r.state.(games.Reviewer); !ok || r.lastOwn < 0 {
		return
	}
	move := r.moves[r.lastOwn]
	r.state, r.moves = r.replay(r.lastOwn), r.moves[:r.lastOwn]
	r.view = r.look(r.state)
	call := func(ctx context.Context) error {
		review, err := r.state.(games.Reviewer).Review(ctx, move)
		r.checkFormat("the review", review.Reason)
		r.checkMarks("the review", review.Marks)
		return err
	}
	r.checkCancel("Review", call)
	r.consult("Review", call)
}

func (r *round) checkMarks(what string, marks map[games.Cell]games.Mark) {
	for cell, mark := range marks {
		if !r.view.shape.contains(cell) || !(style{mark: mark}).valid() {
			r.failf("%s puts mark %d on %v, which is no mark or off the board", what, mark, cell)
		}
	}
}
