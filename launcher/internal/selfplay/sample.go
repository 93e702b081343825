package selfplay

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
)

// A sample is only looked at and need not be the same twice, so time may bound it.
const (
	sampleTime    = 40 * time.Millisecond // from the first deal on
	sampleEntries = 600
)

// Sample returns a position from the middle of a round at a game's easiest
// level. Nobody learns its seed, so it gives away no puzzle that could be chosen.
// A plug-in has none, since looking at the menu must not run it.
func Sample(ctx context.Context, game *registry.Game) (*round.Position, error) {
	if game.IsPlugin() {
		return nil, errors.ErrUnsupported
	}
	var options games.Options
	if len(game.Levels) > 0 {
		options = game.Levels[0].Options
	}
	position, err := round.Load(game, options, nil)
	if err != nil {
		return nil, err
	}
	var journal []games.Move
	p, seed := player{Position: position, entered: func(entry games.Move) { journal = append(journal, entry) }}, rand.Uint64()
	for p.Status().Phase == games.Dealing && p.entries < sampleEntries {
		if err := p.step(ctx, seed); err != nil {
			return nil, err
		}
	}
	stops := p.playAWhile(ctx, seed)
	stop := stops[len(stops)-1]
	if p.Status().Phase.Over() {
		stop = stops[(len(stops)-1)*3/5]
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return round.Load(game, options, journal[:stop])
}

// playAWhile returns the numbers of entries after which no deal was due. A step
// that fails only ends the play early.
func (p *player) playAWhile(ctx context.Context, seed uint64) (stops []int) {
	ctx, cancel := context.WithTimeout(ctx, sampleTime)
	defer cancel()
	stops = []int{p.entries}
	for ctx.Err() == nil && p.stuck == nil && !p.Status().Phase.Over() && p.entries < sampleEntries {
		var err error
		if p.Seat() != 0 && p.Status().Phase == games.Playing && !p.ComputersTurn() {
			err = p.enterNext(ctx, p.NextReply, seed, games.ByPlayer) // a hint would take an expert's time
		} else {
			err = p.step(ctx, seed)
		}
		if err != nil {
			break
		}
		if p.Status().Phase == games.Playing {
			stops = append(stops, p.entries)
		}
	}
	return stops
}
