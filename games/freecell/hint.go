package freecell

import (
	"context"
	"sort"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/freecell/internal/solver"
	"github.com/arcade/arcade/games/internal/cards"
)

// Hint gives the next move of a solution, or says how far back there was one.
func (r *round) Hint(ctx context.Context) (games.Hint, error) {
	if r.Status().Phase != games.Playing {
		return r.Round.Hint(ctx)
	}
	t, outcome := r.Table(), solver.Solved
	turns, err := r.solution.Follow(ctx, t, func(ctx context.Context) (moves []cards.Move, err error) {
		var solution []solver.Move
		solution, outcome, err = solver.Solve(ctx, t)
		return movesOf(t, solution, r.autoHome), err
	})
	switch {
	case err != nil:
		return games.Hint{}, err
	case outcome == solver.Unsolvable:
		return r.undoHint(ctx)
	case outcome == solver.GaveUp:
		return games.Hint{Reason: games.Textf("The search found no solution, though there may be one.")}, nil
	}
	return cards.Advise(turns), nil
}

// movesOf puts a solution in the table's terms. With autoHome it leaves out the
// safe moves, which the table makes by itself after any move, but not after the deal.
func movesOf(t *cards.Table, solution []solver.Move, autoHome bool) (moves []cards.Move) {
	piles := t.Clone().Piles
	for i, step := range solution {
		move := cards.Move{From: int(step.From), To: int(step.To), Count: int(step.Count)}
		run := piles[move.From].Take(move.Count)
		if step.To == solver.Home {
			move.To += run[0].Suit()
		}
		piles[move.To].Put(run...)
		if i == 0 || !step.Safe || !autoHome {
			moves = append(moves, move)
		}
	}
	return moves
}

// undoHint finds how far back the game was lost. A lost position stays lost, so
// a binary search will do.
func (r *round) undoHint(ctx context.Context) (games.Hint, error) {
	last := len(r.history) - 1
	back := 1 + sort.Search(last, func(i int) bool {
		_, outcome, _ := solver.Solve(ctx, r.history[last-1-i]) // a cancel is reported below
		return outcome != solver.Unsolvable
	})
	hint := games.Hint{Reason: games.Textf("There is no solution from here. Undo at least %d moves.", back)}
	switch {
	case back > last:
		hint.Reason = games.Textf("This deal has no solution.")
	case back == 1:
		hint.Reason = games.Textf("There is no solution from here. Undo the last move.")
	}
	return hint, ctx.Err()
}
