package klondike

import (
	"context"
	"math/rand/v2"

	"github.com/arcade/arcade/games/internal/cards"
)

// The positions in which a win must be found, for a deal to count as winnable
// and for autoplay. Each takes under 1 KB.
const dealBudget, autoplayBudget = 6000, 60_000

// Deal shuffles, if need be until the solver has played a deal out to a win.
func (r *round) Deal(ctx context.Context, rng *rand.Rand) (string, error) {
	for {
		deal := cards.Shuffle(cards.FullDeck(), rng)
		if !r.winnable {
			return deal, ctx.Err()
		}
		// A win with safe cards going home is one without, so a seed gives the
		// same deal whatever the player prefers.
		t := cards.NewTable(rulesOf(r.level, true))
		if err := lay(t, deal); err != nil {
			return "", err
		}
		moves, err := t.Solve(ctx, dealBudget, advances)
		if err != nil || moves != nil {
			return deal, err
		}
	}
}

// Autoplay shows how a deal is won, so unlike a hint it looks at the face-down
// cards. Where it finds no win, it follows the hints.
func (r *round) Autoplay(ctx context.Context) ([]string, error) {
	t := r.Table()
	turns, err := r.solution.Follow(ctx, t, func(ctx context.Context) ([]cards.Move, error) {
		if r.gaveUp.Load() {
			return nil, nil
		}
		return t.Solve(ctx, autoplayBudget, advances)
	})
	if err != nil {
		return nil, err
	}
	if len(turns) > 0 {
		return []string{t.Spell(turns[0].Move)}, nil
	}
	r.gaveUp.Store(true)
	hint, err := r.Hint(ctx)
	return hint.Moves, err
}

// advances leaves out the moves that are seldom needed, and whose combinations
// would swamp the solver: taking a card back, and splitting a run for anything
// but to send home the card beneath.
func advances(t *cards.Table, move cards.Move) bool {
	from := &t.Piles[move.From]
	if from.Kind != cards.Column || t.Piles[move.To].Kind != cards.Column || move.Count == t.Run(from) {
		return from.Kind != cards.Home
	}
	beneath := from.Last(move.Count + 1)[:1]
	return cards.BuildsUp(t, beneath, &t.Homes()[beneath[0].Suit()]) == cards.Allowed
}

// worth rates a position for hints and the solver. Turning up a card counts the
// most, and more in a deep column.
func worth(t *cards.Table) int {
	const home, undrawn, unseen, depth = 15, -2, -50, -6
	total := home*cards.Count(t.Homes()) + undrawn*(len(t.Stock().Cards)+len(t.Waste().Cards))
	for _, column := range t.Columns() {
		total += column.Unseen * (unseen + depth*column.Unseen)
	}
	return total
}
