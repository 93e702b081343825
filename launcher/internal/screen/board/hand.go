package board

import (
	"cmp"
	"math"
	"slices"

	"github.com/arcade/arcade/games"
)

// A Hand is the player's place at a card table, and the cards picked up. It is
// a draft: the game hears of nothing until they are dropped.
type Hand struct {
	Cursor Spot
	ByKeys bool // the cursor shows, which it need not for the mouse or in a replay

	Holding bool
	Held    Spot

	// Floating cards are being dragged, with their top left corner at X and Y.
	Floating bool
	X, Y     int

	card      games.Card // at Held, when it was picked up
	underSize int        // the number of cards in the cursor's pile, when last seen
	placed    bool
}

// CardAt returns the zero Card where there is none.
func (b *Board) CardAt(at Spot) games.Card {
	if piles := b.Canvas.Piles; at.Pile < len(piles) && 0 <= at.Card && at.Card < len(piles[at.Pile].Cards) {
		return piles[at.Pile].Cards[at.Card]
	}
	return games.Card{}
}

// settleHand keeps the hand true to a table that a move or an undo has changed.
func (b *Board) settleHand() {
	h, piles := &b.Hand, b.Canvas.Piles
	if len(piles) == 0 {
		return
	}
	if now := b.CardAt(h.Held); now.Move != h.card.Move || now.Rank != h.card.Rank || now.Suit != h.card.Suit {
		b.PutBack()
	}
	if !h.placed || h.Cursor.Pile >= len(piles) {
		h.placed = true
		b.GoTo(b.Deepest(0))
	}
	if h.underSize != len(piles[h.Cursor.Pile].Cards) {
		b.GoTo(b.Deepest(h.Cursor.Pile))
	}
}

// GoTo moves the cursor.
func (b *Board) GoTo(at Spot) {
	b.Hand.Cursor, b.Hand.underSize = at, len(b.Canvas.Piles[at.Pile].Cards)
}

// Deepest returns the first card of a pile that can be picked up, or else its top.
func (b *Board) Deepest(pile int) Spot {
	cards := b.Canvas.Piles[pile].Cards
	if card := slices.IndexFunc(cards, canLift); card >= 0 {
		return Spot{pile, card}
	}
	return Spot{pile, len(cards) - 1}
}

func canLift(card games.Card) bool { return card.Move != "" }

// PickUp takes a card, with those on it, and reports whether that can be done.
func (b *Board) PickUp(at Spot) bool {
	h := &b.Hand
	h.Held, h.card = at, b.CardAt(at)
	h.Holding = canLift(h.card)
	return h.Holding
}

// PutBack empties the hand.
func (b *Board) PutBack() { b.Hand.Holding, b.Hand.Floating = false, false }

// Takes reports whether a pile would take a card. Piles of one name are one to a move.
func (b *Board) Takes(pile int, at Spot) bool {
	piles := b.Canvas.Piles
	return slices.ContainsFunc(b.Places(at), func(top Spot) bool { return piles[top.Pile].Name == piles[pile].Name })
}

// PileAt returns the pile at a place on the table, or -1.
func (b *Board) PileAt(at games.Cell) int {
	return slices.IndexFunc(b.Canvas.Piles, func(pile games.Pile) bool { return pile.At == at })
}

// Nearest returns the card of the same pile that is nearest to this one and is
// wanted, so that a player need not count out a run.
func (b *Board) Nearest(at Spot, wanted func(Spot) bool) (Spot, bool) {
	for distance := range len(b.Canvas.Piles[at.Pile].Cards) {
		for _, other := range []Spot{{at.Pile, at.Card + distance}, {at.Pile, at.Card - distance}} {
			if wanted(other) {
				return other, true
			}
		}
	}
	return at, false
}

// StepHand moves the cursor along the cards of a fan that can be picked up, or
// else to the next pile in a direction. A row wraps round.
func (b *Board) StepHand(by games.Cell, toEdge bool) {
	from, piles := b.Hand.Cursor, b.Canvas.Piles
	along := Spot{from.Pile, from.Card + by.Row}
	if by.Row != 0 && !toEdge && !b.Hand.Holding && piles[from.Pile].Spread == games.FannedDown && canLift(b.CardAt(along)) {
		b.GoTo(along)
		return
	}
	const far = 1 << 10 // more than any table's width
	best, least := -1, math.MaxInt
	for i, pile := range piles {
		rows, cols := pile.At.Row-piles[from.Pile].At.Row, pile.At.Col-piles[from.Pile].At.Col
		ahead, aside := rows*by.Row+cols*by.Col, max(cols, -cols)
		if by.Row == 0 && rows != 0 || by.Row != 0 && ahead <= 0 {
			continue
		}
		if toEdge {
			ahead = -ahead
		} else if ahead <= 0 {
			ahead += far
		}
		if distance := ahead*far + aside; distance < least {
			best, least = i, distance
		}
	}
	if best >= 0 {
		b.GoTo(b.Deepest(best))
	}
}

// JumpHand moves the cursor to the next card that has a place to go, or back.
// With cards in the hand it visits the places for them, best first.
func (b *Board) JumpHand(direction int) {
	var stops []Spot
	var i int
	if b.Hand.Holding {
		stops = b.Places(b.Hand.Held)
		i = slices.IndexFunc(stops, func(at Spot) bool { return at.Pile == b.Hand.Cursor.Pile })
		if i < 0 && direction < 0 {
			i = 0
		}
	} else {
		stops = b.movable()
		var isAtStop bool
		i, isAtStop = slices.BinarySearchFunc(stops, b.Hand.Cursor, func(a, b Spot) int { return cmp.Or(a.Pile-b.Pile, a.Card-b.Card) })
		if !isAtStop && direction > 0 {
			i--
		}
	}
	if len(stops) > 0 {
		b.GoTo(stops[(i+direction+len(stops))%len(stops)])
	}
}

func (b *Board) movable() (spots []Spot) {
	for pile, p := range b.Canvas.Piles {
		for i, card := range p.Cards {
			if len(card.Targets) > 0 {
				spots = append(spots, Spot{pile, i})
			}
		}
	}
	return spots
}

// Places returns the tops of the piles that would take a card, best first.
func (b *Board) Places(card Spot) (tops []Spot) {
	for _, target := range b.CardAt(card).Targets {
		if pile := b.PileAt(target); pile >= 0 {
			tops = append(tops, Spot{pile, len(b.Canvas.Piles[pile].Cards) - 1})
		}
	}
	return tops
}

// invites reports whether a pile is a target of the cards in the hand.
func (b *Board) invites(pile int) bool {
	return b.Hand.Holding && slices.Contains(b.CardAt(b.Hand.Held).Targets, b.Canvas.Piles[pile].At)
}

// Hinted returns the card of a marked pile at which a hint points: the one that
// its move drops, or else the first that another marked pile would take.
func (b *Board) Hinted(pile int) Spot {
	hinted := Spot{pile, len(b.Canvas.Piles[pile].Cards) - 1}
	if b.Marks[b.Canvas.Piles[pile].At] != games.Target {
		return hinted
	}
	for i, card := range slices.Backward(b.Canvas.Piles[pile].Cards) {
		for _, target := range card.Targets {
			to := b.PileAt(target)
			if to >= 0 && slices.Contains(b.Advised, card.MoveTo(b.Canvas.Piles[to])) {
				return Spot{pile, i}
			}
			if b.Marks[target] != 0 {
				hinted.Card = i
			}
		}
	}
	return hinted
}
