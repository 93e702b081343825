package plain

import (
	"errors"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

func (s *session) menu() error {
	for {
		s.showMenu()
		err := s.serveMenu()
		if s.ends(err) {
			return err
		}
		if err != nil && !errors.Is(err, errBack) {
			s.complain(err)
		}
		s.out.line("")
	}
}

func (s *session) showMenu() {
	s.say("Welcome to the arcade, %s!", s.Player)
	s.say("Points: %d", s.Total(nil))
	if rank, players, err := s.Reporter().Rank(); err == nil && players > 1 {
		s.say("Rank: %d of %d (type leaderboard)", rank, players)
	}
	rows := make([][]string, len(s.Games))
	for i, game := range s.Games {
		p := s.p.For(game.Info)
		rows[i] = []string{strconv.Itoa(i + 1), p.Word(game.Name), p.Word(game.Tagline)}
	}
	s.out.table(rows)
	if s.guide != nil {
		parts, _ := s.guide.Summary()
		s.say("Type together to play with others: %s.", s.list(parts))
	}
	if last, found := s.Unfinished(nil); found {
		s.say("Type continue to go on with %s.", s.roundName(last))
	}
	if s.ended != nil && s.ended.Outcome() == storage.Lost && !s.ended.IsMatch() {
		s.say("Type undo or retry to practise the lost round; the loss stays on record.")
	}
	if s.ended != nil && s.ended.Record.Daily == s.Today() && s.NextDaily(s.ended.Game) != nil {
		s.say("Type share for your result to paste, or next for the next daily.")
	}
	if s.Trouble() != nil {
		s.warned = "" // the notice stands in every menu
	}
}

// serveMenu asks until the player picks something after which the menu is due again.
func (s *session) serveMenu() error {
	q := question{prompt: s.p.Word("Game (its number, or daily, scores, help, q):"), help: s.menuHelp}
	for {
		word, err := s.ask(q)
		switch {
		case err != nil:
			return err
		case s.is(word, "scores"):
			if err := s.showScores(); err != nil {
				s.complain(err)
			}
		case s.is(word, "quiet"):
			s.toggleQuiet()
		case s.is(word, "daily"):
			return s.playDaily()
		case s.is(word, "undo", "retry"):
			command := referee.Retry
			if s.is(word, "undo") {
				command = referee.Undo
			}
			err := referee.Reopen(s.ended, command)
			if err == nil {
				return s.play(s.ended)
			}
			s.complain(err)
		case s.is(word, "continue"):
			r, err := s.resume(nil)
			if err == nil {
				return s.play(r)
			}
			s.complain(err)
		default:
			game, err := s.findGame(word)
			if err == nil {
				return s.playGame(game)
			}
			if s.guide != nil && s.is(word, "together") {
				return s.together()
			}
			if s.is(word, "next") {
				return s.playNextDaily()
			}
			if list := s.findList(word); list != nil {
				err = list()
			}
			if err != nil {
				s.complain(err)
			}
		}
	}
}

// findGame takes a game's number or name. A name may go on in the pending words.
func (s *session) findGame(word string) (*registry.Game, error) {
	const longestName = 5 // words
	if i, ok := place(word, len(s.Games)); ok {
		return s.Games[i], nil
	}
	for more := min(len(s.pending), longestName-1); more > 0; more-- {
		if game, err := s.Games.Find(word + " " + strings.Join(s.pending[:more], " ")); err == nil {
			s.pending = s.pending[more:]
			return game, nil
		}
	}
	game, err := s.Games.Find(word)
	if err != nil && isNumber(word) {
		err = games.Errorf("there is no game %.24s: the numbers go from 1 to %d", word, len(s.Games))
	}
	return game, err
}

// resume takes up the newest unfinished round of a game, or with nil of any.
func (s *session) resume(game *registry.Game) (*round.Round, error) {
	last, found := s.Unfinished(game)
	if !found {
		return nil, games.Errorf("there is no unfinished round to continue")
	}
	return s.Resume(last.ID)
}

// findList returns what one of the menu's later words prints. A game's name wins over them.
func (s *session) findList(word string) func() error {
	switch {
	case s.is(word, "leaderboard"):
		return s.showLeaderboard
	case s.is(word, "calendar"):
		return s.showCalendar
	case s.is(word, "share"):
		return s.shareLatest
	}
	return nil
}

func (s *session) toggleQuiet() {
	s.quiet = !s.quiet
	if s.quiet {
		s.say("Quiet is on: a move says what it changed, and board prints the board.")
	} else {
		s.say("Quiet is off: the board is printed after each move.")
	}
}
