package screen

import (
	"cmp"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// drawCells draws the tiles in view.
func (s *stage) drawCells(f *frame) {
	l := &s.layout
	for row := l.origin.Row; row < l.origin.Row+l.rows; row++ {
		for col := l.origin.Col; col < l.origin.Col+l.cols; col++ {
			at := games.Cell{Row: row, Col: col}
			tile := s.tile(at)
			spot := theme.Spot{Cursor: s.canvas.Cursor != nil && at == s.cursor, Ground: s.ground(at)}
			f.drawCell(l.place(at), l.shape, &tile, spot)
		}
	}
	if l.kind == ruled {
		s.drawRules(f)
	}
}

func (s *stage) ground(at games.Cell) (ground theme.Ground) {
	grid := &s.canvas.Grid
	switch {
	case s.layout.kind == ruled:
		return theme.Lined
	case grid.Look == games.Cards:
		return theme.Raised
	case s.layout.kind == touching && (at.Row+at.Col)%2 == 1:
		ground = theme.Odd
	}
	if grid.BlockRows > 0 && grid.BlockCols > 0 && (at.Row/grid.BlockRows+at.Col/grid.BlockCols)%2 == 1 {
		ground |= theme.OddBlock
	}
	return ground
}

// tile returns a cell's tile under the odds and the marks of a hint.
func (s *stage) tile(at games.Cell) games.Tile {
	tile := s.canvas.Grid.Tile(at)
	if s.odds.Tile != nil {
		if overlay, ok := s.odds.Tile(at); ok {
			tile = overlay
		}
	}
	if mark, ok := s.marks[at]; ok && tile.Mark != games.Wrong { // a mistake is not painted over
		tile.Mark = mark
	}
	return tile
}

func (f *frame) drawCell(area rect, s shape, tile *games.Tile, spot theme.Spot) {
	t := f.theme
	textY := area.y + (area.h-1)/2
	switch s.kind {
	case spaced:
		area.w, area.h = area.w-1, max(1, area.h-1)
	case cards:
		area = rect{area.x + 1, area.y + 1, area.w - 2, area.h - 2}
	}
	var art []string
	if len(tile.Art) > 0 && t.HalfBlocks() {
		art = largestArt(tile.Art, area)
	}
	spot.Art = art != nil
	style, glyph := t.Tile(tile, spot)
	switch {
	case glyph == t.Full:
		f.fill(area, glyph, style)
	case glyph == "" && art == nil && tile.Notes == "" && t.Colored():
		f.fill(area, " ", theme.Style{Fill: style.Fill}) // an ink that is not used would cost bytes
	default:
		f.fill(area, " ", style.Without(theme.Underline))
	}
	if s.kind != touching {
		f.drawCellEdges(area, s, style)
	}
	switch {
	case art != nil:
		at := area.centered(text.Width(art[0]), len(art))
		for i, line := range art {
			f.write(at.x, at.y+i, line, style)
		}
	case tile.Notes != "" && tile.Text == "" && strings.TrimSpace(tile.Notes) != "":
		f.drawNotes(area, *tile, spot)
	case glyph != "" || spot.Cursor:
		width := text.Width(glyph)
		if width > area.w {
			glyph, width = text.Truncate(glyph, area.w), area.w
		}
		f.write(area.x+(area.w-width)/2, textY, glyph, style)
		if spot.Cursor && !t.Shaded() && area.w >= width+2 {
			f.set(area.x, textY, "[", style)
			f.set(area.right()-1, textY, "]", style)
		}
	}
}

// drawCellEdges extends a cell's fill by half lines, which makes the gaps
// between rows as wide as those between columns.
func (f *frame) drawCellEdges(inside rect, s shape, style theme.Style) {
	t := f.theme
	half := theme.Style{Ink: style.Fill, Fill: t.UI(theme.Plain, theme.Page).Fill}
	above, below := rect{inside.x, inside.y - 1, inside.w, 1}, rect{inside.x, inside.bottom(), inside.w, 1}
	switch {
	case s.kind == cards && (!t.Colored() || half.Ink == half.Fill):
		f.outline(rect{inside.x - 1, above.y, inside.w + 2, inside.h + 2}, t.UI(theme.Line, theme.Page))
	case s.kind == cards && t.HalfBlocks():
		f.fill(above, "▄", half)
		f.fill(below, "▀", half)
	case s.kind == spaced && s.h > 1 && t.HalfBlocks():
		f.fill(below, "▀", half)
	}
}

func largestArt(drawings []string, area rect) []string {
	for i := len(drawings) - 1; i >= 0; i-- {
		first, _, _ := strings.Cut(drawings[i], "\n")
		if strings.Count(drawings[i], "\n") < area.h && text.Width(first) <= area.w {
			return strings.Split(drawings[i], "\n")
		}
	}
	return nil
}

// notesFit reports whether a cell of that size can show all the pencil marks.
func notesFit(notes string, area rect) bool {
	return len([]rune(strings.ReplaceAll(notes, " ", ""))) <= area.w*area.h
}

// drawNotes keeps each pencil mark in its place if there is room for all the
// places, and otherwise packs them.
func (f *frame) drawNotes(area rect, tile games.Tile, spot theme.Spot) {
	t := f.theme
	tile.Role, tile.Ink = games.Open, cmp.Or(tile.Ink, games.Gray)
	style, _ := t.Tile(&tile, spot)
	if !t.HasGrays() {
		style = style.With(theme.Faint)
	}
	notes := []rune(tile.Notes)
	if len(notes) > area.w*area.h {
		notes = []rune(strings.ReplaceAll(tile.Notes, " ", ""))
	}
	if !notesFit(tile.Notes, area) {
		notes = append(notes[:area.w*area.h-1], '+')
	}
	perLine, step := (len(notes)+area.h-1)/area.h, 1
	if area.h > 1 && 2*perLine-1 <= area.w {
		step = 2
	}
	left := area.x
	if area.h > 1 { // on one line, a lone mark must not look like an entry
		left += (area.w - (perLine-1)*step - 1) / 2
	}
	for i, note := range notes {
		if '0' <= note && note <= '9' && !t.ASCII && area.h < 3 {
			note = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[note-'0']
		}
		f.write(left+i%perLine*step, area.y+i/perLine, string(note), style)
	}
}
