package play

import (
	"github.com/arcade/arcade/launcher/internal/screen/board"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

func (v *View) Draw(f *ui.Frame) {
	sc := v.scene()
	if err := v.stage.Draw(f, v.round.Position, sc); err != nil {
		v.abort(err)
		return
	}
	// A real-time board must be in view as a whole.
	cramped := v.realTime() && v.Layout.Scrolls && !v.over()
	if cramped {
		v.Blur()
	}
	if v.paused || cramped {
		v.drawPause(f, cramped)
	}
	if v.typing != nil {
		f.Footer(nil)
		v.typing.Draw(f, ui.Rect{X: 1, Y: f.H - 1, W: f.W - 2, H: 1}, ": ", theme.Bar)
		return
	}
	tips, help, back := v.tips()
	f.Footer(tips, help, back)
}

func (v *View) scene() board.Scene {
	r := v.round
	sc := board.Scene{
		Title:   v.Printer.Word(v.game.Name),
		Detail:  v.win.Join(v.title(), v.game.Describe(v.Printer, r.Options)),
		Figures: []ui.Figure{{Label: v.Printer.Word("Time"), Value: text.Clock(r.Elapsed())}},
		Cursor:  !v.over(), PressSpan: v.pressSpan,
	}
	if v.result != nil {
		sc.Card = &v.result.Card
	}
	if r.Record.Practice {
		sc.Detail = v.win.Join(v.Printer.Word("practice"), sc.Detail)
	}
	switch {
	case v.question != nil:
		sc.Messages, sc.Alone = []ui.Line{{Text: v.question.text, Tone: theme.Accent}}, true
	case v.win.Notice.Text != "":
		sc.Messages = []ui.Line{v.win.Notice}
	case v.dealing != nil:
		sc.Messages = []ui.Line{{Text: v.Printer.Word("Dealing... Esc gives up."), Tone: theme.Dim}}
	case v.thinking != nil && v.pilot == nil:
		sc.Messages = []ui.Line{{Text: v.Printer.Word("Thinking... Esc cancels."), Tone: theme.Dim}}
	case v.advice.Text != "":
		sc.Messages = []ui.Line{v.advice}
	case v.Odds.Tile != nil:
		sc.Messages = []ui.Line{{Text: v.Printer.Text(v.Odds.Caption), Tone: theme.Plain}}
	case v.realTime() && !r.Running() && !v.over() && v.pilot == nil:
		sc.Prompt = ui.Line{Text: v.Printer.Word("Make a move to start."), Tone: theme.Dim}
	}
	if v.result != nil && v.result.note != "" && v.question == nil {
		sc.Messages = append(sc.Messages, ui.Line{Text: v.shortNote(), Tone: theme.Plain})
	}
	sc.Messages = append(sc.Messages, v.win.TroubleLine())
	return sc
}

func (v *View) title() string {
	if date := v.round.Record.Daily; date != "" {
		return v.Printer.Sprintf("daily %s", date)
	}
	return v.round.Record.Title
}

func (v *View) drawPause(f *ui.Frame, cramped bool) {
	body := ui.Rect{X: 0, Y: 1, W: f.W, H: f.H - 2}
	f.Fill(body, " ", f.Theme.UI(theme.Plain, theme.Page))
	f.Buttons = f.Buttons[:0]
	message := v.Printer.Word("The clock is stopped. Press space to go on.")
	if cramped {
		message = v.Printer.Sprintf("This board needs a window of %d columns and %d lines.", v.Canvas.Grid.Cols*v.Layout.W, v.Canvas.Grid.Rows*v.Layout.H+2+board.MessageLines)
	} else {
		f.AddButton(body, func() { v.pause(false) })
	}
	lines := ui.WrapLines(f.W-6, ui.Line{Text: message, Tone: theme.Plain})
	inside := f.Box(body.Centered(text.Width(lines[0].Text)+6, len(lines)+4), v.Printer.Word("Paused"), theme.Accent)
	for i, l := range lines {
		f.Center(inside, inside.Y+1+i, l.Text, f.Theme.UI(l.Tone, theme.Page))
	}
}
