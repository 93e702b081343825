package referee

import "github.com/arcade/arcade/games"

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

// Turn says who is to move in a game with seats, or is empty.
func (t *Table) Turn() games.Text {
	r := t.Round
	seat := r.SeatName(r.Status().Turn)
	switch {
	case r.Seat() == 0 || r.Status().Phase != games.Playing:
		return games.Text{}
	case r.ComputersTurn():
		return games.Textf("The computer (%v) is thinking...", seat)
	case r.AwaitsOther():
		return games.Textf("Waiting for %s (%v)", t.person(r.Status().Turn), seat)
	case r.Versus() && !r.IsMatch():
		return games.Textf("%s (%v) to move", t.person(r.Status().Turn), seat)
	}
	return games.Textf("Your move (%v)", seat)
}

// person returns who has a seat in a round between people.
func (t *Table) person(seat int) string {
	if seat == t.Round.Seat() {
		return t.Round.Record.Player
	}
	return t.Round.Record.Opponent
}

// Terms says what would make the round practice, for a front end that never asks.
// It is empty if nothing would.
func (t *Table) Terms() games.Text {
	r := t.Round
	helps := t.Can(Hint) || t.Can(Check) || t.Can(Odds)
	switch {
	case r.Record.Practice || r.Versus() || t.realTime():
	case helps && r.UndoCosts():
		return games.Textf("A hint or an undo costs the points of this round.")
	case helps:
		return games.Textf("A hint costs the points of this round.")
	case r.UndoCosts():
		return games.Textf("An undo costs the points of this round.")
	}
	return games.Text{}
}
