package round

import (
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/storage"
)

// HelpCosts reports whether a hint, the odds or autoplay would make this round
// practice, which the player must be told first.
func (r *Round) HelpCosts() bool { return !r.Record.Practice || r.IsRepeat() }

// IsRepeat reports whether the round pays nothing only because its puzzle has
// paid before. It can still set the player's best in that puzzle.
func (r *Round) IsRepeat() bool { return r.Record.Practice && !r.Record.Assisted && r.IsOpenPuzzle() }

// Helped reports whether help was taken in this very round.
func (p *Position) Helped() bool { return p.history.helped }

// UndoCosts reports whether undo or retry would make this round practice.
func (r *Round) UndoCosts() bool { return r.Hides() && r.HelpCosts() }

// CanUndo reports whether there is a move to take back.
func (r *Round) CanUndo() bool { return r.history.canRewind(r.history.lastChoice(r.length)) }

// CanRetry reports whether the puzzle has been played at all.
func (r *Round) CanRetry() bool { return r.CanUndo() || r.Record.Outcome != storage.Unfinished }

// TakeHelp makes the round practice, unless it is over for good.
func (r *Round) TakeHelp() error {
	if r.Record.Assisted || r.status.Phase.Over() && r.status.Encore == "" {
		return nil
	}
	if err := r.branchAfterResult(r.history.line); err != nil {
		return err
	}
	return r.enter(entryPractice, games.ByLauncher)
}

// Undo takes back a person's last move, and what chance, time and the computer did since.
func (r *Round) Undo() error {
	if !r.CanUndo() {
		if r.begun && r.history.lastChoice(r.length) >= 0 {
			return games.Errorf("the first move cannot be taken back, since the deal depends on it")
		}
		return errNoUndo
	}
	if r.UndoCosts() || r.history.lastChoice(r.length) < r.result {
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

// branchAfterResult leaves a finished round on record as it is, and turns r
// into a new round of the same puzzle that starts with the given moves.
func (r *Round) branchAfterResult(moves []games.Move) error {
	old := r.Record
	if old.Outcome == storage.Unfinished {
		return nil
	}
	if err := r.End(); err != nil {
		return err
	}
	record := storage.Round{
		Player: old.Player, Opponent: old.Opponent, Options: old.Options, Puzzle: old.Puzzle, Content: old.Content,
		Seed: old.Seed, Daily: old.Daily, Late: old.Late, Title: old.Title, Started: r.clock.now(),
		Practice: old.Practice || old.Outcome == storage.Won || old.Points > 0,
		Assisted: old.Assisted || r.Hides(),
	}
	if r.history.versus {
		// From the start it is a rematch; from anywhere else one game would count twice.
		record.Practice = len(moves) > r.history.puzzleLength
	}
	branch, err := New(r.store, r.Game, record, slices.Concat(r.Seating().Entries(), moves))
	if err != nil {
		return err
	}
	finished := *r
	r.store.Leave(&finished)
	branch.clock.now, branch.clock.since = r.clock.now, r.clock.now()
	branch.Chosen, branch.Rival = true, r.Rival
	*r = *branch
	if !r.Record.Practice && !r.history.versus {
		r.clock.advance(old.Elapsed) // the time spent on the lost attempt counts
	}
	return nil
}
