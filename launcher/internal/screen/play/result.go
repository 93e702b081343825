package play

import (
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/screen/board"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// finish shows the result, and has the game judge the move that lost.
func (v *View) finish() {
	if v.result != nil {
		return
	}
	r, word := v.round, v.Printer.Word
	result, err := newCard(v.Printer, r.Position, r.Elapsed())
	if err != nil {
		v.abort(err)
		return
	}
	points := ui.Figure{Label: word("Points"), Value: "+" + strconv.Itoa(r.Record.Points)}
	if r.Record.Points > 0 {
		points.Tone = theme.Good
	}
	result.Main = append(result.Main, points, ui.Figure{Label: word("Total"), Value: strconv.Itoa(v.setup.Lobby.Total(r)), Tone: theme.Accent})
	if r.Record.Practice {
		result.Remarks = append(result.Remarks, ui.Line{Text: word("practice"), Tone: theme.Dim})
	} else if v.setup.Lobby.SetRecord(r) {
		result.Remarks = append(result.Remarks, ui.Line{Text: word("New record!"), Tone: theme.Accent})
	}
	v.result, v.endedAt, v.pilot, v.showOdds, v.queued, v.Mode = result, time.Now(), nil, false, nil, ""
	if r.Status().Phase == games.Lost && r.CanReview() {
		think(v, r.ReviewLast, func(review games.Review) {
			v.advice, v.Marks = ui.Line{Text: v.Printer.Text(review.Reason), Tone: theme.Plain}, review.Marks
		})
	}
}

// shortNote cuts a long closing note to two lines; the help shows all of it.
func (v *View) shortNote() string {
	lines := text.Wrap(v.result.note, v.win.Frame.W-2)
	if len(lines) <= board.MessageLines {
		return v.result.note
	}
	more := v.Printer.Sprintf("(%s shows all of it)", v.win.FirstKey(v.win.Keys.Of(keymap.Help)))
	return text.Truncate(v.result.note, v.win.Frame.W-2) + " " + more
}

func (v *View) resultKey(k ui.Key) {
	// A key meant for the board must not sweep the result away unseen.
	const reflex = 400 * time.Millisecond
	_, wasForTheBoard := v.keys.Control(k.Name, "")
	encore := v.round.Status().Encore
	switch action := v.win.Keys.Action(k.Name); {
	case wasForTheBoard && time.Since(v.endedAt) < reflex:
	case encore != "" && (k.Name == "enter" || action == keymap.Continue):
		v.move(encore)
	case k.Name == "enter":
		v.next()
	case action != keymap.Pause && action != keymap.Type:
		v.perform(action) // the game's keys have no more use, so the launcher has all of its own
	}
}

func (v *View) resultTips() []ui.Tip {
	win := v.win
	action := func(action keymap.Action, help string) ui.Tip { return win.ActionTip(win.Keys, action, help) }
	again := v.Printer.Word("play again")
	if v.setup.Next != nil {
		again = v.Printer.Word("next puzzle")
	}
	tips := []ui.Tip{win.KeyTip("enter", again)}
	if v.round.Status().Encore != "" {
		tips = []ui.Tip{win.KeyTip("enter", v.Printer.Word("go on")), action(keymap.New, again)}
	}
	tips = append(tips, action(keymap.Watch, ""), action(keymap.Retry, v.Printer.Word("retry this board")))
	if v.round.CanUndo() {
		tips = append(tips, action(keymap.Undo, ""))
	}
	return append(tips, action(keymap.Help, ""))
}

// next goes on to the file's next unsolved puzzle, or else to a fresh round.
func (v *View) next() {
	v.round.Shelve()
	if !v.round.Record.Closed && v.round.Record.ID != 0 {
		v.win.Say(v.Printer.Sprintf("Round %d is kept: resume it from the scores.", v.round.Record.ID), theme.Dim)
	}
	if v.setup.Next == nil {
		v.again(nil)
		return
	}
	v.win.Pop()
	v.setup.Next()
}

func (v *View) watch() {
	if !v.over() {
		v.win.Fail(games.Errorf("a round can be watched once it is over"))
		return
	}
	Watch(v.win, v.round.Tape())
}
