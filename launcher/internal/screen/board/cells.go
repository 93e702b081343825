package board

import (
	"cmp"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// drawCells draws the tiles in view.
func (b *Board) drawCells(f *ui.Frame) {
	l := &b.Layout
	for row := l.Origin.Row; row < l.Origin.Row+l.Rows; row++ {
		for col := l.Origin.Col; col < l.Origin.Col+l.Cols; col++ {
			at := games.Cell{Row: row, Col: col}
			tile := b.tile(f.Theme, at)
			spot := theme.Spot{Ground: b.ground(at)}
			switch {
			case b.Canvas.Cursor == nil:
			case b.CursorKind == CellCursor:
				spot.Cursor = at == b.Cursor
			case l.labels == noLabels && !f.Theme.HasGrays(): // nothing else could show the column
				spot.Cursor = col == b.Cursor.Col
			case col == b.Cursor.Col:
				spot.Ground |= theme.Lane
			}
			area := l.Place(at)
			if b.Canvas.Grid.Look == games.Discs && f.Theme.HalfBlocks() {
				drawDisc(f, area, &tile, spot)
				continue
			}
			asText(f.Theme, &tile, area.W)
			drawCell(f, area, l.shape, &tile, spot)
		}
	}
	if l.kind == ruled {
		b.drawRules(f)
	} else if grid := &b.Canvas.Grid; grid.BlockRows > 0 && grid.BlockCols > 0 && l.kind != cards {
		b.drawSeams(f)
	}
}

func (b *Board) ground(at games.Cell) (ground theme.Ground) {
	grid := &b.Canvas.Grid
	switch {
	case b.Layout.kind == ruled:
		return theme.Lined
	case grid.Look == games.Cards:
		return theme.Raised
	case b.Layout.kind == touching && (at.Row+at.Col)%2 == 1:
		ground = theme.Odd
	}
	return ground
}

// tile returns a cell's tile under the odds and the marks of a hint.
func (b *Board) tile(t *theme.Theme, at games.Cell) games.Tile {
	tile := b.Canvas.Grid.Tile(at)
	if b.Odds.Tile != nil {
		if overlay, ok := b.Odds.Tile(at); ok {
			tile = overlay
			if text.Width(tile.Text) >= b.Layout.W && !t.ASCII { // it would run into the clue beside it
				tile.Text = strings.Map(raised, tile.Text)
			}
		}
	}
	if mark, ok := b.Marks[at]; ok && tile.Mark != games.Wrong { // a mistake is not painted over
		tile.Mark = mark
	}
	return tile
}

func drawCell(f *ui.Frame, area ui.Rect, s shape, tile *games.Tile, spot theme.Spot) {
	t := f.Theme
	textY := area.Y + (area.H-1)/2
	switch s.kind {
	case spaced:
		area.W, area.H = area.W-1, max(1, area.H-1)
	case cards:
		area = ui.Rect{X: area.X + 1, Y: area.Y + 1, W: area.W - 2, H: area.H - 2}
	}
	var art []string
	if len(tile.Art) > 0 && t.HalfBlocks() {
		art = largestArt(tile.Art, area)
	}
	spot.Art = art != nil
	style, glyph := t.Tile(tile, spot)
	switch {
	case glyph == t.Full:
		f.Fill(area, glyph, style)
	case glyph == "" && art == nil && tile.Notes == "" && t.Colored():
		f.Fill(area, " ", theme.Style{Fill: style.Fill}) // an ink that is not used would cost bytes
	default:
		f.Fill(area, " ", style.Without(theme.Underline))
	}
	if s.kind != touching {
		drawCellEdges(f, area, s, style)
	}
	switch {
	case art != nil:
		at := area.Centered(text.Width(art[0]), len(art))
		for i, line := range art {
			f.Write(at.X, at.Y+i, line, style)
		}
	case tile.Notes != "" && tile.Text == "" && strings.TrimSpace(tile.Notes) != "":
		drawNotes(f, area, *tile, spot)
	case glyph != "" || spot.Cursor:
		width := text.Width(glyph)
		if width > area.W {
			glyph, width = text.Truncate(glyph, area.W), area.W
		}
		f.Write(area.X+(area.W-width)/2, textY, glyph, style)
		if spot.Cursor && !t.Shaded() && area.W >= width+2 {
			f.Set(area.X, textY, "[", style)
			f.Set(area.Right()-1, textY, "]", style)
		}
	}
}

// drawCellEdges extends a cell's fill by half lines, which makes the gaps
// between rows as wide as those between columns.
func drawCellEdges(f *ui.Frame, inside ui.Rect, s shape, style theme.Style) {
	t := f.Theme
	half := theme.Style{Ink: style.Fill, Fill: t.UI(theme.Plain, theme.Page).Fill}
	above, below := ui.Rect{X: inside.X, Y: inside.Y - 1, W: inside.W, H: 1}, ui.Rect{X: inside.X, Y: inside.Bottom(), W: inside.W, H: 1}
	switch {
	case s.kind == cards && (!t.Colored() || half.Ink == half.Fill):
		f.Outline(ui.Rect{X: inside.X - 1, Y: above.Y, W: inside.W + 2, H: inside.H + 2}, t.UI(theme.Line, theme.Page))
	case s.kind == cards && t.HalfBlocks():
		f.Fill(above, "▄", half)
		f.Fill(below, "▀", half)
	case s.kind == spaced && s.H > 1 && t.HalfBlocks():
		f.Fill(below, "▀", half)
	}
}

func largestArt(drawings []string, area ui.Rect) []string {
	for i := len(drawings) - 1; i >= 0; i-- {
		first, _, _ := strings.Cut(drawings[i], "\n")
		if strings.Count(drawings[i], "\n") < area.H && text.Width(first) <= area.W {
			return strings.Split(drawings[i], "\n")
		}
	}
	return nil
}

// notesFit reports whether a cell of that size can show all the pencil marks.
func notesFit(notes string, area ui.Rect) bool {
	return len([]rune(strings.ReplaceAll(notes, " ", ""))) <= area.W*area.H
}

// drawNotes keeps each pencil mark in its place if there is room for all the
// places, and otherwise packs them.
func drawNotes(f *ui.Frame, area ui.Rect, tile games.Tile, spot theme.Spot) {
	t := f.Theme
	tile.Role, tile.Ink = games.Open, cmp.Or(tile.Ink, games.Gray)
	style, _ := t.Tile(&tile, spot)
	if !t.HasGrays() {
		style = style.With(theme.Faint)
	}
	notes := []rune(tile.Notes)
	if len(notes) > area.W*area.H {
		notes = []rune(strings.ReplaceAll(tile.Notes, " ", ""))
	}
	if !notesFit(tile.Notes, area) {
		notes = append(notes[:area.W*area.H-1], '+')
	}
	perLine, step := (len(notes)+area.H-1)/area.H, 1
	if area.H > 1 && 2*perLine-1 <= area.W {
		step = 2
	}
	left := area.X
	if area.H > 1 { // on one line, a lone mark must not look like an entry
		left += (area.W - (perLine-1)*step - 1) / 2
	}
	for i, note := range notes {
		if !t.ASCII && area.H < 3 {
			note = raised(note)
		}
		f.Write(left+i%perLine*step, area.Y+i/perLine, string(note), style)
	}
}

// raised returns a digit as a superscript, and any other character as it is.
func raised(char rune) rune {
	if '0' <= char && char <= '9' {
		return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[char-'0']
	}
	return char
}
