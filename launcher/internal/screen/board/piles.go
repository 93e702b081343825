package board

import (
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

// A Spot is a card on the table: its pile among the canvas's Piles, and its
// place there from the bottom. In an empty pile Card is -1.
type Spot struct{ Pile, Card int }

// fitTable picks the largest cards that leave most of the height to the piles
// that fan down. The table takes all the room, and its shape is that of a card.
func fitTable(piles []games.Pile, w, h int) Layout {
	rows, cols := extent(piles)
	sizes := []shape{{W: 15, H: 11}, {W: 13, H: 9}, {W: 11, H: 7}, {W: 9, H: 6}, {W: 7, H: 5}, {W: 7, H: 3}, {W: 5, H: 3}, {W: 3, H: 2}}
	i := slices.IndexFunc(sizes, func(s shape) bool { return cols*(s.W+max(1, s.W/5)) <= w && (rows+2)*s.H <= h })
	if i < 0 {
		i = len(sizes) - 1
	}
	return Layout{shape: sizes[i], outer: ui.Rect{W: w, H: h}, Scrolls: cols*(sizes[i].W+1)-1 > w}
}

func extent(piles []games.Pile) (rows, cols int) {
	for _, pile := range piles {
		rows, cols = max(rows, pile.At.Row+1), max(cols, pile.At.Col+1)
		if pile.Spread == games.FannedAcross {
			cols = max(cols, pile.At.Col+2)
		}
	}
	return rows, cols
}

// place returns the rectangle of a pile's bottom card. Its label is on the line above.
func (b *Board) place(pile int) ui.Rect {
	l, piles := &b.Layout, b.Canvas.Piles
	_, cols := extent(piles)
	gap := max(1, min(l.outer.W/cols-l.W, 1+l.W/3))
	spare := l.outer.W - (cols*(l.W+gap) - gap)
	left := spare / 2
	if spare < 0 { // the window is too narrow, so the table slides with the cursor
		left = spare * piles[b.Hand.Cursor.Pile].At.Col / max(1, cols-1)
	}
	at, air := piles[pile].At, 1+l.H/7
	return ui.Rect{X: l.outer.X + left + at.Col*(l.W+gap), Y: l.outer.Y + air + at.Row*(l.H+air), W: l.W, H: l.H}
}

// A sliver is what shows of a card.
type sliver struct {
	ui.Rect
	card   int
	hidden int // if not 0, the sliver stands for so many cards, up to this one
}

// slivers lays out the first count cards of a pile, from the bottom up.
func (b *Board) slivers(pile, count int) []sliver {
	p, place := &b.Canvas.Piles[pile], b.place(pile)
	switch {
	case count == 0:
		return nil
	case p.Spread == games.FannedDown:
		laid := fanDown(p.Cards, place, b.Layout.outer.Bottom()-place.Y)
		laid = slices.DeleteFunc(laid, func(s sliver) bool { return s.card >= count })
		if last := len(laid) - 1; last >= 0 && count < len(p.Cards) && laid[last].W == place.W {
			laid[last].H = min(place.H, b.Layout.outer.Bottom()-laid[last].Y)
		}
		return laid
	case p.Spread == games.FannedAcross:
		var laid []sliver
		for card := max(0, min(len(p.Cards)-3, count-1)); card < count; card++ {
			laid = append(laid, sliver{Rect: place, card: card})
			place.X += sideStep(place.W)
		}
		return laid
	}
	return []sliver{{Rect: place, card: count - 1}}
}

// sideStep is how much shows of a card that is fanned across.
func sideStep(width int) int { return min(5, (width+1)/2) }

// fanDown fits cards into so many lines. To make room it tightens the fan, folds
// the cards that are face down into one line, cuts the top card short, puts two
// cards on a line, and at last folds the deepest cards away too.
func fanDown(cards []games.Card, place ui.Rect, lines int) (laid []sliver) {
	down := 0
	for down < len(cards)-1 && cards[down].FaceDown {
		down++
	}
	step, folded, pairs := 1, 0, 0
	if place.H >= 9 && down+2*(len(cards)-1-down)+place.H <= lines {
		step = 2
	}
	if down > 1 && len(cards)-1+min(place.H, 3) > lines {
		folded = down
	}
	needed := func() int { return min(folded, 1) + len(cards) - folded - pairs }
	for needed() > lines && folded < len(cards)-1 {
		if canPair := len(cards) - 1 - max(folded, down); place.W >= 7 && 2*(pairs+1) <= canPair {
			pairs++
		} else {
			folded++
			pairs = min(pairs, (len(cards)-1-max(folded, down))/2)
		}
	}
	line, bottom := ui.Rect{X: place.X, Y: place.Y, W: place.W, H: 1}, place.Y+lines
	if folded > 0 {
		laid = append(laid, sliver{Rect: line, card: folded - 1, hidden: folded})
		line.Y++
	}
	for card := folded; card < len(cards); card++ {
		shown := line
		switch {
		case card == len(cards)-1:
			shown.H = max(1, min(place.H, bottom-line.Y))
		case card < down:
		case pairs > 0:
			pairs--
			left := ui.Rect{X: line.X, Y: line.Y, W: line.W / 2, H: 1}
			laid = append(laid, sliver{Rect: left, card: card})
			card++
			shown.X, shown.W = left.Right(), line.W-left.W
		default:
			shown.H = step
		}
		laid = append(laid, sliver{Rect: shown, card: card})
		line.Y += shown.H
	}
	return laid
}

// SpotAt returns the card under a place on the screen. The label above a pile,
// the gaps beside it and the room below a fan stand for its top card.
func (b *Board) SpotAt(x, y int) (nearest Spot, found bool) {
	least := b.Layout.W/2 + 2
	for pile, p := range slices.Backward(b.Canvas.Piles) {
		for _, s := range slices.Backward(b.slivers(pile, len(p.Cards))) {
			if s.Holds(x, y) {
				return Spot{pile, s.card}, true
			}
		}
		place := b.place(pile)
		bottom := place.Bottom()
		if p.Spread == games.FannedDown {
			bottom = b.Layout.outer.Bottom()
		}
		middle := place.X + place.W/2
		if distance := max(x-middle, middle-x); distance < least && place.Y-1 <= y && y < bottom {
			nearest, found, least = Spot{pile, len(p.Cards) - 1}, true, distance
		}
	}
	return nearest, found
}

// Area returns what shows of a card, or else the place of its pile.
func (b *Board) Area(at Spot) ui.Rect {
	for _, s := range b.slivers(at.Pile, len(b.Canvas.Piles[at.Pile].Cards)) {
		if s.card >= at.Card {
			return s.Rect
		}
	}
	return b.place(at.Pile)
}
