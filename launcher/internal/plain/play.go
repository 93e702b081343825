package plain

import (
	"errors"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
)

// A table is the dialogue at the referee's table.
type table struct {
	*session
	*referee.Table

	announced *round.Round
	fresh     bool // the round has yet to be introduced
	changed   bool // the position has yet to be shown

	view
	partial  []string              // the first numbers of a move
	piles    map[games.Cell]string // their names, in a game that has any
	seen     snapshot              // the position as last told, while quiet
	glossary glossary
	undos    undoRun
	heard    error // of catching up with other people
	finished int   // of the round's race, as last told
}

// play holds a round's dialogue until it is over or the player leaves it.
func (s *session) play(r *round.Round) error {
	outer := s.p
	t := &table{session: s, Table: referee.Open(s.Lobby, r, referee.Lines)}
	s.p, s.playing, s.ended = s.Printer.For(r.Game.Info), t.Table, nil
	err := t.run()
	t.Close()
	r = t.Round
	if r.Record.ID != 0 && !r.Record.Closed && !r.Unsaved() && !errors.Is(err, round.ErrTaken) {
		s.say("The round is kept. To go on: %s play --resume %d", s.Program, r.Record.ID)
	}
	if err == nil && r.Status().Phase.Over() {
		s.ended = r
	}
	s.p, s.playing = outer, nil
	return err
}

func (t *table) run() error {
	for {
		if err := t.settle(); err != nil {
			return err
		}
		if t.Result() != nil {
			if goOn, err := t.finish(); err != nil || !goOn {
				return err
			}
			continue
		}
		if err := t.present(); err != nil {
			return err
		}
		stop := t.keepVigil(vigil{changed: t.hearTable})
		words, err := t.words(t.prompt())
		stop()
		switch {
		case errors.Is(err, errChanged):
			err = t.heard
		case err != nil:
			return err
		default:
			err = t.obey(words)
		}
		if err != nil && (t.Closed() || t.ends(err) || errors.Is(err, errBack)) {
			return err
		}
		if err != nil {
			t.partial = nil
			t.complain(err)
		}
	}
}

// settle does what is due until a person has to act, or the round is over.
func (t *table) settle() error {
	for {
		t.announce()
		for _, news := range t.News() {
			t.tell(news)
		}
		var err error
		switch {
		case t.Closed():
			return errBack
		case t.Question != nil:
			err = t.offer()
		case t.Busy() == referee.Idle || t.Result() != nil:
			return nil
		default:
			err = t.work()
		}
		if err != nil {
			return err
		}
	}
}

func (t *table) work() error {
	task := t.NextTask()
	task.Run(t.ctx)
	err := t.Finish(task)
	if err == nil && task.Kind == referee.Replying {
		t.say("The computer plays %s.", t.Round.Latest().Text)
	}
	return err
}

// announce names a round that has just come to the table.
func (t *table) announce() {
	if t.announced == t.Round {
		return
	}
	*t = table{session: t.session, Table: t.Table, announced: t.Round, fresh: true, changed: true}
	t.glossary.places = map[meaning]int32{}
	if record := t.Round.Record; record.ID != 0 {
		t.say("Continuing %s.", t.roundName(record))
	} else {
		t.out.line(t.roundName(record))
	}
	if r := t.Round; r.Seat() != 0 && !r.Versus() || r.IsMatch() {
		t.say("You play %v.", r.SeatName(r.Viewer()))
	}
}

// offer proposes the round that the game can deal in place of this one.
func (t *table) offer() error {
	t.complain(t.Question.Cause)
	var changes []string
	for _, option := range t.Round.Game.Options {
		if value, changed := t.Question.Instead[option.Name]; changed {
			changes = append(changes, registry.DescribeOption(t.p, option, value))
		}
	}
	yes, err := t.confirm(t.p.Sprintf("Play with %s instead? (y/n)", t.list(changes)))
	if err != nil {
		return err
	}
	return t.Answer(yes)
}

// present shows what the player has not seen yet.
func (t *table) present() error {
	if t.fresh {
		t.introduce()
	}
	changed := t.changed
	t.fresh, t.changed = false, false
	var err error
	if changed {
		err = t.show()
	}
	if changed || t.finished != t.finishers() {
		t.tellField()
	}
	return err
}

func (t *table) introduce() {
	if t.RealTime() {
		t.say("Here time passes one step a line, and an empty line is a step. That makes the round practice.")
	}
	var moves []string
	for _, row := range t.moves() {
		moves = append(moves, row[0])
	}
	t.out.paragraphs(t.p.Sprintf("Moves: %s. Type help for more.", t.list(moves)))
	t.tell(t.Terms())
	if target := t.ToBeat(); target.Value != "" {
		t.say("%s: %s", t.p.Word(target.Label), target.Value)
	}
}
