package klondike

import (
	"slices"

	"github.com/arcade/arcade/games/internal/cards"
)

const columns = 7

// A level says how many cards a draw turns over.
type level struct {
	name         string
	draw, points int
}

var levels = [...]level{{"easy", 1, 50}, {"classic", 3, 150}}

func rulesOf(level level, autoHome bool) *cards.Rules {
	rules := &cards.Rules{
		Columns: columns, Homes: cards.Suits, Waste: true,
		Lay:      lay,
		Joins:    cards.Alternates,
		OnColumn: onColumn,
		OnHome:   cards.BuildsUp,
		TakeBack: true,
		Draw:     level.turnStock,
		Obvious:  (*cards.Table).AnyHome,
		Scoring:  cards.Scoring{Play: 5, Turn: 5, Home: 10, TakeBack: -15},
		Points:   func(*cards.Table) int { return level.points },
		Worth:    worth,
	}
	if autoHome {
		rules.Automatic = level.safeHome
	}
	return rules
}

// lay deals columns of one to seven cards, row by row, with only the top cards
// face up. The rest is the stock, to be drawn in the order of the deal.
func lay(t *cards.Table, deal string) error {
	deck, err := cards.ParseShuffle(deal, cards.FullDeck())
	if err != nil {
		return err
	}
	for row := range columns {
		for i := row; i < columns; i++ {
			t.Columns()[i].Put(deck[0])
			t.Columns()[i].Unseen = row
			deck = deck[1:]
		}
	}
	slices.Reverse(deck)
	t.Stock().Cards, t.Stock().Unseen = deck, len(deck)
	return nil
}

// Columns build down in alternate colours, and an empty one takes a king.
func onColumn(_ *cards.Table, run []cards.Card, column *cards.Pile) cards.Refusal {
	switch {
	case column.Empty() && run[0].Rank() != cards.King:
		return "only a king goes in an empty column"
	case !column.Empty() && !cards.Alternates(run[0], column.Top()):
		return "a card goes on one that is one higher and of the other colour"
	}
	return cards.Allowed
}

// turnStock turns cards over onto the waste. When the stock is used up, it turns
// the waste back, as often as the player likes.
func (l level) turnStock(t *cards.Table) cards.Refusal {
	from, to, count := t.Stock(), t.Waste(), min(l.draw, len(t.Stock().Cards))
	if from.Empty() {
		from, to, count = to, from, len(to.Cards)
	}
	if count == 0 {
		return "the stock is used up"
	}
	to.Put(from.Take(count)...)
	slices.Reverse(to.Last(count))
	return cards.Allowed
}

// safeHome spares the waste when a draw is three cards: taking one out changes
// which come up on the next pass, so that choice is the player's.
func (l level) safeHome(t *cards.Table) (cards.Move, bool) {
	if l.draw > 1 {
		return t.SafeHome(cards.Waste)
	}
	return t.SafeHome()
}
