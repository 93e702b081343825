package plain

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/round"
)

func (t *table) prompt() string {
	switch {
	case len(t.partial) > 0:
		return t.p.Sprintf("Next number, after %.24s:", strings.Join(t.partial, " "))
	case t.Round.Versus():
		return t.p.Sprintf("%s:", t.p.Text(t.Turn()))
	}
	return t.p.Word("Move:")
}

// obey acts on one line, or on its first move if it holds numbers for several.
func (t *table) obey(words []string) error {
	if len(words) != 1 || !t.is(words[0], "undo") {
		t.undos = undoRun{}
	}
	switch {
	case t.RealTime() && (len(words) == 0 || slices.Equal(words, []string{games.TickMove})):
		return t.step()
	case len(words) == 0:
		return nil
	case !slices.ContainsFunc(words, func(word string) bool { return !isNumber(word) }):
		return t.takeNumbers(words)
	}
	t.dropPartial()
	if handled, err := t.command(words[0], words[1:]); handled {
		return err
	}
	return t.submit(words)
}

// takeNumbers gathers a move's numbers, however they are spread over lines. A
// line that is a whole move in itself is always taken as one.
func (t *table) takeNumbers(numbers []string) error {
	count := round.NumberCount(t.Round.Game.Info)
	if count == 0 || len(numbers) == count {
		t.dropPartial()
		return t.submit(numbers)
	}
	if len(t.partial) > 0 {
		numbers = append(t.partial, numbers...)
	}
	if len(numbers) < count {
		t.partial = numbers
		return nil
	}
	t.partial, t.pending = nil, numbers[count:]
	return t.submit(numbers[:count])
}

func (t *table) dropPartial() {
	if len(t.partial) > 0 {
		t.say("Dropped the unfinished move %.24q.", strings.Join(t.partial, " "))
		t.partial = nil
	}
}

// submit hands a line to the referee, and tells what came of it.
func (t *table) submit(words []string) error {
	command, err := t.Type(strings.Join(words, " "))
	if err != nil {
		return err
	}
	switch command {
	case "":
		t.follow(t.LastMove)
		return t.step()
	case referee.Undo:
		t.undos.count++
		t.rewound(t.p.Word("Move taken back."))
	case referee.Redo:
		t.rewound(t.p.Word("Move made again."))
	case referee.Retry:
		t.rewound(t.p.Word("Back at the start."))
	case referee.Hint, referee.Check:
		return t.tellAdvice(command)
	case referee.Odds:
		return t.tellOdds()
	case referee.Help:
		t.help()
	case referee.Share:
		return t.printShare(t.ShareRound(t.Round))
	case referee.Back:
		return errBack
	case referee.Quit:
		return errLeave
	default:
	}
	return nil
}

// step makes the deals that a line has caused and, in a real-time game, its tick.
func (t *table) step() error {
	t.changed = true
	if err := t.settle(); err != nil || t.fresh {
		return err
	}
	if t.Result() == nil {
		t.tell(t.Advice.Text) // the review of a second try
	}
	return t.Step()
}

func (t *table) rewound(done string) {
	t.out.line(done)
	t.changed = true
}
