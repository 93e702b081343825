// Package selfplay has a game play itself, and sums up how it did.
package selfplay

import (
	"context"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// longest counts the moves, deals and ticks after which a round is given up. It
// is twice what the largest boards take to clear cell by cell.
const longest = 2_000_000

// A Result is how one round went.
type Result struct {
	Outcome              storage.Outcome
	Points, Score, Moves int

	// Stuck says why an unfinished round went no further.
	Stuck error
}

// Check says why a game cannot play itself, or returns nil if it can.
func Check(game *registry.Game, options games.Options) error {
	position, err := round.Load(game, options, nil)
	switch {
	case err != nil:
		return err
	case !position.CanAutoplay():
		return games.Errorf("%s cannot play itself, since it has no hints", game.ID)
	case position.Seat() != 0 && !round.Can[games.Opponent](position):
		return round.ErrNoComputer
	}
	return nil
}

// Play plays the round that a seed gives, up to its first result: where there
// are seats, the first against the computer. An error is a fault of the game's,
// or a deal that cannot be made.
func Play(ctx context.Context, game *registry.Game, options games.Options, seed uint64) (Result, error) {
	position, err := round.Load(game, options, nil)
	if err != nil {
		return Result{}, err
	}
	p := player{Position: position}
	for err == nil && p.stuck == nil && !p.Status().Phase.Over() {
		switch {
		case ctx.Err() != nil:
			err = ctx.Err()
		case p.entries >= longest:
			p.stuck = games.Errorf("it had not ended after %d moves", longest)
		default:
			err = p.step(ctx, seed)
		}
	}
	var tally storage.Round
	p.Tally(&tally)
	return Result{tally.Outcome, tally.Points, tally.Score, tally.Moves, game.OwnError(p.stuck)}, game.OwnError(err)
}

type player struct {
	*round.Position
	entries int
	clock   time.Duration // only ticks take time
	stuck   error
	entered func(games.Move) // if set, hears of every entry
}

// step makes the moves of whoever is next: chance, the computer or the player.
func (p *player) step(ctx context.Context, seed uint64) error {
	switch {
	case p.Status().Phase == games.Dealing:
		return p.enterNext(ctx, p.NextDeal, seed, games.ByChance)
	case p.ComputersTurn():
		return p.enterNext(ctx, p.NextReply, seed, games.ByOpponent)
	}
	return p.turn(ctx)
}

func (p *player) enterNext(ctx context.Context, next func(context.Context, uint64) (string, error), seed uint64, by games.Mover) error {
	move, err := next(ctx, seed)
	if err != nil {
		return err
	}
	return p.enter(move, by)
}

func (p *player) turn(ctx context.Context) error {
	moves, err := p.Autoplay(ctx)
	if round.Fatal(err) || ctx.Err() != nil {
		return err
	}
	if err != nil {
		p.stuck = err
		return nil
	}
	for _, move := range moves {
		if err := p.enter(move, games.ByPlayer); err != nil || p.Status().Phase != games.Playing || p.ComputersTurn() {
			return err
		}
	}
	if p.Status().Tick > 0 {
		p.clock = max(p.clock, p.NextTick(p.clock+p.Status().Tick))
		return p.enter(games.TickMove, games.ByLauncher)
	}
	return nil
}

func (p *player) enter(move string, by games.Mover) error {
	p.entries++
	entry := games.Move{Text: move, By: by, At: p.clock}
	if err := p.Apply(entry); err != nil {
		return games.Errorf("the game refused its own move %.24q: %v", move, err)
	}
	if p.entered != nil {
		p.entered(entry)
	}
	return nil
}
