package theme

import (
	"cmp"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/text"
)

// A Spot is what the launcher knows about a tile's place.
type Spot struct {
	Ground Ground
	Cursor bool
	Art    bool // a drawing is shown, not text
}

// A Ground sets a cell apart from its neighbours.
type Ground uint8

// The grounds. Lane combines with any other.
const (
	Odd    Ground = 1 << iota // every other cell
	Lane                      // in the column of a cursor that has no row
	Lined                     // lines do the job, so the page shows through
	Raised                    // a card
)

// A tileKey holds all that a tile's style depends on, in eight bytes, which
// makes the cache a fast map.
type tileKey struct {
	role, ink, fill, mark uint8
	ground                Ground
	cursor, art, symbol   bool
}

// Tile returns the style and the text to show for a tile.
func (t *Theme) Tile(tile *games.Tile, spot Spot) (Style, string) {
	glyph := t.glyph(tile, spot)
	if tile.Mark == games.Wrong && !t.Shaded() && len(glyph) == 1 && !spot.Art {
		glyph += "!" // where there are few colours or none, a mistake still shows
	}
	return t.style(tileKey{
		role: uint8(tile.Role), ink: uint8(tile.Ink), fill: uint8(tile.Fill), mark: uint8(tile.Mark),
		ground: spot.Ground, cursor: spot.Cursor, art: spot.Art, symbol: glyph != "" && glyph[0] > '~',
	}), glyph
}

func (t *Theme) glyph(tile *games.Tile, spot Spot) string {
	switch {
	case tile.Role <= games.Blank && tile.Text == "" && tile.Mark >= games.Related && !t.Colored() && spot.Ground&Lined == 0:
		return "." // an underline needs something to stand under
	case tile.Role == games.Blank && tile.Text == "", tile.Role == games.Void && tile.Text == "":
		return ""
	case t.name == Original && !t.ASCII && tile.Role == games.Hazard:
		return "☆"
	case tile.Text != "" && t.ASCII && !text.IsASCII(tile.Text):
		return cmp.Or(tile.ASCII, "?")
	case tile.Text != "" && !t.Colored() && strings.HasPrefix(tile.ASCII, tile.Text):
		return tile.ASCII // what it adds says what the colour would
	case tile.Text != "":
		return tile.Text
	case tile.Role == games.Solid || tile.Role == games.Wall:
		return t.solid(spot)
	case t.Shaded() && !spot.Cursor && tile.Mark < games.Related:
		return "" // the fill says it, and nothing covers the fill
	case t.ASCII && !t.Shaded() && tile.ASCII != "" && tile.Role != games.Covered:
		return tile.ASCII
	}
	return t.standIn(tile, spot)
}

// solid returns Full for a tile that is to be filled with that character.
func (t *Theme) solid(spot Spot) string {
	switch {
	case spot.Cursor && !t.ASCII:
		return "●"
	case spot.Cursor || !t.Colored():
		return t.Full
	}
	return ""
}

// standIn shows an empty tile where its fill cannot.
func (t *Theme) standIn(tile *games.Tile, spot Spot) string {
	switch {
	case tile.Role == games.Covered && t.ASCII:
		return "."
	case tile.Role == games.Covered && t.name == Original:
		return "■"
	case tile.Role == games.Covered:
		return "·"
	case tile.Fill == 0 && (t.Shaded() || spot.Ground&Lined != 0):
		return ""
	case tile.ASCII == "." && !t.ASCII:
		return "·"
	}
	return tile.ASCII
}

func (t *Theme) style(key tileKey) Style {
	style, ok := t.tiles[key]
	if !ok {
		style = attributes(key)
		if t.Colored() {
			style = t.colorTile(key)
		}
		t.tiles[key] = style
	}
	return style
}

// attributes tell everything where there is no colour.
func attributes(key tileKey) (style Style) {
	switch games.Mark(key.mark) {
	case games.Faint:
		style.Attr = Faint
	case games.Strong:
		style.Attr = Bold
	case games.Related:
		style.Attr = Underline
	case games.Target, games.Wrong:
		style.Attr = Bold | Underline
	}
	if games.Role(key.role) == games.Given || games.Role(key.role) == games.Hazard {
		style.Attr |= Bold
	}
	if key.cursor {
		style.Attr |= Reverse
	}
	return style
}

// alike is the squared distance below which two fills are easily confused.
const alike = 70 * 70

func (t *Theme) colorTile(key tileKey) Style {
	p := &t.palette
	ink, fill := t.roleShades(key)
	if inPalette(key.ink) {
		ink = p.inks[key.ink]
	}
	if inPalette(key.fill) {
		fill = p.fills[key.fill]
	}
	if key.ground&Lane != 0 && t.HasGrays() {
		fill = fill.toward(p.tones[Plain], 18)
	}
	contrast, attr := textContrast, Attr(0)
	if key.art || key.symbol {
		contrast = symbolContrast
	}
	switch games.Mark(key.mark) {
	case games.Faint:
		ink, contrast = p.tones[Dim].toward(fill, 35), symbolContrast
		if !t.HasGrays() {
			attr = Faint
		}
	case games.Strong:
		attr = Bold
	case games.Related:
		fill = fill.toward(p.related, 55)
	case games.Target:
		fill, attr = fill.toward(p.target, 80), Bold
	case games.Wrong:
		fill, attr = fill.toward(p.wrong, 85), Bold|Underline
	}
	if key.cursor {
		switch {
		case games.Mark(key.mark) >= games.Target && t.colors >= 256: // the mark outlasts the cursor
			fill = fill.toward(p.cursor, 40)
		case inPalette(key.fill) && distance(fill.rgb, p.cursor.rgb) < alike: // a yellow tile must not hide it
			fill = p.tones[Plain]
		default:
			fill = p.cursor
		}
		if key.ink == 0 {
			ink = black
		}
	}
	if games.Role(key.role) == games.Given || key.ground&Raised != 0 {
		attr |= Bold
	}
	return t.paint(ink, fill, contrast).With(attr)
}

func inPalette(color uint8) bool { return color != 0 && games.Color(color) <= games.Black }

func (t *Theme) roleShades(key tileKey) (ink, fill shade) {
	p := &t.palette
	turn := key.ground & Odd
	ink, page := p.tones[Plain], p.surfaces[Page]
	switch role := games.Role(key.role); {
	case role == games.Void, key.ground&Lined != 0 && role <= games.Given:
		return ink, page
	case role == games.Covered:
		return ink, p.covered[turn]
	case role == games.Solid:
		return page, p.solid
	case role == games.Wall:
		return p.wall.toward(page, 40), p.wall
	case role == games.Hazard:
		return p.onFill(p.hazard), p.hazard
	case key.ground&Raised != 0 && key.fill != 0:
		return p.onFill(p.fills[min(games.Color(key.fill), games.Black)]), page
	case key.ground&Raised != 0:
		return ink, p.open[1].toward(ink, 12)
	}
	return ink, p.open[turn]
}

// onFill picks the plainest ink for a fill.
func (p *palette) onFill(fill shade) shade {
	if contrastOf(white.at(1<<24), fill.at(1<<24)) >= textContrast {
		return white
	}
	return p.inks[games.Black]
}
