package screen

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A stage lays out a game's canvas in the window, for play and replay alike.
type stage struct {
	a       *app
	game    *registry.Game
	printer i18n.Printer
	keys    keymap.Map

	hasCursor bool
	cursor    games.Cell
	origin    games.Cell // where the player has scrolled to; a resize alone does not move it
	pinned    bool       // the mouse placed the cursor, so the board must not move away under it
	mode      string
	marks     map[games.Cell]games.Mark
	odds      games.Odds

	canvas     games.Canvas // as last drawn
	layout     layout
	panelWidth int // the most so far, so that the board stays put
}

// A scene is what a view puts on the stage besides the board.
type scene struct {
	detail   string
	figures  []figure // after the game's counters
	messages []line
	alone    bool   // the game's own notice must not show beside the messages
	prompt   string // shows if there is nothing else to say
	card     *card
	reserved int // message lines that the view draws itself

	cursor bool
	press  func(games.Span) // for the panel's buttons
}

// messageLines is the room always kept for messages.
const messageLines = 2

func newStage(a *app, game *registry.Game) stage {
	s := stage{a: a, game: game}
	s.applySettings()
	return s
}

func (s *stage) applySettings() {
	s.printer, s.keys = s.a.Printer.For(s.game.Info), keymap.Load(s.a.Settings, s.game.Info)
	s.hasCursor = slices.ContainsFunc(s.keys.Controls, func(b keymap.Binding) bool {
		return strings.Contains(b.Move, "{row}") && slices.ContainsFunc(b.Bound, func(name string) bool { return !isMouseKey(name) })
	})
}

// survey has the game describe its picture, and calls use while a panic in the
// grid's functions is still caught.
func (s *stage) survey(position *round.Position, cursor bool, use func()) error {
	s.canvas = games.Canvas{Mode: s.mode}
	if at := s.cursor; cursor && s.hasCursor && s.layout.rows > 0 {
		s.canvas.Cursor = &at
	}
	return position.Draw(&s.canvas, func() {
		if grid := &s.canvas.Grid; grid.Rows < 1 || grid.Cols < 1 || grid.Tile == nil {
			*grid = games.Grid{}
		}
		use()
	})
}

// settle puts the cursor on the grid: in the middle, the first time there is one.
func (s *stage) settle(position *round.Position) error {
	return s.survey(position, false, func() {
		grid := &s.canvas.Grid
		if s.layout.rows == 0 {
			s.cursor, s.layout.rows = games.Cell{Row: (grid.Rows - 1) / 2, Col: (grid.Cols - 1) / 2}, grid.Rows
		}
		s.moveCursor(s.cursor)
	})
}

func (s *stage) moveCursor(to games.Cell) {
	grid := &s.canvas.Grid
	s.pinned = s.pinned && to == s.cursor
	s.cursor = games.Cell{Row: max(0, min(to.Row, grid.Rows-1)), Col: max(0, min(to.Col, grid.Cols-1))}
}

func (s *stage) draw(f *frame, position *round.Position, sc scene) error {
	if err := s.settle(position); err != nil {
		return err
	}
	return s.survey(position, sc.cursor, func() {
		s.drawBody(f, sc)
		var figures []figure
		if (s.layout.scrolls || !s.layout.numbered) && s.canvas.Cursor != nil {
			figures = append(figures, figure{label: s.printer.Word("At"), value: s.cursor.String()})
		}
		for _, counter := range s.canvas.Counters {
			figures = append(figures, figure{label: s.printer.Word(counter.Label), value: counter.Value})
		}
		f.header(s.printer.Word(s.game.Name), sc.detail, append(figures, sc.figures...)...)
	})
}

