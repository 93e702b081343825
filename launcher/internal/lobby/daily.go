package lobby

import (
	"slices"
	"time"

	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// Today returns the calendar date that names the daily puzzles.
func (l *Lobby) Today() string { return l.Host.Today().Format(time.DateOnly) }

// Daily continues today's puzzle, or else begins it.
func (l *Lobby) Daily(game *registry.Game) (*round.Round, error) { return l.DailyOn(game, l.Today()) }

// DailyOn is [Lobby.Daily] for any day up to today. An earlier day's puzzle
// pays, but counts for no streak and no standings.
func (l *Lobby) DailyOn(game *registry.Game, date string) (*round.Round, error) {
	date, err := l.Reporter().ParseDate(date)
	if err != nil {
		return nil, err
	}
	if r := l.resumeNewest(storage.Filter{Game: game.ID, Daily: date}); r != nil {
		return r, nil
	}
	record := storage.Round{Options: game.Daily, Seed: l.dailySeed(game, date), Daily: date, Late: date < l.Today()}
	return l.begin(game, record, nil, true)
}

// DailiesOn returns the attempt that says most of each of a day's puzzles, by game ID.
func (l *Lobby) DailiesOn(date string) map[string]storage.Round {
	byGame := map[string]storage.Round{}
	l.query(func(db *storage.DB) error {
		attempts, err := db.Calendar(l.Player, date, date)
		for _, attempt := range attempts {
			byGame[attempt.Game] = attempt
		}
		return err
	})
	return byGame
}

// Dailies says which of today's puzzles the player has finished, and how, by
// game ID. The streak counts the days in a row with one finished without help;
// it stands until today is over.
func (l *Lobby) Dailies() (done map[string]storage.Outcome, streak int) {
	done = map[string]storage.Outcome{}
	for id, attempt := range l.DailiesOn(l.Today()) {
		if attempt.Outcome != storage.Unfinished {
			done[id] = attempt.Outcome
		}
	}
	l.query(func(db *storage.DB) (err error) {
		streak, err = db.Streak(l.Player, l.Today())
		return err
	})
	return done, streak
}

// BestStreak returns the longest streak that the player has had.
func (l *Lobby) BestStreak() (best int) {
	l.query(func(db *storage.DB) (err error) {
		best, err = db.BestStreak(l.Player, l.Today())
		return err
	})
	return best
}

// NextDaily returns the next game, going round the menu, whose puzzle of today
// is still to be finished. It is nil if there is none.
func (l *Lobby) NextDaily(after *registry.Game) *registry.Game {
	attempts, start := l.DailiesOn(l.Today()), slices.Index(l.Games, after)+1
	for step := range l.Games {
		if game := l.Games[(start+step)%len(l.Games)]; attempts[game.ID].Outcome == storage.Unfinished {
			return game
		}
	}
	return nil
}
