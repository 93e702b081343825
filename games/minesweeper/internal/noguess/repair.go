package noguess

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// The budget for repairs, in steps of a few nanoseconds: a fixed part, and a
// part for each cell that lets large boards be solved many times over.
const (
	baseBudget = 100_000_000
	cellBudget = 1000
)

// passesPerDeal is how long to go on repairing before dealing afresh.
const passesPerDeal = 100

// repair solves with one clue or two at a time, and moves a mine whenever it is
// stuck. A move between unknown cells leaves every earlier deduction standing:
// one clue decides all its cells at once, and two clues leave unknown only the
// cells that they share, which count for both alike. So the board is solved
// again only after a move that touched a known cell.
func (f *field) repair(ctx context.Context, rng *rand.Rand) error {
	budget := baseBudget + cellBudget*f.Spots()
	for pass := 0; budget > 0; pass++ {
		if pass%passesPerDeal == 0 {
			f.scatter(rng)
		}
		f.pool = append(f.pool[:0], f.free...)
		budget -= 16 * f.Spots()
		sound, moves := true, 0
		for f.begin(); !f.advance(); moves++ {
			if err := ctx.Err(); err != nil {
				return err
			}
			if budget -= 100 + len(f.Clues())/2; len(f.Clues()) == 0 {
				budget -= len(f.Decided()) // the search for a breach
			}
			from, to, ok := f.pickMove(rng)
			if !ok || budget < 0 || moves > 2*len(f.free) {
				sound = false
				break
			}
			sound = sound && f.State(from) == solver.Unknown && f.State(to) == solver.Unknown
			f.add(from, -1)
			f.add(to, 1)
			f.MoveMine(from, to, int(f.numbers[from]))
		}
		if sound {
			return ctx.Err()
		}
	}
	return ErrNotFound
}

// pickMove picks a mine and a place for it that bring some clue nearer to being
// all safe or all mines.
func (f *field) pickMove(rng *rand.Rand) (from, to solver.Spot, ok bool) {
	clues := f.Clues()
	if len(clues) == 0 {
		return f.pickBreach(rng)
	}
	clue := clues[rng.IntN(len(clues))]
	var room [2][8]solver.Spot
	sides := [2][]solver.Spot{room[0][:0], room[1][:0]} // safe cells, mines
	for s := range f.Around(clue) {
		sides[f.mines[s]] = append(sides[f.mines[s]], s)
	}
	// Changing the rarer kind takes the fewest moves, and since it fills some
	// clues and empties others, it does not sweep the mines into one corner.
	if safe, mines := len(sides[0]), len(sides[1]); safe < mines || safe == mines && rng.IntN(2) == 0 {
		to = sides[0][rng.IntN(safe)]
		from, ok = f.pickPartner(rng, 1, sides[1])
		return from, to, ok
	}
	from = sides[1][rng.IntN(len(sides[1]))]
	to, ok = f.pickPartner(rng, 0, sides[0])
	return from, to, ok
}

// pickBreach picks a mine to take out of the wall around the unknown cells.
func (f *field) pickBreach(rng *rand.Rand) (from, to solver.Spot, ok bool) {
	decided := f.Decided()
	start := rng.IntN(len(decided))
	for i := range decided {
		if from = decided[(start+i)%len(decided)]; f.State(from) == solver.Mine && f.UnknownAround(from) > 0 {
			to, ok = f.pickPartner(rng, 0, nil)
			return from, to, ok
		}
	}
	return 0, 0, false
}

// pickPartner picks a cell that holds the given number of mines: an unknown one
// if it soon finds one.
func (f *field) pickPartner(rng *rand.Rand, mines int8, except []solver.Spot) (solver.Spot, bool) {
	for try := range 100 {
		s := f.free[rng.IntN(len(f.free))]
		if try < 24 {
			s = f.pickUnknown(rng)
		}
		if f.mines[s] == mines && !slices.Contains(except, s) {
			return s, true
		}
	}
	return 0, false
}

// pickUnknown picks an unknown cell, and drops from the pool the known cells
// that it meets. One is always left, since some unknown cell is a mine.
func (f *field) pickUnknown(rng *rand.Rand) solver.Spot {
	for {
		i, last := rng.IntN(len(f.pool)), len(f.pool)-1
		if s := f.pool[i]; f.State(s) == solver.Unknown {
			return s
		}
		f.pool[i], f.pool = f.pool[last], f.pool[:last]
	}
}
