// Package play shows a round and its replay. What happens in a round is the
// referee's to decide: this package turns input into calls, and state into a picture.
package play

import (
	"context"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/screen/board"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Setup says what surrounds a round. Each function opens a view.
type Setup struct {
	Settings func()
	Daily    func(*registry.Game)
	Next     func() // if set, the next puzzle of a collection

	// Share words a finished round for a friend.
	Share func(*round.Round) ([]string, error)
}

// A View is a round in play.
type View struct {
	stage
	table *referee.Table
	round *round.Round // the table's, when it was last looked at
	setup Setup

	queued    []func() // input that came during a deal
	typing    *ui.Field
	drag      drag
	cardPress cardPress
	heldKeys  []heldKey

	news      ui.Line // stands until the next key
	seeksHint bool    // the cursor is to go where the advice points
	ending    *ending
}

// Open shows a table on top of the present view.
func Open(win *ui.Window, table *referee.Table, setup Setup) *View {
	v := &View{stage: stage{win: win, game: table.Round.Game}, table: table, setup: setup} // Show loads the keys
	win.Push(v)
	v.proceed(nil)
	return v
}

// Round returns the round on show.
func (v *View) Round() *round.Round { return v.table.Round }

// Warn shows a warning about the puzzle, if there is one.
func (v *View) Warn(warning games.Text) {
	if warning.Format != "" {
		v.news = ui.Line{Text: ui.Sentence(v.Printer.Text(warning)), Tone: theme.Bad}
	}
}

// Show tells the table whether its board is covered.
func (v *View) Show(visible bool) {
	if visible {
		v.applySettings()
	}
	v.heldKeys = nil
	v.table.Cover(!visible)
	v.win.Terminal.ReportReleases(visible && v.repeatsKeys())
}

// Blur lets go of the keys, whose releases now go elsewhere.
func (v *View) Blur() {
	v.heldKeys = nil
	v.table.Blur()
}

// Close leaves the round.
func (v *View) Close() {
	v.table.Close()
	v.win.Terminal.ReportReleases(false)
}

// Due returns when the table, a held key or the flourish next needs a turn.
func (v *View) Due() time.Time {
	due := v.table.Deadline()
	for _, at := range []time.Time{v.nextRepeat(), v.ending.nextFrame()} {
		if !at.IsZero() && (due.IsZero() || at.Before(due)) {
			due = at
		}
	}
	return due
}

// Wake does what has come due.
func (v *View) Wake() {
	v.repeatHeldKeys()
	v.proceed(v.table.Wake())
}

// move plays a move of the player's.
func (v *View) move(text string) { v.proceed(v.table.Play(text)) }

// proceed follows up a call to the table: it shows the error and the news,
// leaves if the table has closed, and runs the task that is due.
func (v *View) proceed(err error) {
	t := v.table
	if t.Closed() {
		v.win.Dismiss(v)
		v.win.Crashed = round.Fatal(err)
	}
	if err != nil {
		v.win.Fail(err)
	}
	if t.Closed() {
		return
	}
	for _, news := range t.News() {
		v.news = ui.Line{Text: v.Printer.Text(news), Tone: theme.Dim}
	}
	if err := v.catchUp(); err != nil {
		v.abort(err)
		return
	}
	if task := t.NextTask(); task != nil {
		v.run(task)
	}
}

// abort leaves a round whose game has crashed.
func (v *View) abort(err error) {
	if !v.table.Closed() {
		err = v.table.Abort(err)
	}
	v.proceed(err)
}

// catchUp brings the cursor and the result in line with the table.
func (v *View) catchUp() error {
	t := v.table
	if v.round != t.Round {
		v.round, v.queued = t.Round, nil
		v.Board = board.Board{Printer: v.Printer, CursorKind: v.CursorKind, Hand: board.Hand{ByKeys: true}}
		if err := v.Settle(t); err != nil {
			return err
		}
	}
	v.follow(t.LastMove)
	t.LastMove = ""
	if v.seeksHint && t.Advice.Text.Format != "" {
		v.seeksHint = false
		v.pointAtHint()
		if at, found := hintCell(v.game.Info, t.Advice); found {
			v.MoveCursor(at)
		}
	}
	return v.noteResult()
}

func (v *View) run(task *referee.Task) {
	patience := ui.Moment
	if task.Kind == referee.Replying {
		patience = 0 // the player's own move is to be seen first
	}
	v.win.Go(patience, func(ctx context.Context) func() {
		task.Run(ctx)
		return func() {
			v.proceed(v.table.Finish(task))
			v.playQueued()
		}
	})
}

// queue keeps input until a deal is done.
func (v *View) queue(input func()) {
	const most = 4096 // a person types far less
	if len(v.queued) < most {
		v.queued = append(v.queued, input)
	}
}

func (v *View) playQueued() {
	t := v.table
	if t.Question != nil { // keys that were typed ahead are no answer
		v.queued = nil
	}
	for len(v.queued) > 0 && t.Busy() != referee.Dealing && !t.Closed() && v.win.Top() == v {
		next := v.queued[0]
		v.queued = v.queued[1:]
		if err := v.Settle(t); err != nil { // the board may have come with the deal
			v.abort(err)
			return
		}
		next()
	}
}
