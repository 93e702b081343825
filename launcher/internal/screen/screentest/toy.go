package screentest

import (
	"context"
	"math/rand/v2"

	"github.com/arcade/arcade/games"
)

// A Toy takes any move, and ends, waits or crashes where a test tells it to.
type Toy struct {
	Deals   chan error // Deal waits for it, if it is set
	CrashIn string
	Ponders bool // over a hint, until it is cancelled
}

type toyRound struct {
	Toy
	phase games.Phase
	moved bool
}

// Info implements [games.Game].
func (Toy) Info() games.Info {
	return games.Info{ID: "toy", Name: "Toy", Hidden: true, Options: []games.Option{{Name: "fussy", Default: "true"}}, Controls: []games.Control{
		{Name: "poke", Keys: "space click", Move: "poke {row} {col}"},
		{Name: "win", Keys: "!", Move: "win"},
		{Name: "lose", Keys: "x", Move: "lose"},
	}}
}

// Start implements [games.Game].
func (g Toy) Start(options games.Options) (games.State, error) {
	if !options.Bool("fussy") {
		g.Deals = nil
	}
	return &toyRound{Toy: g}, nil
}

func (r *toyRound) crash(in string) {
	if r.CrashIn == in {
		panic("boom in " + in)
	}
}

func (r *toyRound) Play(move string) error {
	if r.moved {
		r.crash("play")
	}
	r.phase = map[string]games.Phase{"win": games.Won, "lose": games.Lost}[move]
	if !r.moved && r.Deals != nil {
		r.phase = games.Dealing
	}
	r.moved = true
	return nil
}

func (r *toyRound) Status() games.Status { return games.Status{Phase: r.phase, Points: 50} }

func (r *toyRound) Deal(ctx context.Context, _ *rand.Rand) (string, error) {
	select {
	case err := <-r.Deals:
		return "dealt", err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (r *toyRound) Hint(ctx context.Context) (games.Hint, error) {
	r.crash("hint")
	if r.Ponders {
		<-ctx.Done()
		return games.Hint{}, ctx.Err()
	}
	return games.Hint{Moves: []string{"poke 1 1"}, Reason: games.Textf("Try the corner.")}, nil
}

func (r *toyRound) Draw(c *games.Canvas) {
	c.Grid = games.Grid{Rows: 3, Cols: 3, Tile: func(games.Cell) games.Tile {
		if r.moved {
			r.crash("tile")
		}
		return games.Tile{Text: "@"}
	}}
}
