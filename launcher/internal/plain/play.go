package plain

import (
	"errors"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// A table is where one round after another is played.
type table struct {
	*session
	r *round.Round

	view
	partial  []string // the first numbers of a move
	seen     snapshot // the board as last told, while quiet
	practice bool     // the player knows that the round is
}

// play holds a round's dialogue until it is over or the player leaves it.
func (s *session) play(r *round.Round) error {
	outer := s.p
	s.p = s.Printer.For(r.Game.Info)
	t := &table{session: s}
	t.seat(r)
	err := t.run()
	if errors.Is(err, registry.ErrCrash) {
		_ = t.r.End() // it fails only if another window has the round, which then ends it
	}
	s.Leave(t.r)
	if t.r.Record.ID != 0 && !t.r.Record.Closed && !t.r.Unsaved() && !errors.Is(err, round.ErrTaken) {
		s.say("The round is kept. To go on: arcade play --resume %d", t.r.Record.ID)
	}
	s.p, s.playing = outer, nil
	return r.Game.OwnError(err)
}

// seat puts a round on the table, in place of any other.
func (t *table) seat(r *round.Round) {
	if t.r != nil {
		t.Leave(t.r)
	}
	*t = table{session: t.session, r: r, practice: r.Record.Practice}
	t.playing = r
	if r.Record.ID != 0 {
		t.say("Continuing %s.", t.roundName(r.Record))
	} else {
		t.out.line(t.roundName(r.Record))
	}
	switch {
	case r.Record.Practice && r.Record.ID == 0:
		t.say("You know this puzzle already, so this round is practice: no points and no record.")
	case r.Record.Practice:
		t.say("This round is practice: no points and no record.")
	}
}

func (t *table) run() error {
	if err := t.begin(); err != nil {
		return err
	}
	for {
		if t.r.Status().Phase.Over() {
			if goOn, err := t.finish(); err != nil || !goOn {
				return err
			}
			continue
		}
		words, err := t.words(t.prompt())
		if err != nil {
			return err
		}
		var refused refusal
		if err = t.obey(words); errors.As(err, &refused) {
			t.partial = nil
			t.complain(refused.error)
		} else if err != nil {
			return err
		}
	}
}

// A refusal is an error after which the round goes on.
type refusal struct{ error }

// refuse marks an error from the round as a refusal, unless it ends the round.
func (t *table) refuse(err error) error {
	if err == nil || round.Fatal(err) || t.ctx.Err() != nil {
		return err
	}
	return refusal{err}
}

// begin deals, and shows a round that has just been seated.
func (t *table) begin() error {
	if err := t.deal(); err != nil || t.r.Status().Phase.Over() {
		return err
	}
	if t.r.Status().Tick > 0 {
		t.say("Here time passes one step a line, and an empty line is a step. That makes the round practice.")
	}
	var moves []string
	for _, row := range t.moves() {
		moves = append(moves, row[0])
	}
	t.out.paragraphs(t.p.Sprintf("Moves: %s. Type help for more.", t.list(moves)))
	return t.show()
}

// deal makes the deals that are due. Where one cannot be made, it offers the
// round that the game proposes instead.
func (t *table) deal() error {
	for {
		err := t.r.Settle(t.ctx)
		var failure *games.Error
		if !errors.As(err, &failure) || failure.Instead == nil {
			return err
		}
		t.complain(err)
		var changes []string
		for _, option := range t.r.Game.Options {
			if value, changed := failure.Instead[option.Name]; changed {
				changes = append(changes, registry.DescribeOption(t.p, option, value))
			}
		}
		t.r.Pause(true)
		switch yes, err := t.confirm(t.p.Sprintf("Play with %s instead? (y/n)", t.list(changes))); {
		case err != nil:
			return err
		case !yes:
			return errBack
		}
		first, waited := t.r.FirstMove()
		r, err := t.Again(t.r, failure.Instead)
		if err != nil {
			return err
		}
		t.seat(r)
		if waited {
			// The move may not fit the other round, which then waits for a new one.
			if err := r.Play(first); round.Fatal(err) {
				return err
			}
		}
	}
}

func (t *table) prompt() string {
	if len(t.partial) > 0 {
		return t.p.Sprintf("Next number, after %s:", strings.Join(t.partial, " "))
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
		case t.is(words[0], "q", "exit"):
			return errLeave
		case t.is(words[0], "menu", "back"):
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
	counts := round.NumberCounts(t.r.Game.Info)
	if len(counts) == 0 || slices.Contains(counts, len(numbers)) && (len(numbers) > 1 || counts[0] == 1) {
		t.dropPartial()
	} else {
		if len(t.partial) > 0 {
			numbers = append(t.partial, numbers...)
		}
		if t.partial = nil; len(numbers) < counts[0] {
			t.partial = numbers
			return nil
		}
		numbers, t.pending = numbers[:counts[0]], numbers[counts[0]:]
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

// changed deals and shows what a move or a command has led to.
func (t *table) changed() error {
	t.odds = games.Odds{}
	if err := t.deal(); err != nil {
		return err
	}
	t.tellPractice()
	if t.r.Status().Phase.Over() {
		return nil
	}
	return t.show()
}

func (t *table) tellPractice() {
	if t.r.Record.Practice && !t.practice {
		t.say("This round is now practice: no points and no record.")
	}
	t.practice = t.r.Record.Practice
}

// finish prints the result, and reports whether the player goes on after a win.
func (t *table) finish() (bool, error) {
	if err := t.showEnd(t.r.Position, t.view, t.r.Elapsed()); err != nil {
		return false, err
	}
	record := t.r.Record
	if record.Outcome == storage.Won && t.r.Status().Phase == games.Lost {
		t.say("Your win stands.")
	}
	if record.Practice && record.Points == 0 {
		t.say("Practice earns 0 points. Your total is %d.", t.Total(t.r))
	} else {
		t.say("You earn %d points. Your total is %d.", record.Points, t.Total(t.r))
	}
	if !record.Practice && t.SetRecord(t.r) {
		t.say("A new record!")
	}
	t.warn()
	encore := t.r.Status().Encore
	if encore == "" || t.r.Status().Phase != games.Won {
		return false, nil
	}
	if yes, err := t.confirm(t.p.Word("Keep playing? The win and its points stay. (y/n)"), encore); !yes {
		return false, err
	}
	if err := t.r.Play(encore); err != nil {
		return false, err
	}
	return true, t.changed()
}
