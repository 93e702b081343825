package plain

import (
	"errors"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
)

func (t *table) prompt() string {
	if len(t.partial) > 0 {
		return t.p.Sprintf("Next number, after %.24s:", strings.Join(t.partial, " "))
	}
	return t.p.Word("Move:")
}

// obey acts on one line, or on its first move if it holds numbers for several.
func (t *table) obey(words []string) error {
	switch {
	case len(words) == 0 && t.r.Status().Tick > 0:
		return t.move("")
	case len(words) == 0:
		return nil
	case !slices.ContainsFunc(words, func(word string) bool { return !isNumber(word) }):
		return t.takeNumbers(words)
	}
	t.dropPartial()
	if handled, err := t.command(words[0], words[1:]); handled {
		return err
	}
	err := t.move(t.inEnglish(words))
	if errors.As(err, &refusal{}) && len(words) == 1 {
		// These words are the launcher's only where the game has no use for them.
		switch {
		case words[0] == "q" || words[0] == "exit":
			t.r.Shelve()
			return errLeave
		case t.is(words[0], "menu", "back"):
			t.r.Shelve()
			return errBack
		case words[0] == "?":
			t.help()
			return nil
		}
	}
	return err
}

// takeNumbers gathers a move's numbers, however they are spread over lines. A
// line that is a whole move in itself is always taken as one.
func (t *table) takeNumbers(numbers []string) error {
	count := round.NumberCount(t.r.Game.Info)
	if count == 0 || len(numbers) == count {
		t.dropPartial()
	} else {
		if len(t.partial) > 0 {
			numbers = append(t.partial, numbers...)
		}
		if t.partial = nil; len(numbers) < count {
			t.partial = numbers
			return nil
		}
		numbers, t.pending = numbers[:count], numbers[count:]
	}
	return t.move(round.Typed(t.r.Game.Info, strings.Join(numbers, " ")))
}

func (t *table) dropPartial() {
	if len(t.partial) > 0 {
		t.say("Dropped the unfinished move %.24q.", strings.Join(t.partial, " "))
		t.partial = nil
	}
}

// inEnglish lets a control's translated help stand for its move's first word.
func (t *table) inEnglish(words []string) string {
	for _, control := range t.r.Game.Controls {
		verb, _, _ := strings.Cut(control.Move, " ")
		if words[0] != control.Help && words[0] == t.p.Word(control.Help) && verb != "" && !strings.Contains(verb, "{") {
			return strings.Join(append([]string{verb}, words[1:]...), " ")
		}
	}
	return strings.Join(words, " ")
}

// move plays a move. In a real-time game a tick follows, and the move may be empty.
func (t *table) move(move string) error {
	if move != "" {
		if err := t.playOne(move); err != nil {
			return t.refuse(err)
		}
		t.follow(move)
		if err := t.deal(); err != nil {
			return err
		}
	}
	if status := t.r.Status(); status.Tick > 0 && status.Phase == games.Playing {
		if err := t.r.TakeHelp(); err != nil {
			return err
		}
		if err := t.r.Tick(); err != nil {
			return t.refuse(err)
		}
	}
	return t.changed()
}

func (t *table) playOne(move string) error {
	if t.r.Status().Tick > 0 && t.r.HelpCosts() {
		// The move itself may end the round, so practice must come first; but a
		// line that the game refuses should cost nothing.
		trial, err := round.Load(t.r.Game, t.r.Options, t.r.Tape().Moves)
		if err == nil {
			err = trial.Apply(games.Move{Text: move})
		}
		if err == nil {
			err = t.r.TakeHelp()
		}
		if err != nil {
			return err
		}
	}
	return t.r.Play(move)
}
