package board

import (
	"math"
	"slices"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// drawTable draws the piles, and over them the cards that are being dragged.
func (b *Board) drawTable(f *ui.Frame) {
	h := &b.Hand
	f.Fill(b.Layout.outer, " ", f.Theme.Felt(theme.Dim))
	for pile := range b.Canvas.Piles {
		b.drawPile(f, pile)
	}
	if h.Floating {
		cards := b.Canvas.Piles[h.Held.Pile].Cards[h.Held.Card:]
		place := ui.Rect{X: h.X, Y: max(h.Y, b.Layout.outer.Y), W: b.Layout.W, H: b.Layout.H}
		for _, s := range fanDown(cards, place, f.H) {
			drawCard(f, s.Rect, cards[s.card], s.card == len(cards)-1, theme.CardSpot{Held: true})
		}
	}
}

func (b *Board) drawPile(f *ui.Frame, pile int) {
	p, h := &b.Canvas.Piles[pile], &b.Hand
	count := len(p.Cards)
	if h.Floating && h.Held.Pile == pile {
		count = h.Held.Card
	}
	hasCursor := b.showsHand && h.ByKeys && h.Cursor.Pile == pile
	mark, marked := b.Marks[p.At], b.Hinted(pile).Card
	if b.invites(pile) {
		mark, marked = games.Target, count-1
	}
	b.drawLabel(f, pile, hasCursor, mark)
	if count == 0 {
		drawPlace(f, b.place(pile), p.Empty, theme.CardSpot{Mark: mark, Cursor: hasCursor})
	}
	for _, s := range b.slivers(pile, count) {
		card := p.Cards[s.card]
		spot := theme.CardSpot{Mark: card.Mark, Cursor: hasCursor && s.card >= h.Cursor.Card}
		if mark != 0 && s.card >= marked {
			spot.Mark = mark
		}
		spot.Held = h.Holding && h.Held.Pile == pile && s.card >= h.Held.Card
		if spot.Held && p.Spread == games.FannedDown {
			s.X++ // the cards in the hand stand out of line, which shows without colour too
		}
		switch {
		case s.hidden > 0:
			drawBack(f, s.Rect, "+"+strconv.Itoa(s.hidden), false, spot)
		case card.FaceDown && p.Spread == games.Squared:
			drawBack(f, s.Rect, strconv.Itoa(count), true, spot)
		case p.Spread == games.FannedAcross && s.card < count-1:
			drawSide(f, s.Rect, card, spot)
		default:
			drawCard(f, s.Rect, card, s.card == count-1, spot)
		}
	}
}

// drawLabel names a pile, and points at it if it has the cursor or a mark.
func (b *Board) drawLabel(f *ui.Frame, pile int, hasCursor bool, mark games.Mark) {
	t, place := f.Theme, b.place(pile)
	label, tone := b.Canvas.Piles[pile].Name, theme.Dim
	if b.PileNamed(label) != pile {
		label = ""
	}
	if mark >= games.Related {
		label, tone = t.Down+label+t.Down, theme.Accent
	}
	if hasCursor {
		label, tone = t.Right+label+t.Left, theme.Accent
	}
	f.Center(place, place.Y-1, label, t.Felt(tone))
}

// PileNamed returns the one pile of that name, or -1 if there are none or several.
func (b *Board) PileNamed(name string) int {
	hasName := func(pile games.Pile) bool { return pile.Name == name }
	i := slices.IndexFunc(b.Canvas.Piles, hasName)
	if i >= 0 && slices.ContainsFunc(b.Canvas.Piles[i+1:], hasName) {
		return -1
	}
	return i
}

// drawCascade bounces the top cards of each pile off the table, one after the
// other. They pass behind the result.
func (b *Board) drawCascade(f *ui.Frame, progress float64) {
	const flying, bounces = 5, 2.5
	l, before := &b.Layout, slices.Clone(f.Cells)
	for pile, p := range b.Canvas.Piles {
		start, floor := b.place(pile), l.outer.Bottom()-l.H
		across := l.outer.X - l.W - start.X
		for i := range min(flying, len(p.Cards)) {
			flown := 2*progress - (float64(i)+float64(pile%4)/4)/flying
			if flown <= 0 || flown >= 1 {
				continue
			}
			height := float64(floor-start.Y) * math.Abs(math.Cos(flown*math.Pi*bounces)) * (1 - 0.6*flown)
			at := ui.Rect{X: start.X + int(float64(across)*flown), Y: floor - int(height), W: l.W, H: l.H}
			drawCard(f, at, p.Cards[len(p.Cards)-1-i], true, theme.CardSpot{})
		}
	}
	for i := range f.Cells {
		covers := func(area ui.Rect) bool { return area.Holds(i%f.W, i/f.W) }
		if !covers(l.outer) || slices.ContainsFunc(b.occupied, covers) {
			f.Cells[i] = before[i]
		}
	}
}
