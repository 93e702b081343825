package board

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Scene is what a view shows besides the board.
type Scene struct {
	Title, Detail string
	Figures       []ui.Figure // after the game's counters
	Messages      []ui.Line
	Alone         bool    // the game's own notice must not show beside the messages
	Prompt        ui.Line // shows if there is room to spare
	Card          *Card
	Note, More    string // a closing note, and what follows it if it must be cut
	Reserved      int    // message lines that the view draws itself

	Cursor    bool
	PressSpan func(games.Span) // for the panel's buttons
	PressKey  func(key string) // for the insets' tiles
}

// MessageLines is the room always kept for messages.
const MessageLines = 2

// Draw fills the window but for its footer.
func (b *Board) Draw(f *ui.Frame, position Source, sc Scene) error {
	if b.CursorKind != NoCursor {
		if err := b.Settle(position); err != nil {
			return err
		}
	}
	return b.inspect(position, sc.Cursor, func() {
		b.drawBody(f, sc)
		f.Header(sc.Title, sc.Detail, append(b.counters(), sc.Figures...)...)
	})
}

// counters returns the game's figures, and where the cursor is if the labels do not say.
func (b *Board) counters() (figures []ui.Figure) {
	labelsHidden := b.Layout.Scrolls || b.Layout.labels != b.labels()
	if labelsHidden && b.Canvas.Cursor != nil {
		figures = append(figures, ui.Figure{Label: b.Printer.Word("At"), Value: b.Cursor.String()})
	}
	for _, counter := range b.Canvas.Counters {
		figures = append(figures, ui.Figure{Label: b.Printer.Word(counter.Label), Value: counter.Value})
	}
	return figures
}

func (b *Board) drawBody(f *ui.Frame, sc Scene) {
	floor := f.H - 1 - sc.Reserved
	area := ui.Rect{Y: 1, W: f.W, H: max(1, f.H-2-MessageLines)}
	clues := b.measureClues(f.Theme)
	plan := b.arrange(f.Theme, area, clues)
	if sc.Card != nil && !b.addResult(f.Theme, &plan, sc.Card, area, clues) {
		sc.Messages = append(sc.Card.lines(f.Theme), sc.Messages...)
	}
	plan.place(area)
	b.Layout = plan.centre
	lines := b.messages(f, sc, clues)
	if sc.Note != "" {
		lines = append(lines, fitNote(sc, f.W-2, floor-area.Y-plan.height()-len(lines))...)
	}
	// Long messages push the board up, and then cover its foot.
	if lift := plan.bottom() + len(lines) - floor; lift > 0 {
		area.Y, area.H = 1, max(plan.height(), area.H-2*lift)
		plan.place(area)
		b.Layout = plan.centre
	}
	b.drawCentre(f)
	b.occupied = b.occupied[:0]
	for _, part := range plan.parts() {
		part.draw(f, part.Rect, sc)
		b.occupied = append(b.occupied, part.Rect)
	}
	// In a tall window, messages stay near the board.
	above := min(floor, plan.bottom()+1+max(len(lines), MessageLines-1))
	f.Messages(lines, above)
	b.occupied = append(b.occupied, ui.Rect{Y: above - len(lines), W: f.W, H: len(lines)})
}

// fitNote wraps the closing note if there are lines to spare, and else cuts it to one.
func fitNote(sc Scene, width, spare int) []ui.Line {
	const most = 4
	if lines := ui.WrapLines(width, ui.Line{Text: sc.Note}); len(lines) <= max(1, min(spare, most)) {
		return lines
	}
	return []ui.Line{{Text: text.Truncate(sc.Note, width-text.Width(sc.More)-1) + " " + sc.More}}
}

// messages returns the view's lines, and then what the room allows of the game's.
func (b *Board) messages(f *ui.Frame, sc Scene, clues clueRoom) []ui.Line {
	lines := ui.WrapLines(f.W-2, sc.Messages...)
	if sc.Alone {
		return lines
	}
	notice := b.Printer.Text(b.Canvas.Notice)
	if slices.ContainsFunc(sc.Messages, func(said ui.Line) bool { return strings.EqualFold(said.Text, notice) }) {
		notice = "" // it warned of a move that has now been refused
	}
	own := ui.WrapLines(f.W-2,
		ui.Line{Text: notice, Tone: theme.Accent},
		ui.Line{Text: b.overflow(f.Theme, clues), Tone: theme.Dim})
	if len(lines) > 0 {
		own = own[:max(0, min(len(own), MessageLines-len(lines)))]
	}
	lines = append(lines, own...)
	if len(lines) < MessageLines-sc.Reserved {
		lines = append(lines, ui.WrapLines(f.W-2, sc.Prompt)...)
	}
	return lines
}
