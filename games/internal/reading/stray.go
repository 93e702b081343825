// Package reading holds what the games' readers share.
package reading

import (
	"errors"
	"iter"

	"github.com/arcade/arcade/games"
)

// A Stray is text that looks like part of a puzzle but was not used. A reader
// yields it as it would an error, and [WarnOfStrays] makes a warning of it.
type Stray struct {
	Reason games.Text
	Early  bool // it concerns the puzzle that is yielded next, not the one before
}

func (s *Stray) Error() string { return s.Reason.String() }

// Unused returns the Stray for a line.
func Unused(number int, text string) *Stray {
	return &Stray{Reason: games.Textf("line %d looks like part of a puzzle, but was not used: %.24q", number, text)}
}

// WarnOfStrays moves each Stray into the warning of the nearest sound puzzle, so
// that the puzzles keep their numbers. With none to take it, it stays an error.
func WarnOfStrays(records iter.Seq2[games.Record, error]) iter.Seq2[games.Record, error] {
	return func(yield func(games.Record, error) bool) {
		var held games.Record // a sound puzzle, until it is clear that no stray follows
		var holding bool
		var own, waiting strays
		release := func() bool {
			if !holding {
				return true
			}
			held.Warning = Both(held.Warning, own.text())
			holding, own = false, strays{}
			return yield(held, nil)
		}
		for record, err := range records {
			stray, isStray := errors.AsType[*Stray](err)
			switch {
			case isStray && holding && !stray.Early:
				own.add(strays{stray.Reason, 1})
			case isStray:
				waiting.add(strays{stray.Reason, 1})
			case !release():
				return
			case err == nil:
				held, holding = record, true
				own, waiting = waiting, strays{}
			case !yield(record, err):
				return
			}
		}
		if holding {
			own.add(waiting)
			release()
		} else if waiting.count > 0 {
			yield(games.Record{}, &games.Error{Reason: waiting.text()})
		}
	}
}

// Both joins two warnings, either of which may be empty.
func Both(first, second games.Text) games.Text {
	switch {
	case first.Format == "":
		return second
	case second.Format == "":
		return first
	}
	return games.Textf("%v Also, %v", first, second)
}

type strays struct {
	first games.Text
	count int
}

func (s *strays) add(more strays) {
	if s.count == 0 {
		s.first = more.first
	}
	s.count += more.count
}

func (s strays) text() games.Text {
	if s.count > 1 {
		return games.Textf("%v (and %d more like it)", s.first, s.count-1)
	}
	return s.first
}
