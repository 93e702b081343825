package fourinarow

import (
	"context"
	"math/rand/v2"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/fourinarow/internal/board"
	"github.com/arcade/arcade/games/fourinarow/internal/engine"
	"github.com/arcade/arcade/games/internal/duel"
)

// skills say how each level plays. BenchmarkLevels measures them against each other.
var skills = [...]engine.Skill{
	duel.Easy:   {Lapses: 85, Depth: 1, Positions: 1e3, Whim: 60},
	duel.Medium: {Depth: 2, Positions: 1e4, Whim: 40},
	duel.Hard:   {Depth: 8, Positions: 1e6, Whim: 14},
	duel.Expert: {Depth: 18, Positions: 1.2e6, Whim: 14, SolveFrom: 7, SolvePositions: 7e6},
}

func (r *round) Choose(ctx context.Context, rng *rand.Rand) (string, error) {
	if r.Status().Phase != games.Playing {
		return "", duel.ErrOver()
	}
	choice, err := engine.Choose(ctx, r.position, skills[r.Level], rng)
	if err != nil {
		return "", err
	}
	return moveOf(choice.Move), nil
}

func (r *round) Deal(ctx context.Context, rng *rand.Rand) (string, error) {
	columns, err := dealOpening(ctx, rng)
	return "opening " + columns, err
}

func (game) Generate(ctx context.Context, _ games.Options, rng *rand.Rand, _ int) (string, error) {
	columns, err := dealOpening(ctx, rng)
	return columns + "\n", err
}

// dealOpening plays at random until it has a position that is like the empty
// board in this: red is to move and can force a win, but only a late one.
func dealOpening(ctx context.Context, rng *rand.Rand) (columns string, err error) {
	const discs, latest, earliest = 12, 1, 5 // scores
	for {
		var p board.Position
		for columns = ""; len(columns) < discs; {
			cell := p.Landing(rng.IntN(4) + rng.IntN(4))
			if cell != 0 && p.Play(cell).Foe.Threats()&p.Play(cell).Moves() == 0 {
				p, columns = p.Play(cell), columns+moveOf(cell)
			} else {
				p, columns = board.Position{}, ""
			}
		}
		choice, err := engine.Choose(ctx, p, engine.Skill{SolvePositions: 2e5}, nil)
		if err != nil || latest <= choice.Lower && choice.Upper <= earliest {
			return columns, err
		}
	}
}
