package explain

import (
	"slices"

	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

const (
	mostClues   = 256       // in the search for one chain
	chainBudget = 2_000_000 // clues looked at, for all the chains of one hint
)

// chainFor returns clues that together rule out a mine at s, none of which can
// be left out unless the budget has run out.
func (e *explainer) chainFor(s solver.Spot) ([]solver.Spot, bool) {
	for size := 4; size <= mostClues; size *= 2 {
		clues := e.cluesNear(s, size)
		if e.allowsMine(clues, s) {
			continue
		}
		// Dropping the farthest first keeps the chain close to the cell.
		for i := len(clues) - 1; i >= 0; i-- {
			if fewer := slices.Delete(slices.Clone(clues), i, i+1); !e.allowsMine(fewer, s) {
				clues = fewer
			}
		}
		return clues, true
	}
	return nil, false
}

// cluesNear returns at most n of the clues tied to a cell, the nearest first.
func (e *explainer) cluesNear(s solver.Spot, n int) []solver.Spot {
	clues := e.cluesBeside(nil, s)
	for i := 0; i < len(clues) && len(clues) < n; i++ {
		for other := range e.known.Around(clues[i]) {
			clues = e.cluesBeside(clues, other)
		}
	}
	return clues[:min(n, len(clues))]
}

// allowsMine reports whether the clues can all be met with a mine at s. Once
// the budget has run out it says that they can, which proves nothing.
func (e *explainer) allowsMine(clues []solver.Spot, s solver.Spot) bool {
	e.values[s] = solver.Mine
	defer func() { e.values[s] = 0 }()
	return e.fits(clues)
}

// fits tries to meet the clues by giving values to the cells that have none,
// always at a clue that leaves the least choice.
func (e *explainer) fits(clues []solver.Spot) bool {
	if e.work += len(clues); e.work > chainBudget {
		return true
	}
	next, least := solver.Spot(0), 9
	for _, clue := range clues {
		need, free, last := e.known.Need(clue), 0, solver.Spot(0)
		for s := range e.known.Around(clue) {
			switch e.values[s] {
			case solver.Mine:
				need--
			case 0:
				free, last = free+1, s
			}
		}
		if need < 0 || need > free {
			return false
		}
		if choice := free * min(need, free-need, 1); free > 0 && choice < least {
			next, least = last, choice
		}
	}
	if next == 0 {
		return true
	}
	defer func() { e.values[next] = 0 }()
	for _, value := range [...]solver.State{solver.Safe, solver.Mine} {
		if e.values[next] = value; e.fits(clues) {
			return true
		}
	}
	return false
}
