package referee

import (
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
)

// Label says why the round pays nothing, in a word or two, or is empty.
func (t *Table) Label() games.Text {
	switch {
	case t.Round.IsRepeat():
		return games.Textf("repeat")
	case t.Round.Record.Practice:
		return games.Textf("practice")
	}
	return games.Text{}
}

func (t *Table) tellLabel() {
	label, r := t.Label(), t.Round
	if label.Format == t.told.Format {
		return
	}
	t.told = label
	switch {
	case label.Format == "":
	case !t.lobby.Host.May.Trusted && r.Chosen && r.Record.Moves == 0 && !t.begun && r.Record.Daily == "" && !t.Racing():
		t.tell(games.Textf("In this arcade a puzzle that you choose is practice: no points and no record."))
	case r.IsRepeat():
		t.tell(games.Textf("You know this puzzle already: it pays no more points, but you can beat your best."))
	case r.Record.Moves == 0 && !r.Helped() && !t.begun:
		t.tell(games.Textf("You know this puzzle already, so this round is practice: no points and no record."))
	case t.begun:
		t.tell(games.Textf("This round is now practice: no points and no record."))
	default:
		t.tell(games.Textf("This round is practice: no points and no record."))
	}
}

// Terms says what would make the round practice, for a front end that never asks.
// It is empty if nothing would.
func (t *Table) Terms() games.Text {
	r := t.Round
	helps := t.Can(Hint) || t.Can(Check) || t.Can(Odds)
	switch {
	case r.Record.Practice || r.Versus() || t.RealTime():
	case helps && r.UndoCosts():
		return games.Textf("A hint or an undo costs the points of this round.")
	case helps:
		return games.Textf("A hint costs the points of this round.")
	case r.UndoCosts():
		return games.Textf("An undo costs the points of this round.")
	}
	return games.Text{}
}

// withConsent runs do, once the player has agreed if it makes the round practice.
func (t *Table) withConsent(costs bool, command Command, do func() error) error {
	if !costs || t.style == Lines {
		return do()
	}
	text := games.Textf("This makes the round practice: no points and no record. Go on?")
	switch r := t.Round; {
	case t.Over() || r.Record.Points > 0:
		text = games.Textf("The result stays on record, and what follows is practice: no points. Go on?")
	case r.Versus():
		text = games.Textf("This makes the round practice: it counts for neither player. Go on?")
	}
	t.ask(&Question{Text: text, Command: command, yes: do})
	return nil
}

// payForStep makes a real-time round practice when it is played line by line. The
// move may end the round, so that comes first; but a refused move costs nothing.
func (t *Table) payForStep(move string) error {
	r := t.Round
	if t.style != Lines || !t.RealTime() || !r.HelpCosts() {
		return nil
	}
	trial, err := round.Load(r.Game, r.Options, r.Tape().Moves)
	if err != nil {
		return err
	}
	if err := trial.Apply(games.Move{Text: move, At: r.Elapsed().Truncate(time.Millisecond)}); err != nil {
		return err
	}
	return r.TakeHelp()
}

// Costs says in full what the round pays for and what makes it practice, for the help.
func (t *Table) Costs() []games.Text {
	r := t.Round
	if r.Versus() {
		return []games.Text{games.Textf("A game between people pays no points. It counts as a win, a draw or a loss between you.")}
	}
	pays, undo := games.Textf("Only the first attempt at a puzzle pays."), games.Textf("Undo and retry make the round practice, as they show what was hidden.")
	switch {
	case !r.Hides():
		pays, undo = games.Textf("The first win of a puzzle pays."), games.Textf("Undo and retry are free.")
	case !r.Game.Hidden:
		undo = games.Textf("Undo and retry make the round practice, as they show the computer's reply.")
	}
	switch {
	case r.CanShowOdds():
		return []games.Text{pays, games.Textf("A hint or the odds makes the round practice: no points and no record."), undo}
	case r.CanHint():
		return []games.Text{pays, games.Textf("A hint makes the round practice: no points and no record."), undo}
	}
	return []games.Text{pays, undo}
}
