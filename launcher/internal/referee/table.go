// Package referee holds the policy of play, for every front end: the launcher's
// words, what asks first and what costs the points, whose turn it is, what is
// unfinished, and whether the clock runs.
//
// A front end passes input to a [Table] and shows what the table holds. After each
// call it shows the error, leaves if the table is closed, tells the news and
// runs the next task. The table starts no goroutine and belongs to one.
package referee

import (
	"errors"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/round"
)

// A Style is how a front end deals with its player.
type Style int

// The styles.
const (
	// Screen takes single keys, which may slip, so whatever costs asks first.
	Screen Style = iota
	// Lines takes whole words, which may come from a script, so it says at the
	// start what costs and never asks. Real time passes one step a line.
	Lines
)

// A Table is where one round after another is played.
type Table struct {
	// Round is another after the command New, or an offer that was accepted.
	Round *round.Round

	Question *Question // waits for Answer
	Draft    string
	Advice   Advice
	Odds     games.Odds

	// LastMove is the latest move that did not come from Press. A front end may
	// take its cursor there, and then empty it.
	LastMove string

	lobby *lobby.Lobby
	style Style
	news  []games.Text
	told  games.Text // the label that the player knows of

	clock
	task     *Task
	pilot    *pilot
	showOdds bool
	judging  bool // the last move is to be reviewed
	redeals  int
	target   *games.Figure
	result   *Result
	begun    bool // the player has done something here
	closed   bool

	rematching bool // the other player has been asked
}

// Open puts a round on a table.
func Open(l *lobby.Lobby, r *round.Round, style Style) *Table {
	t := &Table{lobby: l, style: style}
	t.seat(r)
	return t
}

// seat puts a round on the table, in place of any other.
func (t *Table) seat(r *round.Round) {
	if t.Round != nil {
		t.lobby.Leave(t.Round)
	}
	*t = Table{Round: r, lobby: t.lobby, style: t.style, news: t.news, clock: clock{covered: t.covered}}
	// A real-time round that is resumed must not run off before its player is ready.
	t.paused = t.style == Screen && r.Record.ID != 0 && t.RealTime() && r.Status().Phase == games.Playing
	if r.Intro.Format != "" {
		t.tell(r.Intro)
		t.told = t.Label()
	}
	if r.Record.Late {
		t.tell(games.Textf("This daily's day is past: it counts for no streak and no standings."))
	}
	t.proceed()
}

// Close leaves the round, which is kept if it has a move. It may be called again.
func (t *Table) Close() {
	if t.closed {
		return
	}
	if t.task != nil {
		t.task.cancel()
	}
	t.closed, t.task, t.pilot, t.Question = true, nil, nil, nil
	t.lobby.Leave(t.Round)
	t.lobby.Show(nil, false)
}

// Closed reports whether play here is over, as it is once the round cannot go on.
func (t *Table) Closed() bool { return t.closed }

// Abort closes the table over an error that the round cannot survive, such as a
// crash while drawing, and returns it ready to show.
func (t *Table) Abort(err error) error {
	if !t.closed && !errors.Is(err, round.ErrTaken) {
		_ = t.Round.End() // so that it is not offered again; the first error is the one to tell
	}
	t.Close()
	return t.Round.Game.OwnError(err)
}

// News returns what the player has yet to be told.
func (t *Table) News() []games.Text {
	news := t.news
	t.news = nil
	return news
}

func (t *Table) tell(text games.Text) { t.news = append(t.news, text) }

// Draw is [round.Position.Draw] with what the table adds to the canvas.
func (t *Table) Draw(canvas *games.Canvas, use func()) error {
	canvas.Draft, canvas.Viewer = t.Draft, t.Round.Viewer()
	if err := t.Round.Draw(canvas, use); err != nil {
		return t.Abort(err)
	}
	return nil
}

// Over reports whether the round has ended.
func (t *Table) Over() bool { return t.Round.Status().Phase.Over() }

// RealTime reports whether time moves the game.
func (t *Table) RealTime() bool { return t.Round.Status().Tick > 0 }

// change makes a change to the round, once nothing else is reading it.
func (t *Table) change(do func() error) error {
	if t.closed {
		return errOver
	}
	t.begun = true
	err := t.interrupt()
	if err == nil {
		err = do()
	}
	if err == nil {
		t.Advice, t.Odds, t.result = Advice{}, games.Odds{}, nil
		t.showOdds = t.showOdds && t.style == Screen
	}
	return t.conclude(err)
}

// conclude deals with the error of a step, and prepares what the round needs next.
func (t *Table) conclude(err error) error {
	if errors.Is(err, round.ErrTaken) && t.Round.IsMatch() {
		err = t.giveWay()
	}
	if round.Fatal(err) {
		return t.Abort(err)
	}
	if !t.closed {
		t.proceed()
	}
	if refusal, ok := errors.AsType[*games.Error](err); ok && refusal.Quiet && t.style == Screen {
		return nil
	}
	return t.Round.Game.OwnError(err)
}

func (t *Table) proceed() {
	r := t.Round
	t.setClock()
	t.tellLabel()
	switch {
	case t.task != nil || t.Question != nil:
	case r.Status().Phase == games.Dealing:
		t.deal()
	case r.ComputersTurn():
		t.reply()
	case t.Over() && t.result == nil:
		t.finish()
	case t.judging:
		t.judge()
	case t.showOdds && t.Odds.Tile == nil:
		t.workOutOdds()
	}
}

var errOver = games.Errorf("the round is over")
