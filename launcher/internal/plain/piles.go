package plain

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
)

// inView splits a pile as the screen shows it: the cards that are face up and
// can be seen, and the number of the rest.
func inView(pile games.Pile) (cards []games.Card, unseen int) {
	cards = pile.Cards
	switch pile.Spread {
	case games.Squared:
		cards = cards[max(len(cards)-1, 0):]
	case games.FannedAcross:
		cards = cards[max(len(cards)-3, 0):]
	default:
	}
	for len(cards) > 0 && cards[0].FaceDown {
		cards = cards[1:]
	}
	return cards, len(pile.Cards) - len(cards)
}

func (s *session) pileName(pile games.Pile) string {
	return strings.TrimSpace(s.p.Word(pile.Words) + " " + pile.Name)
}

// printPiles prints a line a pile, from its bottom card to its top one.
func (s *session) printPiles(piles []games.Pile) {
	var rows [][]string
	for i, pile := range piles {
		cards, unseen := inView(pile)
		var symbols []string
		if unseen > 0 && (pile.Cards[0].FaceDown || pile.Spread != games.Squared) {
			symbols = append(symbols, s.p.Sprintf("[%d]", unseen))
		}
		for _, card := range cards {
			symbols = append(symbols, symbolOfCard(card))
		}
		if len(symbols) == 0 {
			symbols = []string{"--"}
		}
		// Piles that moves do not tell apart share a line.
		if line := strings.Join(symbols, " "); i > 0 && s.pileName(pile) == s.pileName(piles[i-1]) {
			rows[len(rows)-1][1] += "  " + line
		} else {
			rows = append(rows, []string{s.pileName(pile), line})
		}
	}
	s.out.table(rows)
}

func symbolOfCard(card games.Card) string {
	switch {
	case card.FaceDown:
		return "##"
	case games.Clubs <= card.Suit && card.Suit <= games.Spades:
		return card.Rank + "cdhs"[card.Suit-1:card.Suit]
	}
	return card.Rank
}

func (s *session) spellCard(card games.Card) string {
	ranks := map[string]string{"A": s.p.Word("ace"), "J": s.p.Word("jack"), "Q": s.p.Word("queen"), "K": s.p.Word("king")}
	rank, named := ranks[card.Rank]
	if !named {
		rank = card.Rank
	}
	switch {
	case card.FaceDown:
		return s.p.Sprintf("%d face down", 1)
	case card.Suit == games.Clubs:
		return s.p.Sprintf("%s of clubs", rank)
	case card.Suit == games.Diamonds:
		return s.p.Sprintf("%s of diamonds", rank)
	case card.Suit == games.Hearts:
		return s.p.Sprintf("%s of hearts", rank)
	case card.Suit == games.Spades:
		return s.p.Sprintf("%s of spades", rank)
	}
	return card.Rank
}

func (s *session) spellPile(pile games.Pile) string {
	cards, unseen := inView(pile)
	var parts []string
	switch {
	case len(pile.Cards) == 0:
		parts = append(parts, s.p.Word("empty"))
	case pile.Cards[0].FaceDown:
		parts = append(parts, s.p.Sprintf("%d face down", unseen))
	case unseen > 0 && pile.Spread != games.Squared:
		parts = append(parts, s.p.Sprintf("%d covered", unseen))
	}
	for _, card := range cards {
		parts = append(parts, s.spellCard(card))
	}
	return s.p.Sprintf("%s: %s", s.pileName(pile), s.list(parts))
}

// lookAtPile reads out the piles of a name, or with none all of them.
func (s *session) lookAtPile(piles []games.Pile, name string) error {
	other := func(pile games.Pile) bool {
		return name != "" && !strings.EqualFold(name, pile.Name) && name != pile.Words && name != s.p.Word(pile.Words)
	}
	piles = slices.DeleteFunc(slices.Clone(piles), other)
	if len(piles) == 0 {
		return games.Errorf("there is no pile %.24q", name)
	}
	for _, pile := range piles {
		s.out.line(s.spellPile(pile))
	}
	return nil
}

// pileNames returns nil in a game without piles.
func (s *session) pileNames(piles []games.Pile) (names map[games.Cell]string) {
	for _, pile := range piles {
		if names == nil {
			names = map[games.Cell]string{}
		}
		names[pile.At] = s.pileName(pile)
	}
	return names
}

func (t *table) pileList(places []games.Cell) string {
	names := make([]string, len(places))
	for i, place := range places {
		names[i] = t.piles[place]
	}
	return t.list(names)
}
