// Package playtest drives rounds for the games' own tests and benchmarks.
package playtest

import (
	"math/rand/v2"
	"testing"

	"github.com/arcade/arcade/games"
)

// A Round is a state with the seed that deals for it. Its methods fail the
// test on any error.
type Round struct {
	games.State
	tb          testing.TB
	seed, deals uint64
}

// Start begins a round, and deals nothing yet.
func Start(tb testing.TB, game games.Game, options games.Options, seed uint64) *Round {
	tb.Helper()
	options, err := game.Info().Resolve(options)
	if err != nil {
		tb.Fatal(err)
	}
	state, err := game.Start(options)
	if err != nil {
		tb.Fatal(err)
	}
	return &Round{State: state, tb: tb, seed: seed}
}

// Do plays moves that must be legal.
func (r *Round) Do(moves ...string) *Round {
	for _, move := range moves {
		if err := r.Play(move); err != nil {
			r.tb.Helper()
			r.tb.Fatalf("%s: %v", move, err)
		}
	}
	return r
}

// Deal plays deals for as long as the round asks for them, as the launcher does.
func (r *Round) Deal() *Round {
	for r.Status().Phase == games.Dealing {
		move, err := r.State.(games.Dealer).Deal(r.tb.Context(), rand.New(rand.NewPCG(r.seed, r.deals)))
		if err != nil {
			r.tb.Fatal(err)
		}
		r.deals++
		r.Do(move)
	}
	return r
}

// Hint asks for advice.
func (r *Round) Hint() games.Hint {
	hint, err := r.State.(games.Hinter).Hint(r.tb.Context())
	if err != nil {
		r.tb.Fatal(err)
	}
	return hint
}

// Canvas draws the round with no cursor.
func (r *Round) Canvas() games.Canvas {
	var canvas games.Canvas
	r.Draw(&canvas)
	return canvas
}

// Analyze returns the fields of a game's report on a record.
func Analyze(tb testing.TB, game games.Analyzer, record games.Record, solve bool) map[string]any {
	tb.Helper()
	analysis, err := game.Analyze(tb.Context(), record, solve)
	if err != nil {
		tb.Fatal(err)
	}
	fields := map[string]any{}
	for _, field := range analysis.Fields {
		fields[field.Key] = field.Value
	}
	return fields
}
