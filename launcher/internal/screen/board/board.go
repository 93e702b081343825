// Package board lays out a game's canvas in the window. It knows no round.
package board

import (
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Source is a position that can be drawn. It calls use while a panic in the
// game is still caught, since the canvas's functions belong to the game.
type Source interface {
	Draw(canvas *games.Canvas, use func()) error
}

// A Board lays out a game's canvas in the window, for play and replay alike.
type Board struct {
	Printer i18n.Printer

	HasCursor bool
	Cursor    games.Cell
	Origin    games.Cell // where the player has scrolled to; a resize alone does not move it
	Pinned    bool       // the mouse placed the cursor, so the board must not move away under it
	Mode      string
	Marks     map[games.Cell]games.Mark
	Odds      games.Odds

	Canvas     games.Canvas // as last drawn
	Layout     Layout
	panelWidth int // the most so far, so that the board stays put
}

// A Scene is what a view puts on the Board besides the board.
type Scene struct {
	Title, Detail string
	Figures       []ui.Figure // after the game's counters
	Messages      []ui.Line
	Alone         bool   // the game's own notice must not show beside the messages
	Prompt        string // shows if there is nothing else to say
	Card          *Card
	Reserved      int // message lines that the view draws itself

	Cursor bool
	Press  func(games.Span) // for the panel's buttons
}

// MessageLines is the room always kept for messages.
const MessageLines = 2

// Inspect has the game describe its picture, and calls use while a panic in the
// grid's functions is still caught.
func (b *Board) Inspect(position Source, cursor bool, use func()) error {
	b.Canvas = games.Canvas{Mode: b.Mode}
	if at := b.Cursor; cursor && b.HasCursor && b.Layout.Rows > 0 {
		b.Canvas.Cursor = &at
	}
	return position.Draw(&b.Canvas, func() {
		if grid := &b.Canvas.Grid; grid.Rows < 1 || grid.Cols < 1 || grid.Tile == nil {
			*grid = games.Grid{}
		}
		use()
	})
}

// Settle puts the cursor on the grid: in the middle, the first time there is one.
func (b *Board) Settle(position Source) error {
	return b.Inspect(position, false, func() {
		grid := &b.Canvas.Grid
		if b.Layout.Rows == 0 {
			b.Cursor, b.Layout.Rows = games.Cell{Row: (grid.Rows - 1) / 2, Col: (grid.Cols - 1) / 2}, grid.Rows
		}
		b.MoveCursor(b.Cursor)
	})
}

func (b *Board) MoveCursor(to games.Cell) {
	grid := &b.Canvas.Grid
	b.Pinned = b.Pinned && to == b.Cursor
	b.Cursor = games.Cell{Row: max(0, min(to.Row, grid.Rows-1)), Col: max(0, min(to.Col, grid.Cols-1))}
}

func (b *Board) Draw(f *ui.Frame, position Source, sc Scene) error {
	if err := b.Settle(position); err != nil {
		return err
	}
	return b.Inspect(position, sc.Cursor, func() {
		b.drawBody(f, sc)
		var figures []ui.Figure
		if (b.Layout.Scrolls || !b.Layout.Numbered) && b.Canvas.Cursor != nil {
			figures = append(figures, ui.Figure{Label: b.Printer.Word("At"), Value: b.Cursor.String()})
		}
		for _, counter := range b.Canvas.Counters {
			figures = append(figures, ui.Figure{Label: b.Printer.Word(counter.Label), Value: counter.Value})
		}
		f.Header(sc.Title, sc.Detail, append(figures, sc.Figures...)...)
	})
}

func (b *Board) drawBody(f *ui.Frame, sc Scene) {
	const gap = 2
	floor := f.H - 1 - sc.Reserved
	area := ui.Rect{X: 0, Y: 1, W: f.W, H: max(1, f.H-2-MessageLines)}
	clues := b.measureClues()
	side, below := b.arrange(f.Theme, area, clues, gap)
	l := &b.Layout

	messages := sc.Messages
	showCard := sc.Card != nil && l.Rows > 0 && !l.Scrolls && area.W-l.outer.W-gap >= cardWidth && sc.Card.height() <= area.H
	if showCard {
		side, below = ui.Rect{W: min(max(cardWidth, area.W-l.outer.W-gap-2), cardWidth+4), H: sc.Card.height()}, ui.Rect{}
	} else if sc.Card != nil {
		messages = append(sc.Card.lines(f.Theme), messages...)
	}
	l.outer = area.Centered(l.outer.W, l.outer.H+below.H)
	l.outer.H -= below.H
	if side.W > 0 {
		// The board stays in the middle if it can, and else the pair does.
		if spare := area.W - l.outer.W - gap - side.W; l.outer.X >= spare {
			l.outer.X = spare / 2
		}
	}
	lines := ui.WrapLines(f.W-2, messages...)
	own := ui.WrapLines(f.W-2, ui.Line{Text: b.Printer.Text(b.Canvas.Notice), Tone: theme.Accent}, ui.Line{Text: b.overflow(f.Theme, clues), Tone: theme.Dim})
	if len(lines) > 0 {
		own = own[:max(0, min(len(own), MessageLines-len(lines)))]
	}
	if !sc.Alone {
		lines = append(lines, own...)
	}
	if len(lines) == 0 {
		lines = ui.WrapLines(f.W-2, ui.Line{Text: sc.Prompt, Tone: theme.Dim})
	}
	// Long messages push the board up, and then cover its foot.
	l.outer.Y = max(area.Y, min(l.outer.Y, floor-len(lines)-l.outer.H-below.H))

	if l.Rows > 0 {
		focus := b.Canvas.Grid.Focus
		if b.HasCursor {
			focus = b.Cursor
		}
		l.follow(b.Origin, focus, &b.Canvas.Grid, b.Pinned)
		b.drawCells(f)
		b.drawMargins(f)
	}
	side.X, side.Y = l.outer.Right()+gap, max(area.Y, l.outer.Y+(l.outer.H-side.H)/2)
	below.X, below.Y = (f.W-below.W)/2, l.outer.Bottom()+min(1, l.Rows)
	switch {
	case showCard:
		sc.Card.Draw(f, side)
	case side.W > 0:
		b.drawPanel(f, side, sc.Press)
	case below.W > 0:
		b.drawPanel(f, below, sc.Press)
	}
	// In a tall window, messages stay near the board.
	f.Messages(lines, min(floor, max(l.outer.Bottom()+below.H, side.Bottom())+1+max(len(lines), MessageLines-1)))
}

// arrange fits the grid, and returns the panel's size if it goes beside or below.
func (b *Board) arrange(t *theme.Theme, area ui.Rect, clues clueRoom, gap int) (side, below ui.Rect) {
	grid := &b.Canvas.Grid
	for _, spans := range b.Canvas.Panel {
		width := 0
		for _, span := range spans {
			width += text.Width(b.Printer.Text(span.Text))
		}
		b.panelWidth = max(b.panelWidth, width)
	}
	panel := ui.Rect{W: b.panelWidth, H: len(b.Canvas.Panel)}
	if grid.Rows == 0 {
		b.Layout = Layout{}
		return side, panel
	}
	within := func(w, h int) Layout { return fit(grid, w, h, t, clues, b.HasCursor) }
	if b.Layout = within(area.W, area.H); panel.H == 0 {
		return side, below
	}
	beside, above := within(area.W-panel.W-gap, area.H), within(area.W, area.H-panel.H-1)
	switch {
	case !beside.Scrolls && panel.H <= area.H && !above.betterThan(beside):
		b.Layout, side = beside, panel
	case !above.Scrolls && panel.W <= area.W:
		b.Layout, below = above, ui.Rect{W: panel.W, H: panel.H + 1}
	}
	return side, below
}

func (b *Board) drawPanel(f *ui.Frame, area ui.Rect, press func(games.Span)) {
	for i, spans := range b.Canvas.Panel {
		x := area.X
		for _, span := range spans {
			shown := b.Printer.Text(span.Text)
			if f.Theme.ASCII {
				shown = strings.Map(blockInASCII, shown)
			}
			end := f.Write(x, area.Y+i, shown, f.Theme.Span(span))
			if span.Move != "" && press != nil {
				f.AddButton(ui.Rect{X: x, Y: area.Y + i, W: end - x, H: 1}, func() { press(span) })
			}
			x = end
		}
	}
}

// blockInASCII keeps a panel's drawing, such as the next piece, in shape.
func blockInASCII(char rune) rune {
	if '▀' <= char && char <= '▟' {
		return '#'
	}
	return char
}

// Scroll moves the view by the wheel, and keeps the cursor inside it.
func (b *Board) Scroll(dx, dy int) {
	const cellsPerNotch = 3
	l, grid := &b.Layout, &b.Canvas.Grid
	if l.Rows == grid.Rows && dx == 0 {
		dx, dy = dy, 0 // a board that is only too wide
	}
	along := func(first, by, shown, total, at int) (int, int) {
		first = max(0, min(first+by*cellsPerNotch, total-shown))
		return first, max(first, min(at, first+shown-1))
	}
	b.Origin.Row, b.Cursor.Row = along(l.Origin.Row, dy, l.Rows, grid.Rows, b.Cursor.Row)
	b.Origin.Col, b.Cursor.Col = along(l.Origin.Col, dx, l.Cols, grid.Cols, b.Cursor.Col)
	b.Pinned = true
}

// Preview draws a position alone in the area, if it fits.
func Preview(f *ui.Frame, area ui.Rect, p i18n.Printer, position Source) error {
	b := Board{Printer: p}
	return b.Inspect(position, false, func() {
		l, grid := &b.Layout, &b.Canvas.Grid
		*l = fit(grid, area.W-2, area.H, f.Theme, b.measureClues(), false)
		if !l.Scrolls && grid.Rows > 0 {
			l.outer = area.Centered(l.outer.W, l.outer.H)
			b.drawCells(f)
			b.drawMargins(f)
		}
	})
}
