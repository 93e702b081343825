package round

import (
	"context"
	"math/rand/v2"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// The methods here that take a context only read a position that is Ready. They
// may run on another goroutine, as long as no move is made until they return.

// Chance returns the random source for deal n of a seed.
func Chance(seed uint64, n int) *rand.Rand { return rand.New(rand.NewPCG(seed, uint64(n))) }

// What a game may lack.
var (
	ErrNoHints = games.Errorf("this game has no hints")
	ErrNoCheck = games.Errorf("this game has no check for mistakes")
	ErrNoOdds  = games.Errorf("this game has no odds to show")

	ErrNoComputer = games.Errorf("the computer does not play this game: name another player with --versus")
)

// Can reports whether a position's game has an ability, such as [games.Checker].
func Can[Ability any](p *Position) bool {
	_, ok := games.As[Ability](p.state)
	return ok
}

// ask calls on an ability of the game's, or returns missing if it has none.
func ask[Ability, Answer any](p *Position, missing error, call func(Ability) (Answer, error)) (none Answer, _ error) {
	if err := p.Ready(); err != nil {
		return none, err
	}
	able, ok := games.As[Ability](p.state)
	if !ok {
		return none, missing
	}
	return guarded(func() (Answer, error) { return call(able) })
}

func guarded[T any](call func() (T, error)) (result T, err error) {
	err = registry.Guard(func() error { result, err = call(); return err })
	return result, err
}

// longestStreak is how many moves chance and the computer may make before the
// player's next. The conformance kit gives up on deals at the same count.
const longestStreak = 10_000

var errEndless = games.Errorf("%v: %v", registry.ErrCrash, games.Errorf("it has made %d moves in a row, and the player none", longestStreak))

// NextDeal computes the move that chance makes in the Dealing phase.
func (p *Position) NextDeal(ctx context.Context, seed uint64) (string, error) {
	if p.streak >= longestStreak {
		return "", errEndless
	}
	missing := games.Errorf("%v: %s", registry.ErrCrash, "its phase is Dealing, but it has no Deal method")
	return ask(p, missing, func(d games.Dealer) (string, error) { return d.Deal(ctx, Chance(seed, p.deals)) })
}

// NextReply computes the computer's move. It draws on sources that no deal uses,
// one for each length of the line, so that undo cannot reroll it.
func (p *Position) NextReply(ctx context.Context, seed uint64) (string, error) {
	if p.streak >= longestStreak {
		return "", errEndless
	}
	return ask(p, ErrNoComputer, func(o games.Opponent) (string, error) { return o.Choose(ctx, Chance(seed, -1-p.length)) })
}

// CanHint reports whether the game gives hints.
func (p *Position) CanHint() bool { return Can[games.Hinter](p) }

// CanShowOdds reports whether the game can lay chances over its board.
func (p *Position) CanShowOdds() bool { return Can[games.Oddsmaker](p) }

// CanReview reports whether the game judges moves.
func (p *Position) CanReview() bool { return Can[games.Reviewer](p) }

// CanAutoplay reports whether the game plays itself, if only by its hints.
func (p *Position) CanAutoplay() bool { return Can[games.Autoplayer](p) || p.CanHint() }

// Hint asks the game for advice. In a round, call [Round.TakeHelp] first.
func (p *Position) Hint(ctx context.Context) (games.Hint, error) {
	return ask(p, ErrNoHints, func(h games.Hinter) (games.Hint, error) { return h.Hint(ctx) })
}

// Check asks the game for the mistakes so far. In a round, call [Round.TakeHelp] first.
func (p *Position) Check(ctx context.Context) (games.Hint, error) {
	return ask(p, ErrNoCheck, func(c games.Checker) (games.Hint, error) { return c.Check(ctx) })
}

// Odds asks the game for its overlay. In a round, call [Round.TakeHelp] first.
func (p *Position) Odds(ctx context.Context) (games.Odds, error) {
	return ask(p, ErrNoOdds, func(o games.Oddsmaker) (games.Odds, error) { return o.Odds(ctx) })
}

// Review judges a move that is about to be made.
func (p *Position) Review(ctx context.Context, move string) (games.Review, error) {
	return ask(p, nil, func(r games.Reviewer) (games.Review, error) { return r.Review(ctx, move) })
}

// Autoplay returns the moves that the game would make next. Only a real-time
// game may have none; any other is then stuck, which is an error.
func (p *Position) Autoplay(ctx context.Context) (moves []string, err error) {
	var hint games.Hint
	if Can[games.Autoplayer](p) {
		moves, err = ask(p, nil, func(a games.Autoplayer) ([]string, error) { return a.Autoplay(ctx) })
	} else {
		hint, err = p.Hint(ctx)
		moves = hint.Moves
	}
	if err == nil && len(moves) == 0 && p.status.Tick <= 0 {
		if hint.Reason.Format != "" {
			return nil, &games.Error{Reason: hint.Reason}
		}
		return nil, games.Errorf("autoplay finds no move here")
	}
	return moves, err
}
