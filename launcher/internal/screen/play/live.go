package play

import (
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/screen/board"
	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Live view shows another player's round as they play it.
type Live struct {
	stage
	live *lobby.Live
	seed uint64 // of the round on the stage
}

// NewLive watches until the player leaves or turns watching off.
func NewLive(win *ui.Window, live *lobby.Live) *Live {
	return &Live{stage: stage{win: win}, live: live}
}

// Close stops the watching.
func (v *Live) Close() { v.live.Close() }

// Hear catches up with the player.
func (v *Live) Hear() { v.leaveIf(v.live.Look()) }

func (v *Live) leaveIf(err error) {
	if err != nil {
		v.win.Dismiss(v)
		v.win.Fail(err)
	}
}

// Due returns when the clock shows its next second.
func (v *Live) Due() time.Time {
	if elapsed, running := v.live.Elapsed(); running {
		return time.Now().Add(time.Second - elapsed%time.Second)
	}
	return time.Time{}
}

// Wake leaves it to Draw.
func (v *Live) Wake() {}

// Key implements [ui.View].
func (v *Live) Key(k ui.Key) {
	if k.Name == ui.KeyEscape || v.win.Keys.Action(k.Name) == keymap.Back {
		v.win.Pop()
	}
}

// Point scrolls.
func (v *Live) Point(p ui.Pointer) {
	if p.Gesture == term.Wheeled {
		v.Scroll(p.DX, p.DY)
	}
}

// Draw implements [ui.View].
func (v *Live) Draw(f *ui.Frame) {
	win := v.win
	if v.live.Position == nil {
		f.Header(win.Printer.Sprintf("Watching %s", v.live.Name), "")
		f.Center(f.Rect, f.H/2, win.Printer.Text(v.live.Instead), f.Theme.UI(theme.Dim, theme.Page))
	} else {
		v.leaveIf(v.drawRound(f))
	}
	f.Footer(nil, win.ActionTip(win.Keys, keymap.Back, ""))
}

func (v *Live) drawRound(f *ui.Frame) error {
	win, live, position := v.win, v.live, v.live.Position
	if v.game != position.Game || v.seed != live.Record.Seed {
		v.stage, v.seed = newStage(win, position.Game), live.Record.Seed
	}
	if err := v.Settle(live); err != nil {
		return err
	}
	latest, over := position.Latest(), position.Status().Phase.Over()
	v.follow(latest.Text)
	elapsed, _ := live.Elapsed()
	sc := board.Scene{
		Title:    v.Printer.Word(v.game.Name),
		Detail:   win.Join(win.Printer.Sprintf("Watching %s", live.Name), live.Detail()),
		Figures:  []ui.Figure{{Label: v.Printer.Word("Time"), Value: text.Clock(elapsed)}},
		Messages: []ui.Line{win.Notice, {Text: v.Printer.Text(live.Seats())}},
		Cursor:   !over && latest.Text != "" && latest.By != games.ByChance,
	}
	if over {
		result, err := newCard(v.Printer, position, elapsed)
		if err != nil {
			return err
		}
		sc.Card = &result.Card
	}
	return v.stage.Draw(f, live, sc)
}
