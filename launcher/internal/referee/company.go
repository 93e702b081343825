package referee

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/text"
)

var errNotInMatch = games.Errorf("a match has no help and no taking back; you can resign")

// Hear catches up with other people. Call it when the lobby's bell rings.
func (t *Table) Hear() error {
	r := t.Round
	if t.closed || !r.IsMatch() {
		return nil
	}
	if !t.rematching {
		return t.conclude(t.catchUp())
	}
	next, err := t.lobby.Answered(r.Record.SeenBy(t.lobby.Player).Opponent, r.Game.ID, r.Record.ID)
	if next != nil {
		t.seat(next)
	}
	return err
}

// catchUp takes in what was done at the other terminal.
func (t *Table) catchUp() error {
	r := t.Round
	later, err := t.lobby.Later(r)
	if later == nil {
		return err
	}
	if err := t.interrupt(); err != nil {
		return err
	}
	if mover := r.Status().Turn; t.style == Lines && r.AwaitsOther() && later.Depth() == r.Depth()+1 {
		t.tell(games.Textf("%s plays %s.", t.person(mover), later.Latest().Text))
	}
	r.CatchUp(later)
	t.Question, t.Advice, t.result = nil, Advice{}, nil
	if r.Record.Closed && !t.Over() {
		t.Close()
		return errOver
	}
	return nil
}

// giveWay drops what was just done here, since the other terminal was first.
func (t *Table) giveWay() error {
	dealing := t.Round.Record.Moves == 0 // both make the first deals, and make the same
	err := t.catchUp()
	if err == nil && !dealing && !t.Over() {
		return games.Errorf("the match had moved on meanwhile: try again")
	}
	return err
}

// doInMatch is [Table.Do] between two terminals.
func (t *Table) doInMatch(command Command) error {
	switch over := t.Over(); {
	case command == Resign && !over:
		resign := func() error { return t.change(t.Round.Resign) }
		if t.style == Lines {
			return resign()
		}
		t.ask(&Question{Text: games.Textf("Resign this match?"), Command: Resign, yes: resign})
		return nil
	case over && (command == New || command == Retry):
		return t.rematch()
	case over:
		return errOver
	}
	return errNotInMatch
}

func (t *Table) rematch() error {
	next, err := t.lobby.Rematch(t.Round.Record)
	switch {
	case next != nil:
		t.seat(next)
	case err == nil:
		t.rematching = true
		err = t.interrupt()
		t.Advice = Advice{} // the review has had its turn
		t.tell(games.Textf("You have asked %s for a rematch.", t.person(3-t.Round.Side)))
	}
	return err
}

// Racing reports whether the round is the player's part in a race.
func (t *Table) Racing() bool { return t.lobby.RaceOf(t.Round.Record) != nil }

// Field says how each player of the round's race stands, leader first, and which
// entry is this player's. It is empty outside a race.
func (t *Table) Field() (field []games.Text, own int) {
	const longestName = 10
	race := t.lobby.RaceOf(t.Round.Record)
	if race == nil {
		return nil, 0
	}
	for i, s := range t.lobby.Standings(race) {
		if s.Name == t.lobby.Player {
			own = i
		}
		entry := games.Textf("%s: %v", text.Truncate(s.Name, longestName), s.Progress)
		if s.Done && s.Place > 0 {
			entry = games.Textf("%d. %v", s.Place, entry)
		}
		field = append(field, entry)
	}
	return field, own
}

// Watchers returns how many people are watching the round.
func (t *Table) Watchers() int {
	if t.lobby.Guest == nil {
		return 0
	}
	return t.lobby.Guest.Watchers()
}
