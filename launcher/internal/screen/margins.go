package screen

import (
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// drawMargins draws what stands around the cells: numbers, clues and scroll bars.
func (s *stage) drawMargins(f *frame) {
	l, grid := &s.layout, &s.canvas.Grid
	field := l.field()
	if l.numbered {
		s.drawNumbers(f)
	}
	if grid.RowClues != nil {
		s.drawRowClues(f)
	}
	if grid.ColClues != nil {
		s.drawColClues(f)
	}
	if l.scrolls {
		f.scrollbar(rect{l.outer.right() - 1, field.y, 1, field.h}, l.origin.Row, l.rows, grid.Rows)
		f.scrollbar(rect{field.x, l.outer.bottom() - 1, field.w, 1}, l.origin.Col, l.cols, grid.Cols)
	} else if l.margins == (margins{}) && l.kind == touching && !f.theme.Shaded() && field.y > 1 && !s.walled() {
		// With no ground to see, only a line shows where the board ends.
		f.outline(rect{field.x - 1, field.y - 1, field.w + 2, field.h + 2}, f.theme.UI(theme.Dim, theme.Page))
	}
}

func (s *stage) walled() bool {
	role := s.canvas.Grid.Tile(games.Cell{}).Role
	return role == games.Wall || role == games.Void
}

func (s *stage) drawNumbers(f *frame) {
	l := &s.layout
	field, style := l.field(), f.theme.UI(theme.Dim, theme.Page)
	opposite := s.canvas.Grid.RowClues != nil || s.canvas.Grid.ColClues != nil
	for row := l.origin.Row; row < l.origin.Row+l.rows; row++ {
		number := strconv.Itoa(row + 1)
		x := field.x - 1 - len(number)
		if opposite {
			x = field.right() + 1
		}
		f.write(x, l.place(games.Cell{Row: row}).y+l.textLine(), number, style)
	}
	y := field.y - 1
	if opposite {
		y = field.bottom()
	}
	for col := l.origin.Col; col < l.origin.Col+l.cols; col++ {
		number, area := strconv.Itoa(col+1), l.place(games.Cell{Col: col})
		// Numbers that would touch are thinned out.
		every := 1
		if len(number) >= l.w {
			every = 2
		}
		if len(number) > 2 && every > 1 {
			every = 5
		}
		if x := area.x + max(0, (area.w-len(number))/2); (col+1)%every == 0 && x+len(number) <= l.outer.right() {
			f.write(x, y, number, style)
		}
	}
}

// clueRoom is what the clues want: margins, and cells so wide that a column's
// clues do not touch the next one's.
type clueRoom struct {
	margins
	cellWidth int
}

func (s *stage) measureClues() (room clueRoom) {
	grid := &s.canvas.Grid
	for row := 0; grid.RowClues != nil && row < grid.Rows; row++ {
		room.left = max(room.left, text.Width(s.clueText(grid.RowClues(row)))+1)
	}
	for col := 0; grid.ColClues != nil && col < grid.Cols; col++ {
		clues := grid.ColClues(col)
		room.top = max(room.top, len(clues))
		for _, clue := range clues {
			room.cellWidth = max(room.cellWidth, text.Width(s.printer.Text(clue.Text))+1)
		}
	}
	return room
}

func (s *stage) clueText(clues []games.Span) string {
	words := make([]string, len(clues))
	for i, clue := range clues {
		words[i] = s.printer.Text(clue.Text)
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

func (s *stage) drawRowClues(f *frame) {
	l := &s.layout
	for row := l.origin.Row; row < l.origin.Row+l.rows; row++ {
		clues, y := s.canvas.Grid.RowClues(row), l.place(games.Cell{Row: row}).y+l.textLine()
		lane := laneOf(f.theme, clues)
		f.fill(rect{l.outer.x, y, l.left, 1}, " ", clueStyle(f.theme, lane, lane, row))
		x := l.field().x
		for i := len(clues) - 1; i >= 0; i-- {
			word := s.printer.Text(clues[i].Text)
			if x -= text.Width(word) + 1; x < l.outer.x {
				f.set(l.outer.x, y, f.theme.Left, f.theme.UI(theme.Accent, theme.Page))
				break
			}
			f.write(x, y, word, clueStyle(f.theme, clues[i], lane, row))
		}
	}
}

func (s *stage) drawColClues(f *frame) {
	l := &s.layout
	for col := l.origin.Col; col < l.origin.Col+l.cols; col++ {
		clues, area := s.canvas.Grid.ColClues(col), l.place(games.Cell{Col: col})
		if l.kind == spaced {
			area.w--
		}
		lane := laneOf(f.theme, clues)
		f.fill(rect{area.x, l.outer.y, area.w, l.top}, " ", clueStyle(f.theme, lane, lane, col))
		for i, clue := range clues {
			if y := l.field().y - len(clues) + i; y >= l.outer.y {
				f.center(area, y, s.printer.Text(clue.Text), clueStyle(f.theme, clue, lane, col))
			}
		}
		if len(clues) > l.top && l.top > 0 {
			f.center(area, l.outer.y, text.PadRight(f.theme.Up, area.w), f.theme.UI(theme.Accent, theme.Page))
		}
	}
}

// overflow words what the cursor's cell and lines have no room to show.
func (s *stage) overflow(clues clueRoom) string {
	l, grid := &s.layout, &s.canvas.Grid
	if s.canvas.Cursor == nil || grid.Rows == 0 {
		return ""
	}
	var parts []string
	if tile := grid.Tile(s.cursor); tile.Text == "" && !notesFit(tile.Notes, l.place(s.cursor)) {
		parts = append(parts, s.printer.Sprintf("Notes here: %s", strings.Join(strings.Split(strings.ReplaceAll(tile.Notes, " ", ""), ""), " ")))
	}
	if clues.left > l.left {
		parts = append(parts, s.printer.Sprintf("Row %d: %s", s.cursor.Row+1, s.clueText(grid.RowClues(s.cursor.Row))))
	}
	if clues.top > l.top {
		parts = append(parts, s.printer.Sprintf("Column %d: %s", s.cursor.Col+1, s.clueText(grid.ColClues(s.cursor.Col))))
	}
	return s.a.join(parts...)
}
