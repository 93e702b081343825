package screen

import (
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// finish shows the result, and has the game judge the move that lost.
func (v *playView) finish() {
	if v.result != nil {
		return
	}
	r, word := v.round, v.printer.Word
	result, err := newCard(v.printer, r.Position, r.Elapsed())
	if err != nil {
		v.abort(err)
		return
	}
	points := figure{label: word("Points"), value: "+" + strconv.Itoa(r.Record.Points)}
	if r.Record.Points > 0 {
		points.tone = theme.Good
	}
	result.main = append(result.main, points, figure{label: word("Total"), value: strconv.Itoa(v.a.Total(r)), tone: theme.Accent})
	if r.Record.Practice {
		result.remark = line{word("practice"), theme.Dim}
	} else if v.a.SetRecord(r) {
		result.remark = line{word("New record!"), theme.Accent}
	}
	v.result, v.endedAt, v.pilot, v.showOdds, v.queued, v.mode = result, time.Now(), nil, false, nil, ""
	if r.Status().Phase == games.Lost && r.CanReview() {
		think(v, r.ReviewLast, func(review games.Review) {
			v.advice, v.marks = line{v.printer.Text(review.Reason), theme.Plain}, review.Marks
		})
	}
}

// shortNote cuts a long closing note to two lines; the help shows all of it.
func (v *playView) shortNote() string {
	lines := text.Wrap(v.result.note, v.a.frame.w-2)
	if len(lines) <= messageLines {
		return v.result.note
	}
	more := v.printer.Sprintf("(%s shows all of it)", v.a.firstKey(v.a.keys.Of(keymap.Help)))
	return text.Truncate(v.result.note, v.a.frame.w-2) + " " + more
}

func (v *playView) resultKey(k key) {
	// A key meant for the board must not sweep the result away unseen.
	const reflex = 400 * time.Millisecond
	_, wasForTheBoard := v.keys.Control(k.name, "")
	encore := v.round.Status().Encore
	switch action := v.a.keys.Action(k.name); {
	case wasForTheBoard && time.Since(v.endedAt) < reflex:
	case encore != "" && (k.name == "enter" || action == keymap.Continue):
		v.move(encore)
	case k.name == "enter":
		v.next()
	case action != keymap.Pause && action != keymap.Type:
		v.perform(action) // the game's keys have no more use, so the launcher has all of its own
	}
}

func (v *playView) resultTips() []tip {
	a := v.a
	action := func(action keymap.Action, help string) tip { return a.actionTip(a.keys, action, help) }
	again := v.printer.Word("play again")
	if v.source != nil && len(v.source.Puzzles) > 1 {
		again = v.printer.Word("next puzzle")
	}
	tips := []tip{a.keyTip("enter", again)}
	if v.round.Status().Encore != "" {
		tips = []tip{a.keyTip("enter", v.printer.Word("go on")), action(keymap.New, again)}
	}
	tips = append(tips, action(keymap.Watch, ""), action(keymap.Retry, v.printer.Word("retry this board")))
	if v.round.CanUndo() {
		tips = append(tips, action(keymap.Undo, ""))
	}
	return append(tips, action(keymap.Help, ""))
}

// next goes on to the file's next unsolved puzzle, or else to a fresh round.
func (v *playView) next() {
	v.round.Shelve()
	if !v.round.Record.Closed && v.round.Record.ID != 0 {
		v.a.say(v.printer.Sprintf("Round %d is kept: resume it from the scores.", v.round.Record.ID), theme.Dim)
	}
	if v.source == nil || len(v.source.Puzzles) == 1 {
		v.again(nil)
		return
	}
	v.a.pop()
	v.source.playNext()
}

func (v *playView) watch() {
	if !v.over() {
		v.a.fail(games.Errorf("a round can be watched once it is over"))
		return
	}
	v.a.watch(v.round.Tape())
}
