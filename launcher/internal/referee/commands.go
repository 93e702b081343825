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
		return command == Resign && !t.Over() || command == New && t.Over()
	}
	switch r := t.Round; command {
	case Resign:
		return false
	case Undo:
		return r.CanUndo()
	case Retry:
		return r.CanRetry()
	case Hint, Check, Odds, Autoplay:
		return !t.Over() && t.lacks(command) == nil
	case Share:
		return t.Over()
	default:
		return true
	}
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

// Reopen carries out Undo or Retry on a round that has ended and left its table, if there is one.
func Reopen(ended *round.Round, command Command) error {
	switch {
	case ended == nil:
		return games.Errorf("no round has just ended")
	case ended.IsMatch():
		return errNotInMatch
	case command == Undo:
		return ended.Undo()
	}
	return ended.Retry()
}
