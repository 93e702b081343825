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
		fill = paints[tile.Fill].toward(black, 24)
	}
	if spot.Ground&Odd != 0 && tile.Role == games.Open {
		fill = fill.toward(black, t.leastShading())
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

// leastShading is the percentage of black that sets a square apart from the next.
func (t *Theme) leastShading() int {
	if t.colors == 256 {
		return 30
	}
	return 11
}
