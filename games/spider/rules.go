package spider

import "github.com/arcade/arcade/games/internal/cards"

const (
	columns    = 10
	runs       = 8
	dealtFirst = 54
)

func rulesOf(level level) *cards.Rules {
	return &cards.Rules{
		Columns: columns, Homes: runs,
		Lay:       level.lay,
		Joins:     inSuit,
		OnColumn:  onColumn,
		OnHome:    onHome,
		Draw:      dealRow,
		Automatic: wholeRun,
		Obvious:   joinRuns,
		Shade:     true,
		Scoring:   cards.Scoring{Start: 500, Move: -1, Home: 100},
		Points:    func(*cards.Table) int { return level.points },
		Worth:     worth,
	}
}

// lay deals across the columns, with only the top cards face up. The rest is the stock.
func (l level) lay(t *cards.Table, deal string) error {
	deck, err := cards.ParseShuffle(deal, l.deck())
	if err != nil {
		return err
	}
	for i, card := range deck[:dealtFirst] {
		column := &t.Columns()[i%columns]
		column.Unseen = len(column.Cards)
		column.Put(card)
	}
	t.Stock().Cards, t.Stock().Unseen = deck[dealtFirst:], len(deck)-dealtFirst
	return nil
}

// Only a run in one suit moves together.
func inSuit(card, under cards.Card) bool {
	return card.Rank()+1 == under.Rank() && card.Suit() == under.Suit()
}

// Columns build down in any suit, and an empty one takes anything.
func onColumn(_ *cards.Table, run []cards.Card, column *cards.Pile) cards.Refusal {
	if !column.Empty() && run[0].Rank()+1 != column.Top().Rank() {
		return "a card goes on one that is one higher"
	}
	return cards.Allowed
}

func onHome(*cards.Table, []cards.Card, *cards.Pile) cards.Refusal {
	return "a run goes home by itself, once it is whole from king to ace"
}

// dealRow deals a card to each column. None may be empty, unless too few cards
// are left to fill them.
func dealRow(t *cards.Table) cards.Refusal {
	switch {
	case t.Stock().Empty():
		return "the stock is used up"
	case cards.Vacant(t.Columns()) > 0 && cards.Count(t.Columns()) >= columns:
		return "every column needs a card before you draw"
	}
	for i := range t.Columns() {
		t.Columns()[i].Put(t.Stock().Take(1)...)
	}
	return cards.Allowed
}

// wholeRun finds a run from king to ace, face up, which leaves the table.
func wholeRun(t *cards.Table) (cards.Move, bool) {
	for from := range t.Columns() {
		if t.Run(&t.Piles[from]) == cards.King {
			nextHome := len(t.Piles) - cards.Vacant(t.Homes())
			return cards.Move{From: from, To: nextHome, Count: cards.King}, true
		}
	}
	return cards.Move{}, false
}

// joinRuns finds a run that fits on the end of another. The game finishes by
// itself when nothing more is needed.
func joinRuns(t *cards.Table) (cards.Move, bool) {
	for from := range t.Columns() {
		count := t.Run(&t.Piles[from])
		for to, column := range t.Columns() {
			if count > 0 && !column.Empty() && inSuit(t.Piles[from].Last(count)[0], column.Top()) {
				return cards.Move{From: from, To: to, Count: count}, true
			}
		}
	}
	return cards.Move{}, false
}
