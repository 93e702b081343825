// Package cards is the table on which the patience games are played. A game
// states its [Rules]; the table moves the cards, reads typed moves, draws the
// picture, knows when no move is left, and looks ahead for hints.
package cards

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
)

// A Card is its rank times four, plus its suit.
type Card uint8

// Unknown stands for a card that the player has not seen.
const Unknown Card = 0

// The suits.
const (
	Clubs = iota
	Diamonds
	Hearts
	Spades
	Suits
)

// The lowest and highest ranks.
const (
	Ace  = 1
	King = 13
)

const rankLetters, suitLetters = "?A23456789TJQK", "CDHS"

// New returns the card of a rank and suit.
func New(rank, suit int) Card { return Card(rank*Suits + suit) }

// Rank goes from Ace to King.
func (c Card) Rank() int { return int(c / Suits) }

// Suit goes from Clubs to Spades.
func (c Card) Suit() int { return int(c % Suits) }

// Red reports whether the card is a diamond or a heart.
func (c Card) Red() bool { return c.Suit() == Diamonds || c.Suit() == Hearts }

// String spells the card as deals and files do: "TD" is the ten of diamonds.
func (c Card) String() string { return string([]byte{rankLetters[c.Rank()], suitLetters[c.Suit()]}) }

// Name names the card in a sentence.
func (c Card) Name() games.Text {
	rank := games.Textf("%d", c.Rank())
	switch c.Rank() {
	case Ace:
		rank = games.Textf("ace")
	case King - 2:
		rank = games.Textf("jack")
	case King - 1:
		rank = games.Textf("queen")
	case King:
		rank = games.Textf("king")
	}
	formats := [...]string{"%v of clubs", "%v of diamonds", "%v of hearts", "%v of spades"}
	return games.Text{Format: formats[c.Suit()], Args: []any{rank}}
}

// Parse reads a card such as "TD", "10d" or "10♦".
func Parse(word string) (Card, bool) {
	word = strings.ToUpper(word)
	if suit, isTen := strings.CutPrefix(word, "10"); isTen {
		word = "T" + suit
	}
	if len(word) < 2 {
		return Unknown, false
	}
	rank := strings.IndexByte(rankLetters, word[0])
	suit := slices.Index([]string{"C", "D", "H", "S", "♣", "♦", "♥", "♠"}, word[1:])
	if rank < Ace || suit < 0 {
		return Unknown, false
	}
	return New(rank, suit%Suits), true
}

// ParseAll reads cards with spaces between them.
func ParseAll(text string) ([]Card, error) {
	var list []Card
	for word := range strings.FieldsSeq(text) {
		card, ok := Parse(word)
		if !ok {
			return nil, games.Errorf("%.12q is not a card", word)
		}
		list = append(list, card)
	}
	return list, nil
}

// Spell writes cards with spaces between them.
func Spell(list []Card) string {
	words := make([]string, len(list))
	for i, card := range list {
		words[i] = card.String()
	}
	return strings.Join(words, " ")
}

// Deck returns thirteen cards for each suit that is listed, aces first.
func Deck(suits ...int) []Card {
	var deck []Card
	for rank := Ace; rank <= King; rank++ {
		for _, suit := range suits {
			deck = append(deck, New(rank, suit))
		}
	}
	return deck
}

// FullDeck returns the 52 cards, aces first.
func FullDeck() []Card { return Deck(Clubs, Diamonds, Hearts, Spades) }

// Shuffle returns the move that deals the deck in a random order.
func Shuffle(deck []Card, rng *rand.Rand) string {
	rng.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	return "deal " + Spell(deck)
}

// ParseShuffle reads a move from [Shuffle], which must hold just these cards.
func ParseShuffle(move string, deck []Card) ([]Card, error) {
	text, isDeal := strings.CutPrefix(move, "deal ")
	if !isDeal {
		return nil, games.UnknownMove(move)
	}
	shuffled, err := ParseAll(text)
	if err != nil {
		return nil, err
	}
	if !slices.Equal(slices.Sorted(slices.Values(shuffled)), slices.Sorted(slices.Values(deck))) {
		return nil, games.Errorf("the deal does not hold the cards of this game")
	}
	return shuffled, nil
}
