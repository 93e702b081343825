package board

import (
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// suitArt holds the drawings of each suit, largest first.
var suitArt = map[games.Suit][][]string{
	games.Clubs: {
		{"   ▄███▄   ", "   █████   ", "▄██▄▀█▀▄██▄", "███████████", " ▀▀  █  ▀▀ ", "   ▄███▄   "},
		{"  ▄█▄  ", "▄▄▀█▀▄▄", "██▀█▀██", "  ▄█▄  "},
		{" ███ ", "██▀██", " ▄█▄ "},
	},
	games.Diamonds: {
		{"    ▄█▄    ", "  ▄█████▄  ", "▄█████████▄", " ▀███████▀ ", "   ▀███▀   ", "     ▀     "},
		{"  ▄█▄  ", "▄█████▄", " ▀███▀ ", "   ▀   "},
		{"  ▄  ", "▄███▄", " ▀█▀ "},
	},
	games.Hearts: {
		{" ▄██▄ ▄██▄ ", "███████████", "███████████", " ▀███████▀ ", "   ▀███▀   ", "     ▀     "},
		{"▄██▄██▄", "███████", " ▀███▀ ", "   ▀   "},
		{" ▄ ▄ ", "█████", " ▀█▀ "},
	},
	games.Spades: {
		{"    ▄█▄    ", "  ▄█████▄  ", "▄█████████▄", "███████████", " ▀▀▀ █ ▀▀▀ ", "   ▄███▄   "},
		{"  ▄█▄  ", "▄█████▄", "▀█▀█▀█▀", "  ▄█▄  "},
		{" ▄█▄ ", "█████", " ▄█▄ "},
	},
}

var rankArt = map[string][]string{
	"A":  {"▄▀▀▀▄", "█▀▀▀█", "▀   ▀"},
	"2":  {"▀▀▀▀▄", "▄▀▀▀ ", "▀▀▀▀▀"},
	"3":  {"▀▀▀▀▄", " ▀▀▀▄", "▀▀▀▀ "},
	"4":  {"█   █", "▀▀▀▀█", "    ▀"},
	"5":  {"█▀▀▀▀", "▀▀▀▀▄", "▀▀▀▀ "},
	"6":  {"▄▀▀▀ ", "█▀▀▀▄", " ▀▀▀ "},
	"7":  {"▀▀▀▀█", "  ▄▀ ", "  ▀  "},
	"8":  {"▄▀▀▀▄", "▄▀▀▀▄", " ▀▀▀ "},
	"9":  {"▄▀▀▀▄", " ▀▀▀█", " ▀▀▀ "},
	"10": {"▄█ ▄▀▀▄", " █ █  █", " ▀  ▀▀ "},
	"J":  {"    █", "▄   █", " ▀▀▀ "},
	"Q":  {"▄▀▀▀▄", "█ ▀▄▀", " ▀▀ ▀"},
	"K":  {"█  ▄▀", "█▀▀▄ ", "▀   ▀"},
}

// isSolid reports whether a card's fill can show its shape, with no outline.
func isSolid(t *theme.Theme) bool { return t.Shaded() && t.HalfBlocks() }

// drawCard draws a card, or its head if it is not whole.
func drawCard(f *ui.Frame, area ui.Rect, card games.Card, whole bool, spot theme.CardSpot) {
	if card.FaceDown {
		drawBack(f, area, "", whole, spot)
		return
	}
	t := f.Theme
	style, sign := t.CardFace(card.Suit, spot), t.SuitSign(card.Suit)
	index := card.Rank + sign
	width := text.Width(index)
	f.Fill(area, " ", style.Edge)
	if !isSolid(t) {
		drawOutline(f, area, whole, style.Edge)
	} else if !whole {
		f.Fill(ui.Rect{X: area.X, Y: area.Bottom() - 1, W: area.W, H: 1}, "▁", style.Edge)
	}
	inset := 0
	if area.W >= 9 || area.W >= 5 && !isSolid(t) {
		inset = 1
	}
	f.Write(area.X+inset, area.Y, index, style.Ink)
	if area.W >= 9 && isSolid(t) {
		f.Write(area.Right()-inset-1, area.Y, sign, style.Ink)
	}
	if !whole || area.H < 3 {
		return
	}
	f.Write(area.Right()-inset-width, area.Bottom()-1, index, style.Ink)
	art := []string{sign}
	if isSolid(t) {
		art = faceArt(card, area.W-2, area.H-2, sign)
	}
	for i, line := range art {
		f.Center(area, area.Y+(area.H-len(art)+1)/2+i, line, style.Ink.Without(theme.Bold))
	}
}

// faceArt returns the largest picture for the middle of a card: its rank above
// its suit, or the suit alone.
func faceArt(card games.Card, w, h int, sign string) []string {
	var art []string
	if rank := rankArt[card.Rank]; h >= 7 {
		art = rank
	}
	for _, suit := range suitArt[card.Suit] {
		if text.Width(suit[0]) <= w && len(art)+len(suit) <= h {
			return slices.Concat(art, suit)
		}
	}
	return []string{sign}
}

// drawBack draws a card that is face down, with a note on it.
func drawBack(f *ui.Frame, area ui.Rect, note string, whole bool, spot theme.CardSpot) {
	t := f.Theme
	style, pattern := t.CardBack(spot), "░"
	if t.ASCII {
		pattern = "#"
	}
	f.Fill(area, pattern, style.Edge)
	drawOutline(f, area, whole, style.Edge)
	if !isSolid(t) && !whole { // or it would look like the head of any card
		f.Fill(ui.Rect{X: area.X + 1, Y: area.Y, W: area.W - 2, H: 1}, pattern, style.Edge)
	}
	if note != "" && area.W >= len(note)+4 {
		note = " " + note + " "
	}
	f.Center(area, area.Y+area.H/2, note, style.Ink)
}

// drawSide draws the left side of a card, with the next one lying on the rest of it.
func drawSide(f *ui.Frame, area ui.Rect, card games.Card, spot theme.CardSpot) {
	drawCard(f, area, card, true, spot)
	if style := f.Theme.CardFace(card.Suit, spot); isSolid(f.Theme) && !card.FaceDown {
		f.Fill(ui.Rect{X: area.X, Y: area.Y + 1, W: area.W, H: area.H - 1}, " ", style.Edge)
		f.Fill(ui.Rect{X: area.X + sideStep(area.W) - 1, Y: area.Y + 1, W: 1, H: area.H - 1}, "▕", style.Edge)
	}
}

// drawPlace draws a pile that has no card.
func drawPlace(f *ui.Frame, area ui.Rect, sign string, spot theme.CardSpot) {
	style := f.Theme.CardPlace(spot)
	if f.Theme.ASCII && !text.IsASCII(sign) {
		sign = "O"
	}
	f.Fill(area, " ", style.Edge)
	drawOutline(f, area, true, style.Edge)
	f.Center(area, area.Y+area.H/2, sign, style.Ink)
}

// drawOutline leaves the foot open where another card lies on this one.
func drawOutline(f *ui.Frame, area ui.Rect, whole bool, style theme.Style) {
	t := f.Theme
	if whole && area.H > 1 {
		f.Outline(area, style)
		return
	}
	f.Fill(ui.Rect{X: area.X, Y: area.Y, W: area.W, H: 1}, t.Track, style)
	for side, x := range []int{area.X, area.Right() - 1} {
		f.Fill(ui.Rect{X: x, Y: area.Y, W: 1, H: area.H}, t.Rail, style)
		f.Set(x, area.Y, t.Corners[side], style)
	}
}
