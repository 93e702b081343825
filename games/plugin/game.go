package plugin

import (
	"context"
	"iter"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/arcade/arcade/games"
)

// A game stands in for a plug-in's.
type game struct {
	card
	pool *pool
}

func (g *game) Info() games.Info { return g.description.Info }

// Has answers for the game's states too, so that nobody need start one to ask.
func (g *game) Has(ability string) bool {
	return slices.ContainsFunc(g.Abilities, func(name string) bool {
		return abilities[name] != nil && abilities[name].Name() == ability
	})
}

func (g *game) Expect([]games.Move) {}

func (g *game) Start(options games.Options) (games.State, error) {
	s := &state{game: g, options: games.Options{}, journal: new(identity)}
	maps.Copy(s.options, options)
	if defaults, _ := g.Resolve(); maps.Equal(options, defaults) {
		s.statuses = []games.Status{g.Opening}
		return s, nil
	}
	var reply started
	_ = g.pool.lend(context.Background(), nil, func(r *run) (err error) {
		reply, err = s.start(context.Background(), r, r.place(s.journal))
		return err
	})
	if err := reply.err(); err != nil {
		return nil, err
	}
	s.statuses = []games.Status{reply.Status}
	return s, nil
}

// askGame makes a request that concerns no round. It fails only if it is cancelled.
func askGame[Reply any](ctx context.Context, g *game, q request) (reply Reply, err error) {
	err = g.pool.lend(ctx, nil, func(r *run) error { return r.ask(ctx, q, &reply, nil) })
	return reply, err
}

// or returns the error of a request that was cancelled, or else the refusal, if any.
func (r refusal) or(cancelled error) error {
	if cancelled != nil {
		return cancelled
	}
	return r.err()
}

func (g *game) Generate(ctx context.Context, options games.Options, rng *rand.Rand, number int) (string, error) {
	reply, err := askGame[generated](ctx, g, request{Ask: "generate", Options: options, Seed: seedOf(rng), Number: number})
	return reply.Output, reply.or(err)
}

func (g *game) Recognize(f games.File) (games.Text, bool) {
	reply, _ := askGame[recognized](context.Background(), g, request{Ask: "recognize", File: packFile(f)})
	if reply.Kind == nil {
		return games.Text{}, false
	}
	return *reply.Kind, true
}

func (g *game) Explains(f games.File) float64 {
	reply, _ := askGame[explained](context.Background(), g, request{Ask: "explain", File: packFile(f)})
	return reply.Share
}

func (g *game) Read(f games.File) iter.Seq2[games.Record, error] {
	return func(yield func(games.Record, error) bool) {
		reply, _ := askGame[contents](context.Background(), g, request{Ask: "read", File: packFile(f)})
		for _, e := range reply.Records {
			if !yield(e.Record, e.err()) {
				return
			}
		}
	}
}

func (g *game) Prepare(ctx context.Context, record games.Record) (games.Options, games.Text, error) {
	reply, err := askGame[prepared](ctx, g, request{Ask: "prepare", Record: &record})
	return reply.Options, reply.Warning, reply.or(err)
}

func (g *game) Identify(record games.Record) string {
	reply, _ := askGame[identified](context.Background(), g, request{Ask: "identify", Record: &record})
	return reply.Identity
}

func (g *game) Analyze(ctx context.Context, record games.Record, solve bool) (games.Analysis, error) {
	reply, err := askGame[analyzed](ctx, g, request{Ask: "analyze", Record: &record, Solve: solve})
	return reply.Analysis, reply.or(err)
}

func (g *game) Sequence() games.File {
	reply, _ := askGame[sequence](context.Background(), g, request{Ask: "sequence"})
	return reply.File.unpack()
}
