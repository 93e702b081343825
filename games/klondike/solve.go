package klondike

import (
	"context"
	"math/rand/v2"
	"slices"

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
		moves, err := t.Solve(ctx, dealBudget, r.level.advances)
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
		return t.Solve(ctx, autoplayBudget, r.level.advances)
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
// would swamp the solver. A run is split only to send home the card beneath. A
// card comes back from home only to carry a run, and so does one from the waste
// if a draw is one card, since all the stock is then within reach at any time.
func (l level) advances(t *cards.Table, move cards.Move) bool {
	from := &t.Piles[move.From]
	switch {
	case t.Piles[move.To].Kind == cards.Home:
		return true
	case from.Kind == cards.Column:
		return isWorthLifting(t, from, move.Count)
	}
	return from.Kind == cards.Waste && l.draw > 1 || leadsToARun(t, from.Top(), move.To)
}

func isWorthLifting(t *cards.Table, column *cards.Pile, count int) bool {
	if count == t.Run(column) {
		return true
	}
	beneath := column.Last(count + 1)[:1]
	return cards.BuildsUp(t, beneath, &t.Homes()[beneath[0].Suit()]) == cards.Allowed
}

// leadsToARun reports whether a run of another column could move onto a card, at
// once or after more cards from the stock or from home.
func leadsToARun(t *cards.Table, card cards.Card, column int) bool {
	for i := range t.Columns() {
		other := &t.Columns()[i]
		for count := t.Run(other); count > 0 && i != column; count-- {
			if cards.Alternates(other.Last(count)[0], card) && isWorthLifting(t, other, count) {
				return true
			}
		}
	}
	fits := func(next cards.Card) bool { return cards.Alternates(next, card) }
	for i := range t.Piles[columns:] {
		pile := &t.Piles[columns+i]
		spare := pile.Cards
		if pile.Kind == cards.Home {
			spare = pile.Last(t.Run(pile))
		}
		if next := slices.IndexFunc(spare, fits); next >= 0 {
			return leadsToARun(t, spare[next], column)
		}
	}
	return false
}

// worth rates a position for hints and the solver. Turning up a card counts the
// most, and more in a deep column. A card that buries a lower one counts against
// it, which only the solver can know.
func worth(t *cards.Table) int {
	const home, undrawn, unseen, depth, burying = 15, -2, -50, -6, -10
	total := home*cards.Count(t.Homes()) + undrawn*(len(t.Stock().Cards)+len(t.Waste().Cards))
	for _, column := range t.Columns() {
		total += column.Unseen * (unseen + depth*column.Unseen)
		lowest := cards.King
		for _, card := range column.Cards {
			if card.Rank() > lowest {
				total += burying
			} else if card != cards.Unknown {
				lowest = card.Rank()
			}
		}
	}
	return total
}
