package lobby

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// Start begins a round on a fresh seed. Options left out keep the player's
// preferences and the defaults.
func (l *Lobby) Start(game *registry.Game, options games.Options) (*round.Round, error) {
	return l.seat(game, storage.Round{Options: options, Seed: rand.Uint64()}, false)
}

// StartSeed begins the round that a seed gives.
func (l *Lobby) StartSeed(game *registry.Game, options games.Options, seed uint64) (*round.Round, error) {
	return l.seat(game, storage.Round{Options: options, Seed: seed}, true)
}

// seat begins a round with the Seating, which it uses up.
func (l *Lobby) seat(game *registry.Game, record storage.Round, chosen bool) (r *round.Round, err error) {
	seating := l.Seating
	l.Seating = round.Seating{}
	switch {
	case seating != round.Seating{} && len(game.Seats) == 0:
		return nil, games.Errorf("%s is a game for one player", game.ID)
	case seating.Seat < 0 || seating.Seat > 2:
		return nil, games.Errorf("the seat must be 1 or 2, not %d", seating.Seat)
	case seating.Opponent != "" && !l.Host.May.SwitchPlayer: // one keyboard would move for both
		return nil, games.Errorf("here you play as %s", l.Player)
	case seating.Opponent != "" && l.Host.House != nil:
		return nil, games.Errorf("here everyone plays for themselves: invite %s instead", seating.Opponent)
	case seating.Opponent != "":
		record.Opponent, err = l.ParseOpponent(seating.Opponent)
	}
	if err != nil {
		return nil, err
	}
	return l.begin(game, record, seating.Entries(), chosen)
}

// ParseOpponent checks the name of a person for the player to play against.
func (l *Lobby) ParseOpponent(name string) (string, error) {
	name, err := ParsePlayer(name)
	if err == nil && strings.EqualFold(name, l.Player) {
		return "", games.Errorf("%s cannot take both seats: name another player", l.Player)
	}
	return name, err
}

// Again begins a fresh round like the given one. Values that say where a puzzle
// came from go back to their defaults, as it is now an ordinary one, and two
// people change seats.
func (l *Lobby) Again(like *round.Round, changes games.Options) (*round.Round, error) {
	options := like.Game.Unpicked(like.Options)
	for _, option := range like.Game.Options {
		if option.Picks || slices.Contains(option.Reserved, options[option.Name]) {
			delete(options, option.Name)
		}
	}
	maps.Copy(options, changes)
	l.Seating = like.Seating()
	if like.Versus() {
		mine := like.Record.SeenBy(l.Player)
		l.Seating = round.Seating{Seat: 3 - mine.Seat, Opponent: mine.Opponent}
	}
	return l.Start(like.Game, options)
}

// begin starts a round. Until it is dealt, only a puzzle that was chosen can be
// told from those that the player has met before.
func (l *Lobby) begin(game *registry.Game, record storage.Round, journal []games.Move, chosen bool) (r *round.Round, err error) {
	record.Options, err = game.Resolve(l.Preferences(game), record.Options)
	if err == nil {
		err = l.checkSize(record.Options)
	}
	if err != nil {
		return nil, err
	}
	chosen = chosen || game.Picked(record.Options) != ""
	record.Practice = record.Practice || l.couldKnow(record, chosen)
	if record.Puzzle == "" && record.Opponent == "" {
		record.Puzzle = round.SeedKey(game, record.Options, record.Seed)
	}
	record.Player, record.Started = l.Player, l.Now()
	r, err = round.New(l, game, record, journal)
	if err != nil {
		return nil, err
	}
	if r.Seat() != 0 && !r.Versus() && !round.Can[games.Opponent](r.Position) {
		return nil, round.ErrNoComputer
	}
	picks := func(option games.Option) bool { return option.Picks && record.Options[option.Name] != option.Default }
	r.Chosen = chosen || slices.ContainsFunc(game.Options, picks)
	if r.Chosen {
		r.Recall()
	}
	return r, nil
}

// Resume takes up a stored round of the player's.
func (l *Lobby) Resume(id int64) (*round.Round, error) {
	record, tape, err := l.Load(id)
	if err != nil {
		return nil, err
	}
	if record.SeenBy(l.Player).Player != l.Player {
		return nil, games.Errorf("round %d belongs to %s: choose that player first", id, record.Player)
	}
	r, err := round.New(l, tape.Game, record, tape.Moves)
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
	r.Chosen = true
	if l.Host.House != nil && r.Versus() {
		r.Side = record.SeenBy(l.Player).Seat
	}
	if r.Outcome() == storage.Unfinished {
		r.Record.Late = r.Record.Late || r.Record.Daily != "" && r.Record.Daily < l.Today()
		r.Recall()
	}
	return r, nil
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
	ration := func(ctx context.Context) (context.Context, func()) { return l.Host.Ration(ctx, host.Help) }
	return record, round.Tape{Game: game, Ration: ration, Record: games.Record{
		Options: record.Options, Moves: round.FromStorage(moves), Title: record.Title, Author: record.Player,
	}}, err
}

// Unfinished returns the player's newest unfinished round of a game, or with
// nil of any game in this arcade.
func (l *Lobby) Unfinished(game *registry.Game) (newest storage.Round, found bool) {
	for _, candidate := range l.Games {
		if game == nil || game == candidate {
			l.searchRounds(storage.Filter{Game: candidate.ID, Open: true, Limit: 1}, func(r storage.Round) bool {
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
	l.searchRounds(filter, func(stored storage.Round) bool {
		r, _ = l.Resume(stored.ID) // one that no longer replays must not stand in the way
		return r != nil
	})
	return r
}

// searchRounds visits the player's rounds that pass the filter, until one is found.
func (l *Lobby) searchRounds(filter storage.Filter, found func(storage.Round) bool) {
	filter.Player = l.Player
	l.query(func(db *storage.DB) error {
		for stored, err := range db.Rounds(filter) {
			if err != nil || found(stored) {
				return err
			}
		}
		return nil
	})
}
