package play

import (
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/screen/board"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// Draw implements [ui.View].
func (v *View) Draw(f *ui.Frame) {
	t := v.table
	v.Marks, v.Advised, v.Odds = t.Advice.Marks, t.Advice.Moves, t.Odds
	if err := v.stage.Draw(f, t, v.scene()); err != nil {
		v.abort(err)
		return
	}
	// A real-time board must be in view as a whole.
	cramped := t.RealTime() && v.Layout.Scrolls && !t.Over()
	if cramped {
		v.Blur()
	}
	if t.Hidden() || cramped {
		v.hideBoard(f, cramped)
	}
	v.drawFlourish(f)
	if v.typing != nil {
		f.Footer(nil)
		v.typing.Draw(f, ui.Rect{X: 1, Y: f.H - 1, W: f.W - 2, H: 1}, ": ", theme.Bar)
		return
	}
	tips, last := v.tips()
	f.Footer(tips, last...)
}

func (v *View) scene() board.Scene {
	t, r, p := v.table, v.round, v.Printer
	sc := board.Scene{
		Title:  p.Word(v.game.Name),
		Detail: v.win.Join(p.Text(t.Label()), v.roundName()),
		Cursor: !t.Over(), Prompt: v.prompt(), Alone: t.Question != nil,
	}
	if toBeat := t.ToBeat(); toBeat.Value != "" && !t.Over() {
		sc.Figures = append(sc.Figures, ui.Figure{Label: p.Word(toBeat.Label), Value: toBeat.Value, Tone: theme.Good})
	}
	sc.Figures = append(sc.Figures, ui.Figure{Label: p.Word("Time"), Value: text.Clock(r.Elapsed())})
	if v.takesClicks() {
		sc.PressSpan, sc.PressKey = v.pressSpan, v.pressTile
	}
	sc.Messages = []ui.Line{v.message()}
	if v.ending != nil {
		sc.Card = &v.ending.Card
		if t.Question == nil {
			sc.Note, sc.More = v.ending.note, p.Sprintf("(%s shows all of it)", v.win.FirstKey(v.win.Keys.Of(keymap.Help)))
		}
	}
	sc.Messages = append(sc.Messages, v.win.TroubleLine())
	v.addCompany(&sc)
	return sc
}

// message returns the most pressing thing that there is to say.
func (v *View) message() ui.Line {
	t, p := v.table, v.Printer
	switch {
	case t.Question != nil:
		return ui.Line{Text: ui.Sentence(p.Text(t.Question.Text)), Tone: theme.Accent}
	case v.win.Notice.Text != "":
		return v.win.Notice
	case t.Busy() == referee.Dealing:
		return ui.Line{Text: p.Word("Dealing... Esc gives up."), Tone: theme.Dim}
	case t.Busy() == referee.Advising && t.Over():
		return ui.Line{Text: p.Word("Looking back over the round..."), Tone: theme.Dim}
	case t.Busy() == referee.Advising && !t.Piloting():
		return ui.Line{Text: p.Word("Thinking... Esc cancels."), Tone: theme.Dim}
	case t.Advice.Text.Format != "":
		return ui.Line{Text: p.Text(t.Advice.Text)}
	case t.Odds.Tile != nil:
		return ui.Line{Text: p.Text(t.Odds.Caption)}
	}
	return v.news
}

// prompt says what the round waits for, where that is not plain to see.
func (v *View) prompt() ui.Line {
	switch t := v.table; {
	case t.Waiting():
		return ui.Line{Text: v.Printer.Word("Make a move to start."), Tone: theme.Dim}
	case t.Busy() == referee.Replying:
		return ui.Line{Text: v.Printer.Text(t.Turn()), Tone: theme.Dim}
	}
	return ui.Line{Text: v.Printer.Text(v.table.Turn())}
}

func (v *View) roundName() string {
	p, record := v.Printer, v.round.Record
	level := v.game.Describe(p, v.round.Options)
	switch {
	case record.Opponent != "":
		return p.Sprintf("%s against %s", record.Player, record.Opponent)
	case record.Daily != "":
		return v.win.Join(p.Sprintf("daily %s", record.Daily), level)
	case v.table.Racing():
		return v.win.Join(p.Word("race"), level)
	}
	return v.win.Join(report.Title(p, record.Title), level)
}

// hideBoard covers the board of a round whose clock is stopped.
func (v *View) hideBoard(f *ui.Frame, cramped bool) {
	body := ui.Rect{Y: 1, W: f.W, H: f.H - 2}
	f.Fill(body, " ", f.Theme.UI(theme.Plain, theme.Page))
	f.Buttons = f.Buttons[:0]
	var message ui.Line
	switch grid := &v.Canvas.Grid; {
	case v.table.Question != nil:
		message = v.message()
	case cramped:
		message.Text = v.Printer.Sprintf("This board needs a window of %d columns and %d lines.", grid.Cols*v.Layout.W, grid.Rows*v.Layout.H+2+board.MessageLines)
	case v.typing != nil:
		message.Text = v.Printer.Word("The clock is stopped while you type.")
	default:
		message.Text = v.Printer.Word("The clock is stopped. Press space to go on.")
		f.AddButton(body, func() { v.table.Pause(false) })
	}
	lines := ui.WrapLines(f.W-6, message)
	inside := f.Box(body.Centered(min(text.Width(message.Text)+6, f.W), len(lines)+4), v.Printer.Word("Paused"), theme.Accent)
	for i, line := range lines {
		f.Center(inside, inside.Y+1+i, line.Text, f.Theme.UI(line.Tone, theme.Page))
	}
}
