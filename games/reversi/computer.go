package reversi

import (
	"context"
	"math/rand/v2"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
	"github.com/arcade/arcade/games/reversi/internal/engine"
)

// skills say how each level plays. BenchmarkLevels measures them against each other.
var skills = [...]engine.Skill{
	duel.Easy:   {Depth: 1, Positions: 1e3, Whim: 400 * engine.Disc},
	duel.Medium: {Depth: 1, Positions: 1e3, Whim: 32 * engine.Disc},
	duel.Hard:   {Depth: 3, Positions: 1e5, Whim: 5 * engine.Disc, SolveFrom: 8, SolvePositions: 1e6},
	duel.Expert: {Depth: 24, Positions: 1.2e6, Whim: engine.Disc, SolveFrom: 20, SolvePositions: 20e6},
}

func (r *round) Choose(ctx context.Context, rng *rand.Rand) (string, error) {
	if r.Status().Phase != games.Playing {
		return "", duel.ErrOver()
	}
	choice, err := engine.Choose(ctx, r.position, skills[r.Level], rng)
	return choice.Move.String(), err
}
