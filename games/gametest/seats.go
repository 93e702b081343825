package gametest

import (
	"context"
	"math/rand/v2"

	"github.com/arcade/arcade/games"
)

func (c *checker) checkSeats(s games.Status) {
	seats := len(c.info.Seats)
	isSeat := func(seat int) bool { return 1 <= seat && seat <= seats }
	switch {
	case seats == 0 && (s.Turn != 0 || s.Winner != 0):
		c.failf("the Status has a Turn or a Winner, but Info lists no Seats")
	case seats == 0:
	case s.Tick > 0:
		c.failf("a game with Seats takes turns, so it cannot have a Tick")
	case s.Phase == games.Playing && !isSeat(s.Turn):
		c.failf("the Turn is %d, but seats are counted from 1 to %d", s.Turn, seats)
	case s.Phase == games.Won && !isSeat(s.Winner):
		c.failf("the Winner is %d, but seats are counted from 1 to %d", s.Winner, seats)
	case s.Phase == games.Lost || s.Phase == games.Ended:
		c.failf("a game with Seats ends Won, with a Winner, or Drawn")
	}
}

// opponent returns the state's Choose, or nil, as a call that leaves its move in moves.
func (r *round) opponent(moves *[]string) func(context.Context) error {
	opponent, ok := games.As[games.Opponent](r.state)
	if !ok {
		return nil
	}
	if len(r.info.Seats) == 0 {
		r.failf("the state is an Opponent, but Info lists no Seats")
	}
	return func(ctx context.Context) error {
		var chosen [2]string
		for i := range chosen {
			move, err := opponent.Choose(ctx, rand.New(rand.NewPCG(r.seed, uint64(len(r.moves)))))
			if ctx.Err() != nil {
				return ctx.Err()
			} else if err != nil {
				r.failf("Choose fails: %v", err)
			}
			chosen[i] = move
		}
		if chosen[0] != chosen[1] {
			r.failf("Choose does not repeat by seed: %.40q, then %.40q", chosen[0], chosen[1])
		}
		*moves = chosen[:1]
		return nil
	}
}