func (s *stage) drawBody(f *frame, sc scene) {
	const gap = 2
	floor := f.h - 1 - sc.reserved
	area := rect{0, 1, f.w, max(1, f.h-2-messageLines)}
	clues := s.measureClues()
	side, below := s.arrange(area, clues, gap)
	l := &s.layout

	messages := sc.messages
	showCard := sc.card != nil && l.rows > 0 && !l.scrolls && area.w-l.outer.w-gap >= cardWidth && sc.card.height() <= area.h
	if showCard {
		side, below = rect{w: min(max(cardWidth, area.w-l.outer.w-gap-2), cardWidth+4), h: sc.card.height()}, rect{}
	} else if sc.card != nil {
		messages = append(sc.card.lines(s.a), messages...)
	}
	l.outer = area.centered(l.outer.w, l.outer.h+below.h)
	l.outer.h -= below.h
	if side.w > 0 {
		// The board stays in the middle if it can, and else the pair does.
		if spare := area.w - l.outer.w - gap - side.w; l.outer.x >= spare {
			l.outer.x = spare / 2
		}
	}
	lines := wrapLines(f.w-2, messages...)
	own := wrapLines(f.w-2, line{s.printer.Text(s.canvas.Notice), theme.Accent}, line{s.overflow(clues), theme.Dim})
	if len(lines) > 0 {
		own = own[:max(0, min(len(own), messageLines-len(lines)))]
	}
	if !sc.alone {
		lines = append(lines, own...)
	}
	if len(lines) == 0 {
		lines = wrapLines(f.w-2, line{sc.prompt, theme.Dim})
	}
	// Long messages push the board up, and then cover its foot.
	l.outer.y = max(area.y, min(l.outer.y, floor-len(lines)-l.outer.h-below.h))

	if l.rows > 0 {
		focus := s.canvas.Grid.Focus
		if s.hasCursor {
			focus = s.cursor
		}
		l.follow(s.origin, focus, &s.canvas.Grid, s.pinned)
		s.drawCells(f)
		s.drawMargins(f)
	}
	side.x, side.y = l.outer.right()+gap, max(area.y, l.outer.y+(l.outer.h-side.h)/2)
	below.x, below.y = (f.w-below.w)/2, l.outer.bottom()+min(1, l.rows)
	switch {
	case showCard:
		sc.card.draw(f, side)
	case side.w > 0:
		s.drawPanel(f, side, sc.press)
	case below.w > 0:
		s.drawPanel(f, below, sc.press)
	}
	// In a tall window, messages stay near the board.
	f.messages(lines, min(floor, max(l.outer.bottom()+below.h, side.bottom())+1+max(len(lines), messageLines-1)))
}

// arrange fits the grid, and returns the panel's size if it goes beside or below.
func (s *stage) arrange(area rect, clues clueRoom, gap int) (side, below rect) {
	grid := &s.canvas.Grid
	for _, spans := range s.canvas.Panel {
		width := 0
		for _, span := range spans {
			width += text.Width(s.printer.Text(span.Text))
		}
		s.panelWidth = max(s.panelWidth, width)
	}
	panel := rect{w: s.panelWidth, h: len(s.canvas.Panel)}
	if grid.Rows == 0 {
		s.layout = layout{}
		return side, panel
	}
	within := func(w, h int) layout { return fit(grid, w, h, s.a.theme, clues, s.hasCursor) }
	if s.layout = within(area.w, area.h); panel.h == 0 {
		return side, below
	}
	beside, above := within(area.w-panel.w-gap, area.h), within(area.w, area.h-panel.h-1)
	switch {
	case !beside.scrolls && panel.h <= area.h && !above.betterThan(beside):
		s.layout, side = beside, panel
	case !above.scrolls && panel.w <= area.w:
		s.layout, below = above, rect{w: panel.w, h: panel.h + 1}
	}
	return side, below
}

func (s *stage) drawPanel(f *frame, area rect, press func(games.Span)) {
	for i, spans := range s.canvas.Panel {
		x := area.x
		for _, span := range spans {
			shown := s.printer.Text(span.Text)
			if f.theme.ASCII {
				shown = strings.Map(blockInASCII, shown)
			}
			end := f.write(x, area.y+i, shown, f.theme.Span(span))
			if span.Move != "" && press != nil {
				f.addButton(rect{x, area.y + i, end - x, 1}, func() { press(span) })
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
