package games

import "strings"

// A Pile is a place for cards. The launcher owns their size, the cursor, and
// picking up, dragging and dropping, which end in one move.
type Pile struct {
	// At is the pile's place on the table, in rows and columns of one card each.
	// It also stands for the pile in a hint's Marks and a card's Targets.
	At Cell

	// Name is how moves spell the pile, as "3" or "h". The digit keys reach the
	// piles named 1 to 10. Piles that a move need not tell apart may share one.
	Name string

	// Words names the pile to a screen reader ("stock"). It is translated.
	Words string

	Cards  []Card // from the bottom up
	Spread Spread

	// Empty is a sign of one or two columns for the place while it has no card.
	Empty string

	// Move, if set, is played by a click or key on the pile, as on a stock.
	Move string
}

// A Spread says how much of a pile's cards shows.
type Spread int

// The ways to lay out a pile.
const (
	Squared      Spread = iota // the top card alone
	FannedDown                 // every card, into the room below: for the table's last row
	FannedAcross               // the top three cards, into the column to the right
)

// A Card is one card of a pile. One that is face down says nothing else, since
// the picture may be sent to a player who must not know it.
type Card struct {
	FaceDown bool

	Rank string // one or two columns, as "Q" or "10"
	Suit Suit
	Mark Mark

	// Move, if set, lets the player pick up the card with those that lie on it.
	// Dropping them plays it, with {to} standing for the Name of the pile there.
	Move string

	// Targets lists the piles that would take it, best first. The launcher shows
	// them, and one key or click sends the card to the first. A drop on any other
	// pile is played too, so that the game can say why it is refused.
	Targets []Cell
}

// MoveTo returns the move that drops the card on a pile.
func (c Card) MoveTo(pile Pile) string { return strings.ReplaceAll(c.Move, "{to}", pile.Name) }

// A Suit gives a card its sign, its colour and its name.
type Suit int

// The suits. A card with the zero Suit shows its Rank alone.
const (
	Clubs Suit = iota + 1
	Diamonds
	Hearts
	Spades
)
