package words

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/arcade/arcade/games"
)

const (
	mostGuesses = 6

	winPoints   = 50
	sparePoints = 15 // for each guess that was not needed
)

type state struct {
	hard   bool
	phase  games.Phase
	answer word
	clues  []clue
}

func (s *state) Status() games.Status {
	status := games.Status{Phase: s.phase}
	if s.phase == games.Won {
		status.Points = winPoints + sparePoints*(mostGuesses-len(s.clues))
	}
	if s.hard {
		status.Points += status.Points / 2
	}
	return status
}

func (s *state) Play(move string) error {
	verb, text, _ := strings.Cut(move, " ")
	switch {
	case s.phase.Over():
		return games.Errorf("the round is over")
	case s.phase == games.Dealing && verb == "answer":
		return s.hide(text)
	case s.phase == games.Playing && verb == "guess":
		return s.guess(text)
	}
	return games.UnknownMove(move)
}

// Deal draws the answer.
func (s *state) Deal(ctx context.Context, rng *rand.Rand) (string, error) {
	if s.hard {
		rng.Uint64() // so that a seed's classic round does not give away its hard one
	}
	return "answer " + answerList.at(rng.IntN(answerList.len())).String(), ctx.Err()
}

func (s *state) hide(text string) error {
	answer, err := parseWord(text)
	if err != nil {
		return err
	}
	s.answer, s.phase = answer, games.Playing
	return nil
}

func (s *state) guess(text string) error {
	guess, err := s.parseGuess(text)
	if err != nil {
		return err
	}
	s.clues = append(s.clues, clue{guess, compare(guess, s.answer)})
	switch {
	case guess == s.answer:
		s.phase = games.Won
	case len(s.clues) == mostGuesses:
		s.phase = games.Lost
	}
	return nil
}

func parseWord(text string) (word, error) {
	if len(text) != length || strings.Trim(text, "abcdefghijklmnopqrstuvwxyz") != "" {
		return word{}, games.Errorf("a guess is five letters from A to Z")
	}
	w := word([]byte(text))
	if !guessList.has(w) {
		return word{}, games.Errorf("%s is not in the word list", w.capitals())
	}
	return w, nil
}

// parseGuess reads a word, and checks that it may be guessed now.
func (s *state) parseGuess(text string) (word, error) {
	guess, err := parseWord(text)
	if err != nil {
		return word{}, err
	}
	for _, c := range s.clues {
		if c.guess == guess {
			return word{}, games.Errorf("you have already tried %s", guess.capitals())
		}
	}
	if s.hard && len(s.clues) > 0 {
		// The last guess used all the clues before it, so its own says everything.
		return guess, checkHardMode(s.clues[len(s.clues)-1], guess)
	}
	return guess, nil
}

func checkHardMode(c clue, guess word) error {
	place := c.ignoredBy(guess)
	if place < 0 {
		return nil
	}
	letter := c.guess[place]
	switch copies := c.confirmed(letter); {
	case c.marks[place] == exact:
		return games.Errorf("hard mode: letter %d must be %s", place+1, capital(letter))
	case copies > 1:
		return games.Errorf("hard mode: the guess must have %s %d times", capital(letter), copies)
	}
	return games.Errorf("hard mode: the guess must have %s", capital(letter))
}
