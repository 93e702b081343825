package round

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/storage"
)

// A Round is a position in play. Every change goes through its journal, and is
// saved before the method that made it returns.
type Round struct {
	*Position

	// Record is the round's summary, as it is or will be stored.
	Record storage.Round

	// Chosen says that the puzzle was asked for by its seed, its date or its file.
	Chosen bool

	// Side, in a match between two terminals, is the one seat that is played here.
	Side int

	// Rival, if set, is a friend's result in the same puzzle.
	Rival *storage.Round

	// Intro, if set, is for the player to read at the start.
	Intro games.Text

	journal []games.Move
	clock   clock
	paused  bool
	saving
}

// New takes up a round after the given journal: the puzzle of a new round, if it
// is known, or all the moves of a stored one. The clock goes on from the last.
func New(store Store, game *registry.Game, record storage.Round, journal []games.Move) (*Round, error) {
	position, err := Load(game, record.Options, journal)
	if err != nil {
		return nil, err
	}
	r := &Round{Position: position, Record: record, journal: journal, clock: clock{now: time.Now}}
	r.store = store
	if record.ID != 0 {
		r.saved, r.paid = len(journal), record.Points
	} else {
		r.Record.Game, r.Record.Options, r.Record.Variant = game.ID, position.Options, game.RecordKey(position.Options, record.Title)
	}
	if len(journal) > 0 {
		r.clock.banked = journal[len(journal)-1].At
	}
	r.Tally(&r.Record)
	r.setClock()
	return r, nil
}

// Play makes a person's move: the player's or, between people, that of whoever is to move.
func (r *Round) Play(move string) error {
	if r.history.versus && r.OpponentsTurn() {
		return r.enter(move, games.ByOpponent)
	}
	return r.enter(move, games.ByPlayer)
}

// Replied makes the move that [Position.NextReply] returned.
func (r *Round) Replied(move string) error {
	err := r.enter(move, games.ByOpponent)
	if err != nil && !Fatal(err) {
		return games.Errorf("%v: it refused its own move: %v", registry.ErrCrash, err)
	}
	return err
}

// Dealt makes the move that [Position.NextDeal] returned.
func (r *Round) Dealt(move string) error {
	err := r.enter(move, games.ByChance)
	if err != nil && !Fatal(err) {
		return games.Errorf("%v: it refused its own deal: %v", registry.ErrCrash, err)
	}
	return err
}

// Settle makes every deal and every move of the computer's that is due, on the
// caller's goroutine.
func (r *Round) Settle(ctx context.Context) error {
	for r.status.Phase == games.Dealing || r.ComputersTurn() {
		if err := ctx.Err(); err != nil {
			return err
		}
		next, enter := r.NextDeal, r.Dealt
		if r.ComputersTurn() {
			next, enter = r.NextReply, r.Replied
		}
		move, err := next(ctx, r.Record.Seed)
		if err == nil {
			err = enter(move)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Tick lets time pass in a real-time game. If the tick is not due yet, the clock
// jumps to when it is.
func (r *Round) Tick() error {
	r.clock.advance(r.NextTick(0))
	return r.enter(games.TickMove, games.ByLauncher)
}

// End closes the round where it stands, so that it is not offered again.
func (r *Round) End() error {
	if r.Record.Closed {
		return nil
	}
	return r.enter(entryEnd, games.ByLauncher)
}

// Shelve notes the time spent since the last move, for a player who leaves.
func (r *Round) Shelve() {
	if r.history.moves > 0 && !r.Record.Closed && !r.IsMatch() && r.Elapsed()-r.Record.Elapsed >= time.Second {
		_ = r.enter(entryLeave, games.ByLauncher) // the round is being left in any case
	}
}

// Pause stops the clock, or lets it go on.
func (r *Round) Pause(paused bool) {
	r.paused = paused
	r.setClock()
}

// Elapsed returns the time played.
func (r *Round) Elapsed() time.Duration { return r.clock.elapsed() }

// Running reports whether the clock runs.
func (r *Round) Running() bool { return r.clock.running }

func (r *Round) setClock() {
	// Looking at a puzzle is already solving it.
	inView := !r.Game.Hidden || r.history.puzzleLength > 0
	started := r.history.moves > 0 || inView && r.status.Tick <= 0
	r.clock.run(started && !r.paused && !r.history.ended && r.status.Phase == games.Playing)
}

// FirstMove returns the player's move that the first deal waits on, if any.
func (r *Round) FirstMove() (string, bool) {
	if last := r.history.lastChoice(r.length); last >= 0 && r.history.puzzleLength == 0 && r.status.Phase == games.Dealing {
		return r.history.line[last].Text, true
	}
	return "", false
}

// Tape returns the round so far, for watching.
func (r *Round) Tape() Tape {
	return Tape{Game: r.Game, Record: games.Record{Options: r.Options, Moves: slices.Clone(r.journal), Title: r.Record.Title}}
}

func (r *Round) enter(text string, by games.Mover) error {
	if r.taken {
		return ErrTaken
	}
	if len(r.journal) >= MaxSteps-1 && text != entryEnd {
		return ErrLong
	}
	entry := games.Move{Text: text, By: by, At: r.Elapsed().Truncate(time.Millisecond)}
	if err := r.Apply(entry); err != nil {
		return err
	}
	r.journal = append(r.journal, entry)
	unknown := r.Record.Content == ""
	r.Tally(&r.Record)
	r.Record.Elapsed = entry.At
	// Another window may have been busy with the puzzle at any time before the result.
	recognized := unknown && r.Record.Content != "" && (r.Chosen || !r.Game.Hidden)
	if recognized || r.status.Phase.Over() || text == entryPractice {
		r.Recall()
	}
	if r.status.Phase.Over() {
		r.clock.banked, r.clock.running = entry.At, false // the time shown is the time stored
	}
	r.setClock()
	if r.due(entry) {
		// Any other failure is the store's to report, and the next save tries again.
		if err := r.Save(); errors.Is(err, ErrTaken) {
			return err
		}
	}
	return nil
}
