package referee

import (
	"maps"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
)

// A Command is one of the launcher's words.
type Command string

// The commands that a table carries out.
const (
	Undo     Command = "undo"
	Redo     Command = "redo"
	Retry    Command = "retry"
	New      Command = "new"
	Hint     Command = "hint" // again: the fuller hint, and on the screen then its moves
	Check    Command = "check"
	Odds     Command = "odds" // again, on the screen: no more odds
	Autoplay Command = "autoplay"
	Resign   Command = "resign"
)

// The commands that are the front end's to carry out.
const (
	Help  Command = "help"
	Share Command = "share"
	Back  Command = "back"
	Quit  Command = "quit"
)

// A Question waits for yes or no.
type Question struct {
	Text    games.Text
	Command Command // the one that raised it, if any

	// Cause and Instead are set for the offer of another round after a failed deal.
	Cause   error
	Instead games.Options

	yes, no func() error
}

func (t *Table) ask(question *Question) {
	t.Question, t.pilot = question, nil
	t.setClock()
}

// Answer answers the question.
func (t *Table) Answer(yes bool) error {
	question := t.Question
	if question == nil {
		return nil
	}
	t.Question = nil
	t.setClock()
	switch {
	case yes:
		return question.yes()
	case question.no != nil:
		return question.no()
	}
	return t.conclude(nil)
}

// Can reports whether a command makes sense in the round as it stands.
func (t *Table) Can(command Command) bool {
	if t.Round.IsMatch() && command != Share {
		return command == Resign && !t.over() || command == New && t.over()
	}
	switch r := t.Round; command {
	case Resign:
		return false
	case Undo:
		return r.CanUndo()
	case Retry:
		return r.CanRetry()
	case Hint, Check, Odds, Autoplay:
		return !t.over() && t.lacks(command) == nil
	case Share:
		return t.over()
	default:
		return true
	}
}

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

// Do carries out a command, or asks first.
func (t *Table) Do(command Command) error {
	r := t.Round
	switch {
	case t.closed:
		return errOver
	case slices.Contains([]Command{Help, Share, Back, Quit}, command):
	case r.IsMatch():
		return t.doInMatch(command)
	case command == Resign:
		return games.Errorf("only a match on a server can be resigned")
	case command == Undo:
		return t.rewind(Undo, r.CanUndo(), r.Undo)
	case command == Redo:
		return t.rewind(Redo, false, r.Redo)
	case command == Retry:
		return t.rewind(Retry, r.CanRetry(), r.Retry)
	case command == New:
		return t.again(nil)
	case command == Hint && t.Advice.fuller != nil:
		t.advise(*t.Advice.fuller)
	case command == Hint && len(t.Advice.Moves) > 0 && t.style == Screen:
		return t.playAll(t.Advice.Moves)
	case command == Hint:
		return t.help(Hint, func() { think(t, t.Round.Hint, t.adviseGently) })
	case command == Check:
		return t.help(Check, func() { think(t, t.Round.Check, t.advise) })
	case command == Odds && t.showOdds && t.style == Screen:
		t.showOdds, t.Odds = false, games.Odds{}
		return t.Cancel()
	case command == Odds:
		return t.help(Odds, t.workOutOdds)
	case command == Autoplay:
		return t.help(Autoplay, t.startAutoplay)
	}
	return nil
}

// withConsent runs do, once the player has agreed if it makes the round practice.
func (t *Table) withConsent(costs bool, command Command, do func() error) error {
	if !costs || t.style == Lines {
		return do()
	}
	text := games.Textf("This makes the round practice: no points and no record. Go on?")
	switch r := t.Round; {
	case t.over() || r.Record.Points > 0:
		text = games.Textf("The result stays on record, and what follows is practice: no points. Go on?")
	case r.Versus():
		text = games.Textf("This makes the round practice: it counts for neither player. Go on?")
	}
	t.ask(&Question{Text: text, Command: command, yes: do})
	return nil
}

func (t *Table) rewind(command Command, possible bool, step func() error) error {
	return t.withConsent(possible && t.Round.UndoCosts(), command, func() error {
		return t.change(func() error {
			if err := step(); err != nil {
				return err
			}
			t.Draft, t.target = "", nil
			t.hold()
			return nil
		})
	})
}

// hold has a real-time round wait for the next move. One that can still pay does
// not wait, since its board would be in view with the clock stopped.
func (t *Table) hold() { t.held = t.style == Screen && t.realTime() && t.Round.Record.Practice }

func (t *Table) help(command Command, give func()) error {
	if err := t.lacks(command); err != nil {
		return err
	}
	if t.over() {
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

// Nudges reports whether the advice is the first half of a hint.
func (a Advice) Nudges() bool { return a.fuller != nil }

func (t *Table) workOutOdds() {
	t.showOdds = true
	think(t, t.Round.Odds, func(odds games.Odds) {
		t.Odds, t.showOdds = odds, odds.Tile != nil
	})
}

// playAll plays the game's own moves for as long as the turn stays with a person.
func (t *Table) playAll(moves []string) error {
	for _, move := range moves {
		if t.closed || t.Round.Status().Phase != games.Playing || t.Round.ComputersTurn() {
			break
		}
		if err := t.Play(move); err != nil {
			return err
		}
		t.LastMove = move
	}
	return nil
}

// again replaces the round by a fresh one like it.
func (t *Table) again(changes games.Options) error {
	options := t.lobby.Preferences(t.Round.Game)
	maps.Copy(options, changes)
	r, err := t.lobby.Again(t.Round, options)
	if err != nil {
		return t.conclude(err)
	}
	if t.task != nil {
		t.task.cancel()
	}
	t.seat(r)
	return nil
}
