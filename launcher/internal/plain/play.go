package plain

import (
	"errors"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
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
	if s.p, s.playing, s.ended = outer, nil, nil; err == nil && t.r.Status().Phase.Over() {
		s.ended = t.r
	}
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
