package round

import (
	"errors"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/storage"
)

// ErrTaken says that another process has moved in the same round.
var ErrTaken = games.Errorf("this round went on in another window, so this one leaves it")

// A Store keeps rounds.
type Store interface {
	// Save is [storage.DB.Save].
	Save(record *storage.Round, seq int, moves []storage.Move, claim storage.Claim) error

	// Past looks at the player's other attempts at a round's puzzle.
	Past(*Round) Past

	// Leave takes over a round that is no longer played, and saves what remains.
	Leave(*Round)
}

// A Past is what other attempts at a puzzle leave to this one.
type Past struct {
	Paid     bool          // the puzzle has nothing left to pay
	Assisted bool          // the player has been shown part of the answer
	Looked   time.Duration // the time spent on it so far
}

// Recall brings the player's other attempts to bear on the round. Points that
// the round has won already stay.
func (r *Round) Recall() {
	if r.history.versus || r.paid > 0 {
		return
	}
	past := r.store.Past(r)
	r.Record.Assisted = r.Record.Assisted || past.Assisted
	r.Record.Practice = r.Record.Practice || past.Paid
	r.Tally(&r.Record)
	if !r.Record.Practice && r.status.Tick <= 0 {
		r.clock.advance(past.Looked)
	}
}

// tickBatch is the most play that a kill can cost in a real-time game while no
// key is pressed.
const tickBatch = time.Second

type saving struct {
	store Store
	saved int           // journal entries
	paid  int           // points stored
	tried time.Duration // on the round's clock, when a save last ended
	taken bool
}

// due reports whether the entry just made must be saved now.
func (r *Round) due(entry games.Move) bool {
	switch {
	case r.status.Phase == games.Dealing:
		return false // a move is shown with its deal, and saved with it
	case entry.Text == games.TickMove && !r.Record.Closed:
		// A save that fails may have waited on a lock, which not every tick can afford.
		return entry.At-max(r.journal[r.saved].At, r.tried) >= tickBatch
	}
	return true
}

// Unsaved reports whether the round holds something that ought to be stored. A
// round with no move of the player's, or with no puzzle yet, is not kept
// unless somebody else has a part in it.
func (r *Round) Unsaved() bool {
	undealt := r.status.Phase == games.Dealing && r.deals == 0
	kept := r.history.moves > 0 && !undealt || r.IsMatch()
	return !r.taken && kept && r.saved < len(r.journal)
}

// UnsavedPoints returns what the round has earned beyond what is stored.
func (r *Round) UnsavedPoints() int {
	if !r.Unsaved() {
		return 0
	}
	return r.Record.Points - r.paid
}

// Save stores the journal entries that are not stored yet.
func (r *Round) Save() error {
	if !r.Unsaved() {
		return nil
	}
	claim := storage.FirstWin
	if r.Hides() {
		claim = storage.FirstAttempt
	}
	err := r.store.Save(&r.Record, r.saved, toStorage(r.journal[r.saved:]), claim)
	r.tried = r.Elapsed()
	switch {
	case errors.Is(err, storage.ErrConflict):
		r.taken = true
		return ErrTaken
	case err == nil:
		r.saved, r.paid = len(r.journal), r.Record.Points
	}
	return err
}

// toStorage converts journal entries for the database, which knows no game.
func toStorage(moves []games.Move) []storage.Move {
	stored := make([]storage.Move, len(moves))
	for i, move := range moves {
		stored[i] = storage.Move{Text: move.Text, By: int(move.By), At: move.At}
	}
	return stored
}

// FromStorage is the inverse of toStorage.
func FromStorage(stored []storage.Move) []games.Move {
	moves := make([]games.Move, len(stored))
	for i, move := range stored {
		moves[i] = games.Move{Text: move.Text, By: games.Mover(move.By), At: move.At}
	}
	return moves
}
