// Package engine chooses moves in Reversi. It searches with weights that were
// fitted to its own games, and solves endgames exactly.
package engine

import (
	"context"
	"math/rand/v2"

	"github.com/arcade/arcade/games/internal/effort"
	"github.com/arcade/arcade/games/reversi/internal/board"
)

// A Skill says how hard the engine tries.
type Skill struct {
	Depth     int   // moves to look ahead, at most
	Positions int64 // to visit while looking ahead, at most
	Whim      int   // the most that chance adds to a move's score

	// With SolveFrom empty squares or fewer, the engine visits up to
	// SolvePositions more to find the perfect move.
	SolveFrom      int
	SolvePositions int64
}

// NoMove is the move of a side that has none.
const NoMove board.Square = -1

// A Choice is a move with the final margin that it promises, in units of [Disc].
type Choice struct {
	Move  board.Square
	Score int
	Exact bool
}

// Choose picks a move. With no rng it has no whims. If the side to move must
// pass, it gives only the score.
func Choose(ctx context.Context, p board.Position, skill Skill, rng *rand.Rand) (choice Choice, err error) {
	if p.Over() {
		return Choice{Move: NoMove, Score: p.Margin() * Disc, Exact: true}, ctx.Err()
	}
	if p.Moves() == 0 {
		choice, err = Choose(ctx, p.Pass(), skill, rng)
		return Choice{Move: NoMove, Score: -choice.Score, Exact: choice.Exact}, err
	}
	err = effort.Run(ctx, func(meter *effort.Meter) {
		s := searcher{Meter: meter, weights: fitted(), table: newTable(skill.tableBits(p))}
		choice = s.choose(p, skill, rng)
	})
	return choice, err
}

// tableBits suits the table to the work: 12 MB at most.
func (k Skill) tableBits(p board.Position) int {
	empties := p.Empty().Len()
	if empties <= k.SolveFrom {
		return min(max(empties-2, 4), 19)
	}
	return min(k.Depth+6, 16)
}

func (s *searcher) choose(p board.Position, skill Skill, rng *rand.Rand) Choice {
	empties, depth := p.Empty().Len(), skill.Depth
	if empties > skill.SolveFrom {
		return s.deepen(p, min(depth, empties), skill, rng)
	}
	guess := s.deepen(p, min(depth, max(empties-10, 1)), skill, nil)
	s.Allow(skill.SolvePositions)
	if perfect, ok := s.solve(p, guess); ok {
		return perfect
	}
	return s.deepen(p, min(depth, empties), skill, rng)
}

// deepen looks ever further ahead, until the depth or the work is used up.
func (s *searcher) deepen(p board.Position, maxDepth int, skill Skill, rng *rand.Rand) Choice {
	type option struct {
		move board.Square
		whim int
	}
	var options []option
	for move := range p.Moves().All() {
		o := option{move: move}
		if rng != nil {
			o.whim = rng.IntN(skill.Whim + 1)
		}
		options = append(options, o)
	}
	s.Allow(skill.Positions)
	choice := Choice{Move: options[0].move}
	for depth := 1; depth <= maxDepth; depth++ {
		best := -infinity
		for i, o := range options {
			score := s.challenge(p.Play(o.move), depth-1, best-o.whim, infinity, i == 0)
			if s.Exhausted() {
				return choice
			}
			if score+o.whim > best {
				best, choice = score+o.whim, Choice{Move: o.move, Score: score}
				copy(options[1:], options[:i])
				options[0] = o
			}
		}
	}
	return choice
}
