package plain

import (
	"strings"

	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// showWays names the ways to play a game other than at one of its levels.
func (u *setup) showWays() {
	if len(u.game.Seats) > 0 {
		u.say("Type versus NAME to play another person, or second to let the other side begin.")
	}
	if lobby.HasSequence(u.game) {
		u.say("Type sequence for puzzles that grow harder one by one.")
	}
	for range u.Reporter().History(storage.Filter{Game: u.game.ID, Outcome: new(storage.Lost), Limit: 1}) {
		if lobby.CanPractise(u.game) {
			u.say("Type mistakes to practise the positions in which you went wrong.")
		}
	}
}

// findWay returns what one of the later words does. A level or a value that the
// game spells the same way wins over it.
func (u *setup) findWay(word string) func() (*round.Round, error) {
	if len(u.groups) > 0 {
		if _, err := u.parse(u.groups[u.group][u.given], word); err == nil {
			return nil
		}
	}
	seats := len(u.game.Seats) > 0
	switch {
	case seats && u.is(word, "versus"):
		return u.versus
	case seats && u.is(word, "second"):
		return func() (*round.Round, error) {
			u.seating.Seat = 2
			return nil, nil
		}
	case u.is(word, "sequence"):
		return func() (*round.Round, error) {
			sequence, err := u.Sequence(u.game)
			if err == nil {
				u.instead = func() error { return u.playFile(sequence, 0) }
			}
			return nil, err
		}
	case u.is(word, "mistakes"):
		return func() (*round.Round, error) {
			mistakes, err := u.Mistakes(u.game)
			if err == nil {
				u.instead = func() error { return u.practise(mistakes) }
			}
			return nil, err
		}
	}
	return nil
}

// versus takes the other person's name, which is one word, and starts at once
// unless the game has more to ask than how well the computer plays.
func (u *setup) versus() (*round.Round, error) {
	name, err := u.ask(question{prompt: u.p.Word("The other player's name:")})
	if err != nil {
		return nil, err
	}
	for typed := range strings.FieldsSeq(u.typed) {
		if round.Tidy(typed) == name {
			name = typed // in its own letter case
			break
		}
	}
	u.seating.Opponent, err = u.ParseOpponent(name)
	if err != nil {
		return nil, err
	}
	for _, option := range u.game.Options {
		if !option.Strength && (option.Prompt != "" || u.game.SetByLevels(option)) {
			return nil, nil
		}
	}
	return u.start(nil)
}
