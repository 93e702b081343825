package board

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// insetPart sizes an inset's cells by the board's, or so many sizes smaller.
// One with a title stands in a frame.
func (b *Board) insetPart(t *theme.Theme, inset games.Inset, limit shape, smaller int) part {
	shapes := shapesFor(inset.Grid.Look, t)
	for len(shapes) > 1 && (shapes[0].W > limit.W || shapes[0].H > limit.H) {
		shapes = shapes[1:]
	}
	l := Layout{shape: shapes[min(smaller, len(shapes)-1)], Rows: inset.Grid.Rows, Cols: inset.Grid.Cols}
	l.measure()
	size, title := l.outer, b.Printer.Word(inset.Title)
	if title != "" {
		size.W, size.H = max(size.W+4, text.Width(title)+4), size.H+2
	}
	return part{size, func(f *ui.Frame, area ui.Rect, sc Scene) {
		if title != "" {
			f.Box(area, title, theme.Plain)
		}
		l.outer = area.Centered(l.outer.W, l.outer.H)
		small := Board{Canvas: games.Canvas{Grid: inset.Grid}, Layout: l}
		small.drawCells(f)
		for i := 0; sc.PressKey != nil && i < l.Rows*l.Cols; i++ {
			at := games.Cell{Row: i / l.Cols, Col: i % l.Cols}
			if key := inset.Grid.Tile(at).Key; key != "" {
				f.AddButton(l.Place(at), func() { sc.PressKey(key) })
			}
		}
	}}
}
