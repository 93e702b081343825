package gametest

import (
	"slices"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
)

func (c *checker) copyPiles(v *view, piles []games.Pile) {
	if len(piles) > 0 && len(v.cells) > 0 {
		c.failf("the Canvas has both a Grid and Piles")
	}
	for _, pile := range piles {
		switch {
		case min(pile.At.Row, pile.At.Col) < 0 || v.pileAt(pile.At) != nil:
			c.failf("the pile %q is at %v, which is taken or off the table", pile.Name, pile.At)
		case !printable(pile.Name+pile.Words+pile.Empty) || pile.Spread < games.Squared || pile.Spread > games.FannedAcross:
			c.failf("the pile at %v has a control character, or a Spread that does not exist", pile.At)
		}
		pile.Cards = append([]games.Card(nil), pile.Cards...)
		for i := range pile.Cards {
			pile.Cards[i].Targets = append([]games.Cell(nil), pile.Cards[i].Targets...)
		}
		v.piles = append(v.piles, pile)
	}
	for _, pile := range v.piles {
		for _, card := range pile.Cards {
			c.checkCard(v, pile, card)
		}
	}
}

func (c *checker) checkCard(v *view, pile games.Pile, card games.Card) {
	length := utf8.RuneCountInString(card.Rank)
	switch {
	case card.FaceDown && (card.Rank != "" || card.Suit != 0 || card.Move != "" || len(card.Targets) > 0):
		c.failf("a card of the pile at %v is face down, but gives itself away: %+v", pile.At, card)
	case card.FaceDown:
	case length < 1 || length > 2 || !printable(card.Rank) || card.Suit < 0 || card.Suit > games.Spades || !(style{mark: card.Mark}).valid():
		c.failf("a card of the pile at %v has a Rank, Suit or Mark that cannot be shown: %+v", pile.At, card)
	case card.Move == "" && len(card.Targets) > 0:
		c.failf("a card of the pile at %v has Targets but no Move", pile.At)
	case slices.ContainsFunc(card.Targets, func(at games.Cell) bool { return v.pileAt(at) == nil }):
		c.failf("a card of the pile at %v has a target where there is no pile: %v", pile.At, card.Targets)
	}
}

func (v view) pileAt(at games.Cell) *games.Pile {
	if i := slices.IndexFunc(v.piles, func(pile games.Pile) bool { return pile.At == at }); i >= 0 {
		return &v.piles[i]
	}
	return nil
}

// drops returns the moves that send each card to each of its targets.
func (v view) drops() (moves []string) {
	for _, pile := range v.piles {
		for _, card := range pile.Cards {
			for _, target := range card.Targets {
				moves = append(moves, card.MoveTo(*v.pileAt(target)))
			}
		}
	}
	return moves
}

func (r *round) checkTargets() {
	for _, move := range r.view.drops() {
		r.checkLegal("a card's Targets", []string{move})
	}
}
