package board

import (
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// drawMargins draws what stands around the cells: numbers, clues and scroll bars.
func (b *Board) drawMargins(f *ui.Frame) {
	l, grid := &b.Layout, &b.Canvas.Grid
	field := l.field()
	if l.labels == bothLabels {
		b.drawRowLabels(f)
	}
	if l.labels != noLabels {
		b.drawColumnLabels(f)
	}
	if grid.RowClues != nil {
		b.drawRowClues(f)
	}
	if grid.ColClues != nil {
		b.drawColClues(f)
	}
	if l.Scrolls {
		f.Scrollbar(ui.Rect{X: l.outer.Right() - 1, Y: field.Y, W: 1, H: field.H}, l.Origin.Row, l.Rows, grid.Rows)
		f.Scrollbar(ui.Rect{X: field.X, Y: l.outer.Bottom() - 1, W: field.W, H: 1}, l.Origin.Col, l.Cols, grid.Cols)
	} else if l.margins == (margins{}) && l.kind == touching && !f.Theme.Shaded() && field.Y > 1 && !b.walled() {
		// With no ground to see, only a line shows where the board ends.
		f.Outline(ui.Rect{X: field.X - 1, Y: field.Y - 1, W: field.W + 2, H: field.H + 2}, f.Theme.UI(theme.Dim, theme.Page))
	}
}

func (b *Board) walled() bool {
	role := b.Canvas.Grid.Tile(games.Cell{}).Role
	return role == games.Wall || role == games.Void
}

// clueRoom is what the clues want: margins, and cells so wide that a column's
// clues do not touch the next one's.
type clueRoom struct {
	margins
	cellWidth int
}

func (b *Board) measureClues(t *theme.Theme) (room clueRoom) {
	grid := &b.Canvas.Grid
	if b.Odds.Tile != nil && t.ASCII {
		room.cellWidth = 3 // with no raised digits, only a gap keeps odds from the clue beside them
	}
	for row := 0; grid.RowClues != nil && row < grid.Rows; row++ {
		room.left = max(room.left, text.Width(b.clueText(grid.RowClues(row)))+1)
	}
	for col := 0; grid.ColClues != nil && col < grid.Cols; col++ {
		clues := grid.ColClues(col)
		room.top = max(room.top, len(clues))
		for _, clue := range clues {
			room.cellWidth = max(room.cellWidth, text.Width(b.Printer.Text(clue.Text))+1)
		}
	}
	return room
}

func (b *Board) clueText(clues []games.Span) string {
	words := make([]string, len(clues))
	for i, clue := range clues {
		words[i] = b.Printer.Text(clue.Text)
	}
	return strings.Join(words, " ")
}

// clueStyle stripes the lanes, so that the eye can follow one to its line.
func clueStyle(t *theme.Theme, clue, lane games.Span, index int) theme.Style {
	tile := games.Tile{Role: games.Void, Ink: clue.Ink, Fill: clue.Fill, Mark: clue.Mark}
	if clue.Mark == games.Faint && lane.Mark != 0 {
		tile.Ink, tile.Mark = games.Gray, lane.Mark
	}
	if index%2 == 0 {
		tile.Role = games.Open
	}
	style, _ := t.Tile(&tile, theme.Spot{})
	return style
}

// laneOf carries the mark of the cursor's line along its whole lane.
func laneOf(t *theme.Theme, clues []games.Span) games.Span {
	for _, clue := range clues {
		if clue.Mark == games.Related && t.Colored() {
			return games.Span{Mark: games.Related}
		}
	}
	return games.Span{}
}

func (b *Board) drawRowClues(f *ui.Frame) {
	l := &b.Layout
	for row := l.Origin.Row; row < l.Origin.Row+l.Rows; row++ {
		clues, y := b.Canvas.Grid.RowClues(row), l.Place(games.Cell{Row: row}).Y+l.textLine()
		lane := laneOf(f.Theme, clues)
		f.Fill(ui.Rect{X: l.outer.X, Y: y, W: l.left, H: 1}, " ", clueStyle(f.Theme, lane, lane, row))
		x := l.field().X
		for i := len(clues) - 1; i >= 0; i-- {
			word := b.Printer.Text(clues[i].Text)
			x -= text.Width(word) + 1
			if x < l.outer.X {
				f.Set(l.outer.X, y, f.Theme.Left, f.Theme.UI(theme.Accent, theme.Page))
				break
			}
			f.Write(x, y, word, clueStyle(f.Theme, clues[i], lane, row))
		}
	}
}

func (b *Board) drawColClues(f *ui.Frame) {
	l := &b.Layout
	for col := l.Origin.Col; col < l.Origin.Col+l.Cols; col++ {
		clues, area := b.Canvas.Grid.ColClues(col), l.Place(games.Cell{Col: col})
		if l.kind == spaced {
			area.W--
		}
		lane := laneOf(f.Theme, clues)
		f.Fill(ui.Rect{X: area.X, Y: l.outer.Y, W: area.W, H: l.top}, " ", clueStyle(f.Theme, lane, lane, col))
		for i, clue := range clues {
			if y := l.field().Y - len(clues) + i; y >= l.outer.Y {
				f.Center(area, y, b.Printer.Text(clue.Text), clueStyle(f.Theme, clue, lane, col))
			}
		}
		if len(clues) > l.top && l.top > 0 {
			f.Center(area, l.outer.Y, text.PadRight(f.Theme.Up, area.W), f.Theme.UI(theme.Accent, theme.Page))
		}
	}
}

// overflow words what the cursor's cell and lines have no room to show.
func (b *Board) overflow(t *theme.Theme, clues clueRoom) string {
	l, grid := &b.Layout, &b.Canvas.Grid
	if b.Canvas.Cursor == nil || grid.Rows == 0 {
		return ""
	}
	var parts []string
	if tile := grid.Tile(b.Cursor); tile.Text == "" && !notesFit(tile.Notes, l.Place(b.Cursor)) {
		parts = append(parts, b.Printer.Sprintf("Notes here: %s", strings.Join(strings.Split(strings.ReplaceAll(tile.Notes, " ", ""), ""), " ")))
	}
	if clues.left > l.left {
		parts = append(parts, b.Printer.Sprintf("Row %d: %s", b.Cursor.Row+1, b.clueText(grid.RowClues(b.Cursor.Row))))
	}
	if clues.top > l.top {
		parts = append(parts, b.Printer.Sprintf("Column %d: %s", b.Cursor.Col+1, b.clueText(grid.ColClues(b.Cursor.Col))))
	}
	return t.Join(parts...)
}
