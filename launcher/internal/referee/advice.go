package referee

import (
	"context"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
)

// Advice is what the game has said about the position: a hint, the mistakes so
// far, or the review of a losing move.
type Advice struct {
	Text  games.Text
	Moves []string
	Marks map[games.Cell]games.Mark

	fuller *games.Hint // the hint behind a nudge
}

// Nudges reports whether the advice is the first half of a hint.
func (a Advice) Nudges() bool { return a.fuller != nil }

// lacks says why the game cannot give some kind of help, or returns nil.
func (t *Table) lacks(help Command) error {
	switch r := t.Round; {
	case help == Hint && !r.CanHint():
		return round.ErrNoHints
	case help == Check && !round.Can[games.Checker](r.Position):
		return round.ErrNoCheck
	case help == Odds && !r.CanShowOdds():
		return round.ErrNoOdds
	case help == Autoplay && !r.CanAutoplay():
		return games.Errorf("this game cannot play itself")
	}
	return nil
}

func (t *Table) help(command Command, give func()) error {
	if err := t.lacks(command); err != nil {
		return err
	}
	if t.Over() {
		return errOver
	}
	if busy := t.Busy(); busy == Dealing || busy == Replying {
		return t.conclude(errNotYet)
	}
	return t.withConsent(t.Round.HelpCosts(), command, func() error {
		if err := t.change(t.Round.TakeHelp); err != nil {
			return err
		}
		if err := t.interrupt(); err != nil { // the odds may be under way again
			return t.Abort(err)
		}
		t.hold()
		give()
		return t.conclude(nil)
	})
}

func (t *Table) advise(hint games.Hint) {
	t.Advice = Advice{Text: hint.Reason, Moves: hint.Moves, Marks: hint.Marks}
}

func (t *Table) adviseGently(hint games.Hint) {
	if hint.Nudge == nil {
		t.advise(hint)
		return
	}
	t.Advice = Advice{Text: hint.Nudge.Reason, Marks: hint.Nudge.Marks, fuller: &hint}
}

func (t *Table) workOutOdds() {
	t.showOdds = true
	think(t, t.Round.Odds, func(odds games.Odds) {
		t.Odds, t.showOdds = odds, odds.Tile != nil
	})
}

// judge tells a player who practises a mistake whether they did better.
func (t *Table) judge() {
	t.judging = false
	if t.Over() { // the computer's reply has ended it, and the result has a review
		return
	}
	think(t, t.Round.ReviewLast, func(review games.Review) {
		t.Advice = Advice{Text: review.Reason, Marks: review.Marks}
		if review.Verdict == games.Sound && review.Reason.Format == "" {
			t.Advice.Text = games.Textf("That move was no mistake.")
		}
	})
}

// think runs one of the game's solvers, and hands on its answer unless it failed.
func think[T any](t *Table, solve func(context.Context) (T, error), use func(T)) {
	t.start(Advising, func(ctx context.Context) func() error {
		answer, err := solve(ctx)
		return func() error {
			if err != nil {
				t.showOdds = false
				t.StopAutoplay()
				return err
			}
			use(answer)
			return nil
		}
	})
}
