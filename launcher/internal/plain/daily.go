package plain

import (
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// takeDate uses up the next word if it is written like a date, and else gives today's.
func (s *session) takeDate() string {
	if len(s.pending) == 0 || strings.Count(s.pending[0], "-") != 2 || !isNumber(strings.ReplaceAll(s.pending[0], "-", "")) {
		return s.Today()
	}
	date := s.pending[0]
	s.pending = s.pending[1:]
	return date
}

func (s *session) playDaily() error {
	reporter := s.Reporter()
	date, err := reporter.ParseDate(s.takeDate())
	if err != nil {
		return err
	}
	_, streak := s.Dailies()
	s.say("Daily puzzles of %s. Streak: %d (best: %d)", date, streak, s.BestStreak())
	attempts := s.DailiesOn(date)
	rows := make([][]string, len(s.Games))
	for i, game := range s.Games {
		rows[i] = []string{strconv.Itoa(i + 1), game.Title(s.p, game.ID), reporter.DailyResult(attempts[game.ID])}
	}
	s.out.table(rows)
	for {
		word, err := s.ask(question{prompt: s.p.Word("Daily puzzle (its number, or back):"), help: func() { s.out.table(rows) }})
		if err != nil {
			return err
		}
		game, err := s.findGame(word)
		if err == nil {
			return s.playDailyOn(game, date)
		}
		s.complain(err)
	}
}

func (s *session) playDailyOn(game *registry.Game, date string) error {
	r, err := s.DailyOn(game, date)
	if err != nil {
		return err
	}
	return s.play(r)
}

func (s *session) playNextDaily() error {
	var last *registry.Game
	if s.ended != nil {
		last = s.ended.Game
	}
	next := s.NextDaily(last)
	if next == nil {
		return games.Errorf("all of today's dailies are done")
	}
	return s.playDailyOn(next, s.Today())
}

// showCalendar lists the dailies that were begun in this month, or in the one typed.
func (s *session) showCalendar() (err error) {
	reporter := s.Reporter()
	month := reporter.Now
	if len(s.pending) > 0 {
		month, err = time.Parse("2006-1", s.pending[0])
		if err != nil {
			return games.Errorf("expected a month as YYYY-MM, not %.24q", s.pending[0])
		}
		s.pending = s.pending[1:]
	}
	calendar, err := reporter.Calendar(month)
	if err != nil {
		return err
	}
	s.say("Daily puzzles of %s. Streak: %d (best: %d)", month.Format("2006-01"), calendar.Streak, calendar.BestStreak)
	var rows [][]string
	for _, day := range calendar.Days {
		for _, game := range s.Games {
			if attempt, begun := day.Attempts[game.ID]; begun {
				rows = append(rows, []string{day.Date, game.Title(s.p, game.ID), reporter.DailyResult(attempt)})
			}
		}
	}
	s.out.table(rows)
	return nil
}
