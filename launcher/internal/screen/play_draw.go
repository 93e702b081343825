package screen

import (
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

func (v *playView) draw(f *frame) {
	sc := v.scene()
	if err := v.stage.draw(f, v.round.Position, sc); err != nil {
		v.abort(err)
		return
	}
	// A real-time board must be in view as a whole.
	cramped := v.realTime() && v.layout.scrolls && !v.over()
	if cramped {
		v.blur()
	}
	if v.paused || cramped {
		v.drawPause(f, cramped)
	}
	if v.typing != nil {
		f.footer(nil)
		v.typing.draw(f, rect{1, f.h - 1, f.w - 2, 1}, ": ", theme.Bar)
		return
	}
	tips, help, back := v.tips()
	f.footer(tips, help, back)
}

func (v *playView) scene() scene {
	r := v.round
	sc := scene{
		detail:  v.a.join(v.title(), v.game.Describe(v.printer, r.Options)),
		figures: []figure{{label: v.printer.Word("Time"), value: text.Clock(r.Elapsed())}},
		card:    v.result, cursor: !v.over(), press: v.pressSpan,
	}
	if r.Record.Practice {
		sc.detail = v.a.join(v.printer.Word("practice"), sc.detail)
	}
	switch {
	case v.question != nil:
		sc.messages, sc.alone = []line{{v.question.text, theme.Accent}}, true
	case v.a.notice.text != "":
		sc.messages = []line{v.a.notice}
	case v.dealing != nil:
		sc.messages = []line{{v.printer.Word("Dealing... Esc gives up."), theme.Dim}}
	case v.thinking != nil && v.pilot == nil:
		sc.messages = []line{{v.printer.Word("Thinking... Esc cancels."), theme.Dim}}
	case v.advice.text != "":
		sc.messages = []line{v.advice}
	case v.odds.Tile != nil:
		sc.messages = []line{{v.printer.Text(v.odds.Caption), theme.Plain}}
	case v.realTime() && !r.Running() && !v.over() && v.pilot == nil:
		sc.prompt = v.printer.Word("Make a move to start.")
	}
	if v.result != nil && v.result.note != "" && v.question == nil {
		sc.messages = append(sc.messages, line{v.shortNote(), theme.Plain})
	}
	sc.messages = append(sc.messages, v.a.trouble())
	return sc
}

func (v *playView) title() string {
	if date := v.round.Record.Daily; date != "" {
		return v.printer.Sprintf("daily %s", date)
	}
	return v.round.Record.Title
}

func (v *playView) drawPause(f *frame, cramped bool) {
	body := rect{0, 1, f.w, f.h - 2}
	f.fill(body, " ", f.theme.UI(theme.Plain, theme.Page))
	f.buttons = f.buttons[:0]
	message := v.printer.Word("The clock is stopped. Press space to go on.")
	if cramped {
		message = v.printer.Sprintf("This board needs a window of %d columns and %d lines.", v.canvas.Grid.Cols*v.layout.w, v.canvas.Grid.Rows*v.layout.h+2+messageLines)
	} else {
		f.addButton(body, func() { v.pause(false) })
	}
	lines := wrapLines(f.w-6, line{message, theme.Plain})
	inside := f.box(body.centered(text.Width(lines[0].text)+6, len(lines)+4), v.printer.Word("Paused"), theme.Accent)
	for i, l := range lines {
		f.center(inside, inside.y+1+i, l.text, f.theme.UI(l.tone, theme.Page))
	}
}
