package board

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// drawSeams draws lines between the blocks of a grid that is not ruled. They
// take no room: they run in the gaps between cells, or else along their edges.
func (b *Board) drawSeams(f *ui.Frame) {
	l, grid, t := &b.Layout, &b.Canvas.Grid, f.Theme
	field, line := l.field(), t.UI(theme.Dim, theme.Page)
	inGaps := l.kind == spaced && l.H > 1 && t.HalfBlocks()
	if inGaps {
		field.W--
	}
	for row := l.Origin.Row; row < l.Origin.Row+l.Rows-1; row++ {
		if (row+1)%grid.BlockRows != 0 {
			continue
		}
		y := l.Place(games.Cell{Row: row}).Bottom() - 1
		for x := field.X; x < field.Right(); x++ {
			switch cell := f.At(x, y); {
			case inGaps && cell.Text == "▀":
				f.Set(x, y, "▀", theme.Style{Ink: cell.Style.Ink, Fill: line.Ink})
			case inGaps:
				f.Set(x, y, "▄", line)
			case cell.Text == " ":
				f.Set(x, y, " ", t.Seam(cell.Style).With(theme.Underline))
			case cell.Text != "":
				f.Set(x, y, cell.Text, cell.Style.With(theme.Underline))
			}
		}
	}
	edge := "▕"
	if t.ASCII {
		edge = "|"
	}
	for col := l.Origin.Col; col < l.Origin.Col+l.Cols-1; col++ {
		if (col+1)%grid.BlockCols != 0 {
			continue
		}
		x := l.Place(games.Cell{Col: col}).Right() - 1
		for y := field.Y; y < field.Bottom(); y++ {
			switch cell := f.At(x, y); {
			case inGaps && y == field.Bottom()-1:
				f.Set(x, y, "▀", line)
			case inGaps:
				f.Set(x, y, " ", theme.Style{Fill: line.Ink})
			case cell.Text == " " || cell.Text == t.Full:
				f.Set(x, y, edge, t.Seam(cell.Style))
			}
		}
	}
}
