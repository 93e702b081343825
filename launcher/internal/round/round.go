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

// Play makes the player's move.
func (r *Round) Play(move string) error { return r.enter(move, games.ByPlayer) }

// Dealt makes the move that [Position.NextDeal] returned.
func (r *Round) Dealt(move string) error {
	err := r.enter(move, games.ByChance)
	if err != nil && !Fatal(err) {
		return games.Errorf("%v: it refused its own deal: %v", registry.ErrCrash, err)
	}
	return err
}

// Settle makes every deal that is due, on the caller's goroutine.
func (r *Round) Settle(ctx context.Context) error {
	for r.status.Phase == games.Dealing {
		if err := ctx.Err(); err != nil {
			return err
		}
		move, err := r.NextDeal(ctx, r.Record.Seed)
		if err == nil {
			err = r.Dealt(move)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Tick lets time pass in a real-time game.
func (r *Round) Tick() error { return r.enter(games.TickMove, games.ByLauncher) }

// HelpCosts reports whether a hint, the odds or autoplay would make this round
// practice, which the player must be told first.
func (r *Round) HelpCosts() bool { return !r.Record.Practice }

// UndoCosts reports whether undo or retry would make this round practice.
func (r *Round) UndoCosts() bool { return r.Game.Hidden && r.HelpCosts() }

// CanUndo reports whether there is a move to take back.
func (r *Round) CanUndo() bool { return r.history.canRewind(r.history.lastPlayerMove()) }

// CanRetry reports whether the puzzle has been played at all.
func (r *Round) CanRetry() bool {
	return r.history.canRewind(r.history.puzzleLength) || r.Record.Outcome != storage.Unfinished
}

// TakeHelp makes the round practice, unless it is over for good.
func (r *Round) TakeHelp() error {
	if r.Record.Practice || r.status.Phase.Over() && r.status.Encore == "" {
		return nil
	}
	if err := r.branchAfterResult(r.history.line); err != nil {
		return err
	}
	return r.enter(entryPractice, games.ByLauncher)
}

// Undo takes back the player's last move, and what chance and time did since.
func (r *Round) Undo() error {
	if !r.CanUndo() {
		if r.begun {
			return games.Errorf("the first move cannot be taken back, since the deal depends on it")
		}
		return errNoUndo
	}
	if r.UndoCosts() || r.history.lastPlayerMove() < r.result {
		if err := r.branchAfterResult(r.history.line); err != nil {
			return err
		}
	}
	return r.enter(entryUndo, games.ByLauncher)
}

// Redo brings back what the last undo or retry took.
func (r *Round) Redo() error { return r.enter(entryRedo, games.ByLauncher) }

// Retry goes back to the start of the same puzzle.
func (r *Round) Retry() error {
	switch {
	case !r.CanRetry():
		return games.Errorf("this is the start already")
	case r.Record.Outcome != storage.Unfinished:
		return r.branchAfterResult(r.Puzzle())
	}
	return r.enter(entryRestart, games.ByLauncher)
}

// branchAfterResult leaves a won or lost round on record as it is, and turns r
// into a new round of the same puzzle that starts with the given moves.
func (r *Round) branchAfterResult(moves []games.Move) error {
	old := r.Record
	if old.Outcome == storage.Unfinished {
		return nil
	}
	if err := r.End(); err != nil {
		return err
	}
	branch, err := New(r.store, r.Game, storage.Round{
		Player: old.Player, Options: old.Options, Puzzle: old.Puzzle, Seed: old.Seed, Daily: old.Daily, Title: old.Title,
		Started: r.clock.now(), Practice: old.Practice || r.Game.Hidden || old.Outcome == storage.Won || old.Points > 0,
	}, slices.Clone(moves))
	if err != nil {
		return err
	}
	finished := *r
	r.store.Leave(&finished)
	branch.clock.now, branch.clock.since = r.clock.now, r.clock.now()
	*r = *branch
	return nil
}

// End closes the round where it stands, so that it is not offered again.
func (r *Round) End() error {
	if r.Record.Closed {
		return nil
	}
	return r.enter(entryEnd, games.ByLauncher)
}

// Shelve notes the time spent since the last move, for a player who leaves in
// good order. After any other way out, the clock is that of the last move.
func (r *Round) Shelve() {
	if r.history.moves > 0 && !r.Record.Closed && r.Elapsed()-r.Record.Elapsed >= time.Second {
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
	// Looking at a puzzle with nothing hidden is already solving it.
	started := r.history.moves > 0 || !r.Game.Hidden && r.status.Tick <= 0
	r.clock.run(started && !r.paused && !r.history.ended && r.status.Phase == games.Playing)
}

// FirstMove returns the player's move that the first deal waits on, if any.
func (r *Round) FirstMove() (string, bool) {
	if last := r.history.lastPlayerMove(); last >= 0 && r.history.puzzleLength == 0 && r.status.Phase == games.Dealing {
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
	entry := games.Move{Text: text, By: by, At: r.Elapsed().Truncate(time.Millisecond)}
	if err := r.Apply(entry); err != nil {
		return err
	}
	r.journal = append(r.journal, entry)
	r.Tally(&r.Record)
	r.Record.Elapsed = entry.At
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
