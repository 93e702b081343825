package theme

import "github.com/arcade/arcade/games"

// Disc returns the style of a round piece on its square. A piece is known by its
// colour, so the cursor and the marks change only the square.
func (t *Theme) Disc(tile *games.Tile, spot Spot) Style {
	p, paints := &t.palette, t.palette.fills
	// Pieces lie on their board, not on the page, so a light page changes nothing.
	paints[games.Navy], paints[games.White] = vividFills()[games.Navy], vividFills()[games.White]

	ink, fill := p.tones[Plain], p.open[0]
	if inPalette(uint8(tile.Ink)) {
		ink = paints[tile.Ink]
	}
	if tile.Disc == games.Hole {
		ink = p.surfaces[Page]
	}
	if inPalette(uint8(tile.Fill)) {
		fill = paints[tile.Fill].darker(24)
	}
	if spot.Ground&Odd != 0 && tile.Role == games.Open {
		fill = fill.darker(11)
	}
	if spot.Ground&Lane != 0 {
		fill = fill.toward(white, 14)
	}
	switch tile.Mark {
	case games.Strong:
		fill = fill.toward(white, 20)
	case games.Related:
		fill = fill.toward(p.related, 70)
	case games.Target:
		fill = p.target.toward(white, 15)
		fill.of8 = ansiCyan // green may be the board
	case games.Wrong:
		fill = p.wrong.toward(white, 35)
		fill.of8 = ansiMagenta // and red a piece
	}
	if spot.Cursor {
		fill = fill.toward(p.cursor.toward(black, 15), 75)
	}
	return Style{Ink: ink.at(t.colors), Fill: fill.at(t.colors)}
}

// SpotOn returns the colour of the spot on a piece. It is a shade of the piece's
// own, since the board showing through would make the piece look like a ring.
func (t *Theme) SpotOn(piece Style) Color {
	const dark = 0.05
	if !t.HasGrays() {
		return piece.Fill
	}
	own, contrary := shade{rgb: piece.Ink.RGB()}, black
	if luminance(own.rgb) < dark {
		contrary = white
	}
	return own.toward(contrary, 50).at(t.colors)
}

// darker mixes so many percent of black in. Among 256 colours the nearest would
// often be a gray, so there it goes a step down the cube, which keeps the hue.
func (s shade) darker(percent int) shade {
	mixed := s.toward(black, percent)
	if cube := int(s.of256) - firstCube; cube >= 0 && s.of256 < firstGray {
		mixed.of256 = uint8(firstCube + 36*max(cube/36-1, 0) + 6*max(cube/6%6-1, 0) + max(cube%6-1, 0))
	}
	return mixed
}
