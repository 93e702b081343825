package referee

import (
	"cmp"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/report"
)

var errNotYet = &games.Error{Reason: games.Textf("it is not your turn"), Quiet: true}

// Play makes a move for the person whose turn it is.
func (t *Table) Play(move string) error {
	if busy := t.Busy(); busy == Dealing || busy == Replying || t.Round.AwaitsOther() {
		return t.conclude(errNotYet)
	}
	return t.change(func() error { return t.play(move) })
}

func (t *Table) play(move string) error {
	r := t.Round
	if err := t.payForStep(move); err != nil {
		return err
	}
	waited := !r.Running()
	if err := r.Play(move); err != nil {
		t.pilot = nil
		return err
	}
	t.Draft, t.held = "", false
	t.judging = r.Record.Title == report.MistakeTitle && t.pilot == nil && !t.Over()
	if waited {
		t.tickAt, t.wakeAt = r.Elapsed()+r.Status().Tick, time.Now()
	}
	return nil
}

// Step lets one tick pass in a real-time round that is played line by line.
func (t *Table) Step() error {
	if !t.RealTime() || t.Round.Status().Phase != games.Playing {
		return nil
	}
	if err := t.change(t.Round.TakeHelp); err != nil {
		return err
	}
	return t.tick()
}

// Press acts on one of the game's controls, with the values of its placeholders.
func (t *Table) Press(control games.Control, at, from games.Cell, key string) error {
	if strings.Contains(control.Move, "{draft}") {
		key = t.Draft
	}
	move := control.Expand(at, from, key)
	switch {
	case t.Over():
	case control.Draft > 0:
		if utf8.RuneCountInString(t.Draft+move) <= control.Draft {
			t.Draft += move
		}
	case control.Confirm:
		t.ask(&Question{
			Text: games.Textf("%v: are you sure?", games.Text{Format: cmp.Or(control.Help, control.Name)}),
			yes:  func() error { return t.Play(move) },
		})
	default:
		return t.Play(strings.TrimSpace(move))
	}
	return nil
}

// Erase shortens the draft, and reports whether there was one.
func (t *Table) Erase() bool {
	_, size := utf8.DecodeLastRuneInString(t.Draft)
	t.Draft = t.Draft[:len(t.Draft)-size]
	return size > 0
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
