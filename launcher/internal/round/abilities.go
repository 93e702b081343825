package round

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// The methods here that take a context only read the position. They may run on
// another goroutine, as long as no move is made until they return.

// Chance returns the random source for deal n of a seed.
func Chance(seed uint64, n int) *rand.Rand { return rand.New(rand.NewPCG(seed, uint64(n))) }

// NextDeal computes the move that chance makes in the Dealing phase.
func (p *Position) NextDeal(ctx context.Context, seed uint64) (string, error) {
	dealer, ok := p.state.(games.Dealer)
	if !ok {
		return "", games.Errorf("%v: %s", registry.ErrCrash, "its phase is Dealing, but it has no Deal method")
	}
	return guarded(func() (string, error) { return dealer.Deal(ctx, Chance(seed, p.deals)) })
}

// CanHint reports whether the game gives hints.
func (p *Position) CanHint() bool { _, ok := p.state.(games.Hinter); return ok }

// CanShowOdds reports whether the game can lay chances over its board.
func (p *Position) CanShowOdds() bool { _, ok := p.state.(games.Oddsmaker); return ok }

// CanReview reports whether the game judges moves.
func (p *Position) CanReview() bool { _, ok := p.state.(games.Reviewer); return ok }

// CanAutoplay reports whether the game plays itself, if only by its hints.
func (p *Position) CanAutoplay() bool { _, ok := p.state.(games.Autoplayer); return ok || p.CanHint() }

// Hint asks the game for advice. In a round, call [Round.TakeHelp] first.
func (p *Position) Hint(ctx context.Context) (games.Hint, error) {
	hinter, ok := p.state.(games.Hinter)
	if !ok {
		return games.Hint{}, games.Errorf("this game has no hints")
	}
	return guarded(func() (games.Hint, error) { return hinter.Hint(ctx) })
}

// Odds asks the game for its overlay. In a round, call [Round.TakeHelp] first.
func (p *Position) Odds(ctx context.Context) (games.Odds, error) {
	oddsmaker, ok := p.state.(games.Oddsmaker)
	if !ok {
		return games.Odds{}, games.Errorf("this game has no odds to show")
	}
	return guarded(func() (games.Odds, error) { return oddsmaker.Odds(ctx) })
}

// Autoplay returns the moves that the game would make next. Only a real-time
// game may have none; any other is then stuck, which is an error.
func (p *Position) Autoplay(ctx context.Context) (moves []string, err error) {
	var hint games.Hint
	if player, ok := p.state.(games.Autoplayer); ok {
		moves, err = guarded(func() ([]string, error) { return player.Autoplay(ctx) })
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

// Review judges a move that the player is about to make.
func (p *Position) Review(ctx context.Context, move string) (games.Review, error) {
	reviewer, ok := p.state.(games.Reviewer)
	if !ok {
		return games.Review{}, nil
	}
	return guarded(func() (games.Review, error) { return reviewer.Review(ctx, move) })
}

// ReviewLast judges the player's last move, from the position before it.
func (p *Position) ReviewLast(ctx context.Context) (games.Review, error) {
	last := p.history.lastPlayerMove()
	if last < 0 || !p.CanReview() {
		return games.Review{}, nil
	}
	before, err := Load(p.Game, p.Options, slices.Clone(p.history.line[:last]))
	if err != nil {
		return games.Review{}, err
	}
	return before.Review(ctx, p.history.line[last].Text)
}

func guarded[T any](call func() (T, error)) (result T, err error) {
	err = registry.Guard(func() error { result, err = call(); return err })
	return result, err
}
