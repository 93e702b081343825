// Package engine chooses moves in Four in a Row, and solves positions exactly.
//
// A score is for the side to move. It is 0 for a draw. For a win it is 22 less
// the winner's discs at the end, and for a loss the negative of that.
package engine

import (
	"context"
	"math/rand/v2"

	"github.com/arcade/arcade/games/fourinarow/internal/board"
	"github.com/arcade/arcade/games/internal/effort"
)

// A Skill says how hard the engine tries.
type Skill struct {
	Lapses    int   // moves in 100 that are made without a look at the other side
	Depth     int   // moves to look ahead, at most
	Positions int64 // to visit while looking ahead, at most
	Whim      int   // the most that chance adds to a move's rating

	// Once SolveFrom discs are played, the engine visits up to SolvePositions
	// more to find the perfect move.
	SolveFrom      int
	SolvePositions int64
}

// A Choice is a move, with what is known of the position.
type Choice struct {
	Move         board.Set // none if the game is over
	Lower, Upper int       // proven bounds of the score
	Rating       int       // a guess; a good threat is worth about 40
}

// Exact reports whether the score is known. The move then attains it.
func (c Choice) Exact() bool { return c.Lower == c.Upper }

// MovesToWin returns the most moves that the winner of a position still needs.
func MovesToWin(p board.Position, score int) int {
	if score > 0 {
		return topScore - score - p.Own.Len()
	}
	return topScore + score - p.Foe.Len()
}

// Choose picks a move. With no rng it has neither whims nor lapses.
func Choose(ctx context.Context, p board.Position, skill Skill, rng *rand.Rand) (choice Choice, err error) {
	err = effort.Run(ctx, func(meter *effort.Meter) { choice = choose(meter, p, skill, rng) })
	return choice, err
}

func choose(meter *effort.Meter, p board.Position, skill Skill, rng *rand.Rand) Choice {
	choice, settled := glance(p, 0)
	if settled {
		return choice
	}
	if rng != nil && rng.IntN(100) < skill.Lapses {
		return Choice{Move: careless(p, rng), Lower: -topScore, Upper: topScore}
	}
	safe := p.Safe(p.Foe.Threats())
	if skill.Depth > 0 {
		s := searcher{Meter: meter, notes: make([]note, 1<<min(skill.Depth+4, 16))}
		choice.Move, choice.Rating = s.deepen(p, safe, skill, rng)
	}
	if skill.SolvePositions == 0 || p.Discs() < skill.SolveFrom && max(choice.Rating, -choice.Rating) < certain {
		return choice
	}
	solved := newSolver(meter, skill.SolvePositions).solve(p, choice.Move)
	solved.Rating = choice.Rating
	return solved
}

// careless picks a column by two dice, which favours the middle.
func careless(p board.Position, rng *rand.Rand) board.Set {
	for {
		if move := p.Landing(rng.IntN(4) + rng.IntN(4)); move != 0 {
			return move
		}
	}
}
