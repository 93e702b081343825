package theme

import "github.com/arcade/arcade/games"

// A CardSpot is what the launcher knows about a card on the table.
type CardSpot struct {
	Mark   games.Mark
	Cursor bool
	Held   bool
}

// A CardStyle is how one card, or the place for one, is drawn.
type CardStyle struct{ Ink, Edge Style }

func (t *Theme) felt() shade {
	switch t.name {
	case Light:
		return shade{rgb: 0x1f6e47, of256: 22}
	case Colorblind: // a green ground would hide which cards are red
		return shade{rgb: 0x26384f, of256: 237}
	}
	return shade{rgb: 0x17553a, of256: 22}
}

// Felt returns the style of the card table, and of a label on it. Where fills
// cannot show a card, the table is the page and the cards are outlines.
func (t *Theme) Felt(tone Tone) Style {
	if !t.Shaded() {
		return t.UI(tone, Page)
	}
	ink := t.felt().toward(white, 60)
	if tone == Accent {
		ink = t.palette.cursor
	}
	return t.paint(ink, t.felt(), textContrast)
}

// CardFace returns the style of a card that is face up.
func (t *Theme) CardFace(suit games.Suit, spot CardSpot) CardStyle {
	if !t.Shaded() {
		style := t.outlined(Plain, spot)
		if isRed(suit) && t.Colored() {
			style.Ink = t.Span(games.Span{Ink: games.Red}).With(style.Ink.Attr)
		}
		return style
	}
	// Suits of one colour differ a little, since their signs are small.
	ink := shade{rgb: 0x15181f, of256: 16}
	switch suit {
	case games.Clubs:
		ink = shade{rgb: 0x173f4d, of256: 234}
	case games.Diamonds:
		ink = shade{rgb: 0xcf3a10, of256: 160}
	case games.Hearts:
		ink = shade{rgb: 0xc8102e, of256: 160}
	}
	return t.filled(ink, shade{rgb: 0xfaf7ef, of256: 231}, spot)
}

// CardBack returns the style of a card that is face down.
func (t *Theme) CardBack(spot CardSpot) CardStyle {
	if !t.Shaded() {
		return t.outlined(Dim, spot)
	}
	blue := shade{rgb: 0x2c55a8, of256: 25}
	style := t.filled(white, blue, spot)
	if spot == (CardSpot{}) {
		style.Edge.Ink = shade{rgb: 0x8fb0ec, of256: 111}.at(t.colors)
	}
	return style
}

// CardPlace returns the style of a pile that has no card.
func (t *Theme) CardPlace(spot CardSpot) CardStyle {
	if !t.Shaded() {
		return t.outlined(Line, spot)
	}
	edge, fill := t.felt().toward(white, 30), t.felt()
	if spot != (CardSpot{}) {
		edge = t.tinted(edge, spot)
		fill = fill.toward(edge, 25)
	}
	return CardStyle{Ink: t.paint(fill.toward(white, 55), fill, textContrast).With(Bold), Edge: t.paint(edge, fill, 1)}
}

func (t *Theme) filled(ink, fill shade, spot CardSpot) CardStyle {
	fill = t.tinted(fill, spot)
	return CardStyle{Ink: t.paint(ink, fill, textContrast).With(Bold), Edge: t.paint(fill.toward(black, 35), fill, 1)}
}

func (t *Theme) tinted(fill shade, spot CardSpot) shade {
	p := &t.palette
	switch spot.Mark {
	case games.Faint:
		fill = fill.toward(black, 15)
	case games.Related:
		fill = p.related.toward(white, 55)
	case games.Target:
		fill = p.target.toward(white, 50)
	case games.Wrong:
		fill = p.wrong.toward(white, 60)
	}
	switch {
	case spot.Held:
		fill = shade{rgb: 0xffc078, of256: 215}
	case spot.Cursor && spot.Mark >= games.Related: // the mark outlasts the cursor
		fill = fill.toward(p.cursor, 45)
	case spot.Cursor:
		fill = p.cursor.toward(white, 30)
	}
	return fill
}

func (t *Theme) outlined(edge Tone, spot CardSpot) CardStyle {
	switch {
	case spot.Held || spot.Cursor:
		edge = Accent
	case spot.Mark >= games.Related:
		edge = Good
	}
	style := CardStyle{Ink: t.UI(Plain, Page).With(Bold), Edge: t.UI(edge, Page)}
	if spot.Cursor || spot.Held {
		style.Ink, style.Edge = style.Ink.With(Reverse), style.Edge.With(Reverse)
	}
	return style
}

func isRed(suit games.Suit) bool { return suit == games.Diamonds || suit == games.Hearts }

// SuitSign returns one character. The red suits are hollow where there is no
// colour, and small letters in ASCII.
func (t *Theme) SuitSign(suit games.Suit) string {
	signs := [...]string{"♣", "♦", "♥", "♠"}
	switch {
	case suit < games.Clubs || suit > games.Spades:
		return ""
	case t.ASCII:
		signs = [...]string{"C", "d", "h", "S"}
	case !t.Colored():
		signs = [...]string{"♣", "♢", "♡", "♠"}
	}
	return signs[suit-games.Clubs]
}
