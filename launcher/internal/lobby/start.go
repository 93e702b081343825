package lobby

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// Start begins a round on a fresh seed. Options left out keep the player's
// preferences and the defaults.
func (l *Lobby) Start(game *registry.Game, options games.Options) (*round.Round, error) {
	return l.begin(game, storage.Round{Options: options, Seed: rand.Uint64()}, nil, false)
}

// StartSeed begins the round that a seed gives.
func (l *Lobby) StartSeed(game *registry.Game, options games.Options, seed uint64) (*round.Round, error) {
	return l.begin(game, storage.Round{Options: options, Seed: seed}, nil, true)
}

// Again begins a fresh round like the given one. Values that say where a puzzle
// came from go back to their defaults, as it is now an ordinary one.
func (l *Lobby) Again(like *round.Round, changes games.Options) (*round.Round, error) {
	options := maps.Clone(like.Options)
	for _, option := range like.Game.Options {
		if slices.Contains(option.Reserved, options[option.Name]) {
			delete(options, option.Name)
		}
	}
	maps.Copy(options, changes)
	return l.Start(like.Game, options)
}

// Today returns the local calendar date, which names the daily puzzles.
func (l *Lobby) Today() string { return l.Now().Format(time.DateOnly) }

// Daily continues today's puzzle, or else begins it.
func (l *Lobby) Daily(game *registry.Game) (*round.Round, error) {
	today := l.Today()
	if r := l.resumeNewest(storage.Filter{Game: game.ID, Daily: today}); r != nil {
		return r, nil
	}
	return l.begin(game, storage.Round{Options: game.Daily, Seed: round.ParseSeed("daily " + today + " " + game.ID), Daily: today}, nil, true)
}

// begin starts a round. Only a puzzle that can be named, by a seed, a date or a
// file, may have been played before.
func (l *Lobby) begin(game *registry.Game, record storage.Round, puzzle []games.Move, named bool) (r *round.Round, err error) {
	if record.Options, err = game.Resolve(l.Preferences(game), record.Options); err != nil {
		return nil, err
	}
	if record.Puzzle == "" {
		record.Puzzle = round.SeedKey(game, record.Options, record.Seed)
	}
	record.Player, record.Started = l.Player, l.Now()
	// The database decides this for good when it saves; the player should know now.
	record.Practice = record.Practice || named && l.spent(game, record.Puzzle)
	return round.New(&l.store, game, record, puzzle)
}

// spent reports whether an earlier round, stored or waiting to be, has used up
// the one payment of a puzzle. Help does, or a fresh start would wash it off.
func (l *Lobby) spent(game *registry.Game, puzzle string) bool {
	spends := func(earlier storage.Round) bool {
		return game.Hidden || earlier.Points > 0 || earlier.Outcome == storage.Won || earlier.Practice
	}
	if l.memo(seenMemo(puzzle)) != "" {
		return true
	}
	return l.anyRound(storage.Filter{Game: game.ID, Puzzle: puzzle}, spends) || slices.ContainsFunc(l.waiting, func(r *round.Round) bool {
		return r.Game == game && r.Record.Player == l.Player && r.Record.Puzzle == puzzle && spends(r.Record)
	})
}

// Resume takes up a stored round of the player's.
func (l *Lobby) Resume(id int64) (*round.Round, error) {
	record, tape, err := l.Load(id)
	if err != nil {
		return nil, err
	}
	if record.Player != l.Player {
		return nil, games.Errorf("round %d belongs to %s: choose that player first", id, record.Player)
	}
	r, err := round.New(&l.store, tape.Game, record, tape.Moves)
	if err != nil {
		return nil, games.Errorf("round %d no longer replays: %v", id, err)
	}
	// A round that waits to be saved is ahead of its stored self.
	isSame := func(waiting *round.Round) bool { return waiting.Record.ID == id }
	if i := slices.IndexFunc(l.waiting, isSame); i >= 0 {
		r = l.waiting[i]
	}
	if r.Record.Closed && r.Status().Encore == "" {
		return nil, games.Errorf("round %d is over: watch it with arcade replay %d", id, id)
	}
	l.waiting = slices.DeleteFunc(l.waiting, isSame)
	r.Pause(false)
	// Another attempt has shown some of what this one hides.
	if tape.Game.Hidden && r.Outcome() == storage.Unfinished && l.anyRound(storage.Filter{Game: record.Game, Puzzle: record.Puzzle},
		func(other storage.Round) bool { return other.ID > id }) {
		err = r.TakeHelp()
	}
	return r, err
}

// Load returns any player's stored round, for watching or resuming.
func (l *Lobby) Load(id int64) (storage.Round, round.Tape, error) {
	db, err := l.DB()
	if err != nil {
		return storage.Round{}, round.Tape{}, err
	}
	l.Retry()
	record, err := db.Round(id)
	if errors.Is(err, storage.ErrNotFound) {
		err = games.Errorf("there is no round %d: arcade scores lists them", id)
	}
	if err != nil {
		return record, round.Tape{}, err
	}
	game := l.Games.ByID(record.Game)
	if game == nil {
		return record, round.Tape{}, games.Errorf("this arcade has no game %.24q", record.Game)
	}
	moves, err := db.Moves(id)
	return record, round.Tape{Game: game, Record: games.Record{
		Options: record.Options, Moves: round.FromStorage(moves), Title: record.Title, Author: record.Player,
	}}, err
}

// Unfinished returns the player's newest unfinished round of a game, or with
// nil of any game in this arcade.
func (l *Lobby) Unfinished(game *registry.Game) (newest storage.Round, found bool) {
	for _, candidate := range l.Games {
		if game == nil || game == candidate {
			l.anyRound(storage.Filter{Game: candidate.ID, Open: true, Limit: 1}, func(r storage.Round) bool {
				if !found || r.Started.After(newest.Started) {
					newest, found = r, true
				}
				return true
			})
		}
	}
	return newest, found
}

// resumeNewest returns nil if no round that passes the filter can be resumed.
func (l *Lobby) resumeNewest(filter storage.Filter) (r *round.Round) {
	filter.Open = true
	l.anyRound(filter, func(stored storage.Round) bool {
		r, _ = l.Resume(stored.ID) // one that no longer replays must not stand in the way
		return r != nil
	})
	return r
}

// anyRound reports whether one of the player's rounds passes the filter and the test.
func (l *Lobby) anyRound(filter storage.Filter, test func(storage.Round) bool) (found bool) {
	filter.Player = l.Player
	l.Read(func(db *storage.DB) error {
		for stored, err := range db.Rounds(filter) {
			if found = err == nil && test(stored); found || err != nil {
				return err
			}
		}
		return nil
	})
	return found
}
