package play

import (
	"cmp"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// An ending is a result on show.
type ending struct {
	card
	result      *referee.Result
	since       time.Time
	flourishing bool
}

const flourishTime = 1400 * time.Millisecond

// noteResult makes the card when the round has ended, and drops it when play goes on.
func (v *View) noteResult() error {
	result := v.table.Result()
	if result == nil {
		v.ending = nil
	}
	if result == nil || v.ending != nil && v.ending.result == result {
		return nil
	}
	c, err := newCard(v.Printer, v.round.Position, v.round.Elapsed())
	c.add(v.Printer, v.round, result, v.table.Label())
	v.ending = &ending{card: c, result: result, since: time.Now(), flourishing: result.Won || result.Record}
	v.queued, v.heldKeys, v.Mode = nil, nil, ""
	return err
}

// nextFrame returns when the flourish needs drawing again, or zero. The ending may be nil.
func (e *ending) nextFrame() time.Time {
	if e == nil || !e.flourishing {
		return time.Time{}
	}
	return time.Now().Add(time.Second / 25)
}

// skipFlourish ends the flourish, if there is one. The ending may be nil.
func (e *ending) skipFlourish() {
	if e != nil {
		e.flourishing = false
	}
}

func (v *View) drawFlourish(f *ui.Frame) {
	if e := v.ending; e != nil && e.flourishing {
		progress := float64(time.Since(e.since)) / float64(flourishTime)
		e.flourishing = progress < 1
		if e.flourishing {
			v.Flourish(f, progress)
		}
	}
}

// resultKey reads the launcher's own keys, since the game has no more use for any.
func (v *View) resultKey(k ui.Key) bool {
	// A key meant for the board must not sweep the result away unseen.
	const reflex = 400 * time.Millisecond
	_, wasForTheBoard := v.keys.Control(k.Name, "")
	encore, daily := v.round.Status().Encore, v.ending.result.NextDaily
	switch action := v.win.Keys.Action(k.Name); {
	case wasForTheBoard && k.Place != "" && time.Since(v.ending.since) < reflex: // a click has no place
	case encore != "" && (k.Name == "enter" || action == keymap.Continue):
		v.move(encore)
	case daily != nil && (k.Name == "enter" || action == keymap.Daily):
		v.win.Pop()
		v.setup.Daily(daily)
	case k.Name == "enter":
		v.next()
	case v.win.Keys.Action(strings.ToUpper(k.Name)) == keymap.Share: // no cursor needs the small letter now
		v.share()
	case action != keymap.Pause && action != keymap.Type && v.perform(action):
	default:
		return k.Name == k.Place // any key may be meant to skip the flourish
	}
	return true
}

func (v *View) resultTips() []ui.Tip {
	win, word := v.win, v.Printer.Word
	action := func(action keymap.Action, help string) ui.Tip { return win.ActionTip(win.Keys, action, help) }
	again, daily := word("play again"), ""
	if v.setup.Next != nil {
		again = word("next puzzle")
	}
	if game := v.ending.result.NextDaily; game != nil {
		daily = v.Printer.Sprintf("next daily: %s", game.Title(win.Printer, game.ID))
	}
	var tips []ui.Tip
	switch encore := v.round.Status().Encore != ""; {
	case encore && daily != "":
		tips = []ui.Tip{win.KeyTip("enter", word("go on")), action(keymap.Daily, daily)}
	case encore:
		tips = []ui.Tip{win.KeyTip("enter", word("go on")), action(keymap.New, again)}
	default:
		tips = []ui.Tip{win.KeyTip("enter", cmp.Or(daily, again))}
	}
	tips = append(tips, action(keymap.Share, ""), action(keymap.Watch, ""), action(keymap.Retry, ""))
	if v.table.Can(referee.Undo) {
		tips = append(tips, action(keymap.Undo, ""))
	}
	return append(tips, action(keymap.Help, ""))
}

// next goes on to the collection's next puzzle, or else to a fresh round.
func (v *View) next() {
	if v.table.Racing() { // its standings are the view below
		v.win.Pop()
		return
	}
	left := v.round
	if v.setup.Next != nil {
		v.win.Pop()
		v.setup.Next()
	} else {
		v.proceed(v.table.Do(referee.New))
	}
	if !left.Record.Closed && left.Record.ID != 0 && !left.IsMatch() && v.win.Notice.Text == "" {
		v.win.Say(v.Printer.Sprintf("Round %d is kept: resume it from the scores.", left.Record.ID), theme.Dim)
	}
}

func (v *View) watch() {
	if !v.table.Over() {
		v.win.Fail(games.Errorf("a round can be watched once it is over"))
		return
	}
	playback, err := round.NewPlayback(v.round.Tape())
	if err != nil {
		v.win.Fail(games.Errorf("this round no longer replays: %v", err))
		return
	}
	v.win.Push(NewReplay(v.win, playback))
}

// share shows the lines for a friend and copies them. It reports false until there is a result.
func (v *View) share() bool {
	if !v.table.Can(referee.Share) {
		return false
	}
	lines, err := v.setup.Share(v.round)
	if err != nil {
		v.win.Fail(err)
		return true
	}
	page := &ui.Reading{Win: v.win, Title: ui.Sentence(v.Printer.Word("share"))}
	for _, line := range lines {
		page.Paragraph(line)
	}
	if v.win.Terminal.Copy(strings.Join(lines, "\n") + "\n") {
		page.Heading(v.Printer.Word("These lines are on the clipboard, if your terminal allows that."))
	} else {
		page.Heading(v.Printer.Word("Select these lines to copy them; most terminals want Shift held."))
	}
	v.win.Push(page)
	return true
}
