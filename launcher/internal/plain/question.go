package plain

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
)

// words returns what was typed ahead, or else asks for a line. The caller puts
// what it does not use back in s.pending.
func (s *session) words(prompt string) ([]string, error) {
	if s.ctx.Err() != nil || s.out.err != nil {
		return nil, errLeave
	}
	if words := s.pending; len(words) > 0 {
		s.pending = nil
		return words, nil
	}
	for {
		line, err := s.readLine(prompt)
		if !errors.Is(err, errTooLong) {
			s.typed = line
			return strings.Fields(round.Tidy(line)), err
		}
		s.complain(err)
	}
}

func (s *session) readLine(prompt string) (string, error) {
	s.warn()
	if s.warned != "" {
		prompt = s.p.Sprintf("(not saving) %s", prompt)
	}
	// Only a terminal's echo ends the prompt's line.
	echoes := s.in.terminal && s.out.width() > 0
	for {
		if echoes {
			s.out.write(prompt + " ")
		} else {
			s.out.line(prompt)
		}
		if s.out.flush() != nil {
			return "", errLeave
		}
		line, notices, again := s.awaitLine()
		if echoes && (len(notices) > 0 || errors.Is(line.err, errLeave) || errors.Is(line.err, errChanged)) {
			s.out.line("")
		}
		for _, notice := range notices {
			s.tell(notice)
		}
		if !again {
			return line.text, line.err
		}
	}
}

// awaitLine returns a line, or else what has come between, after which the question stands again.
func (s *session) awaitLine() (line inputLine, notices []games.Text, again bool) {
	if !s.in.awaited {
		s.in.awaited = true
		s.in.wanted <- struct{}{}
	}
	var outdated <-chan time.Time
	if !s.vigil.until.IsZero() {
		outdated = time.After(time.Until(s.vigil.until))
	}
	for {
		select {
		case line = <-s.in.lines:
			s.in.awaited = false
			return line, nil, false
		case <-s.ctx.Done():
			return inputLine{err: errLeave}, nil, false
		case <-s.in.suspends:
			s.suspend()
			return line, nil, true
		case <-outdated:
			return inputLine{err: errChanged}, nil, false
		case <-s.Bell():
			notices = s.Guest.Notices()
			if s.vigil.changed != nil && s.vigil.changed() {
				return inputLine{err: errChanged}, notices, false
			}
			if len(notices) > 0 {
				return line, notices, true
			}
		}
	}
}

func (s *session) suspend() {
	if s.playing != nil {
		s.playing.Cover(true)
		defer s.playing.Cover(false)
	}
	s.Host.Suspend(s.ctx)
}

// A question is asked outside a round's moves.
type question struct {
	prompt string
	help   func() // prints more about the answers
	blank  string // what an empty line stands for, if anything
}

// ask returns the answer's first word, having dealt with the words that mean
// the same at every question.
func (s *session) ask(q question) (string, error) {
	for {
		words, err := s.words(q.prompt)
		if err != nil {
			return "", err
		}
		if len(words) == 0 {
			if q.blank != "" {
				return q.blank, nil
			}
			continue
		}
		word := words[0]
		s.pending = words[1:]
		switch {
		case word == "q" || word == "exit" || s.is(word, "quit"):
			return "", errLeave
		case s.is(word, "menu", "back"):
			return "", errBack
		case s.is(word, "clear"):
			s.out.clear()
		case (word == "?" || s.is(word, "help")) && q.help != nil:
			q.help()
		default:
			return word, nil
		}
	}
}

// confirm asks for yes or no. Any of the further words means yes too.
func (s *session) confirm(prompt string, yes ...string) (bool, error) {
	s.pending = nil // nobody can have typed ahead for a question that they did not expect
	for {
		word, err := s.ask(question{prompt: prompt})
		switch {
		case err != nil:
			return false, err
		case word == "y" || s.is(word, "yes") || slices.Contains(yes, word):
			s.pending = nil
			return true, nil
		case word == "n" || s.is(word, "no"):
			return false, nil
		}
		s.complain(games.Errorf("answer y or n, not %.24q", word))
	}
}

// is reports whether a word is one of the commands, in English or in the player's language.
func (s *session) is(word string, commands ...string) bool {
	for _, command := range commands {
		if word == command || word == s.Printer.Word(command) {
			return true
		}
	}
	return false
}

// isNumber reports whether a word is written as a whole number, however large.
func isNumber(word string) bool {
	digits := strings.TrimLeft(word, "+-")
	return digits != "" && strings.Trim(digits, "0123456789") == ""
}

// place reads a number from 1 to count, and returns it counted from 0.
func place(word string, count int) (int, bool) {
	number, err := strconv.Atoi(word)
	return number - 1, err == nil && 1 <= number && number <= count
}
