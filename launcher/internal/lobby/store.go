package lobby

import (
	"errors"
	"slices"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// reopenAfter is the least time between attempts at a database that would not open.
const reopenAfter = 2 * time.Second

// A store is the database as play needs it: opened on first use, and never a
// reason to stop. Rounds that could not be saved wait in it for a better time.
type store struct {
	path    string
	db      *storage.DB
	shared  bool      // the database is somebody else's to close
	reopen  time.Time // not before
	trouble error
	waiting []*round.Round
	memos   map[[2]string]string // those that could not be stored, by player and name
}

// DB returns the database, for commands that have nothing to do without it.
func (s *store) DB() (*storage.DB, error) {
	if s.db == nil && (s.trouble == nil || time.Now().After(s.reopen)) {
		began := time.Now()
		s.db, s.trouble = storage.Open(s.path)
		// An attempt that waits on a lock stalls play, so those are made rarer.
		s.reopen = time.Now().Add(max(reopenAfter, 10*time.Since(began)))
	}
	if s.db == nil {
		return nil, s.trouble
	}
	return s.db, nil
}

// Share hands in a database that is open, and that Close will leave so.
func (s *store) Share(db *storage.DB) { s.db, s.shared = db, true }

// DBPath returns where the database is, or will be.
func (s *store) DBPath() string { return s.path }

// Trouble says why nothing is being saved, or is nil.
func (s *store) Trouble() error { return s.trouble }

// query reads for a view that can do without its answer. A failure
// becomes the standing [Lobby.Trouble].
func (s *store) query(read func(*storage.DB) error) {
	if s.db == nil && s.trouble != nil {
		return // opening again can wait on a lock, which only a save is worth
	}
	if db, err := s.DB(); err == nil {
		if err := read(db); err != nil {
			s.trouble = err
		}
	}
}

// Save implements [round.Store].
func (s *store) Save(record *storage.Round, seq int, moves []storage.Move, claim storage.Claim) error {
	db, err := s.DB()
	if err != nil {
		return err
	}
	// Earlier rounds go first, since the first attempt is the one that pays.
	s.saveWaiting()
	if len(s.waiting) > 0 {
		return s.trouble
	}
	if err = db.Save(record, seq, moves, claim); !errors.Is(err, storage.ErrConflict) {
		s.trouble = err
	}
	return err
}

// keep saves a round that is no longer played, or has it wait.
func (s *store) keep(r *round.Round) {
	if r.Save() != nil && r.Unsaved() && !slices.Contains(s.waiting, r) {
		s.waiting = append(s.waiting, r)
	}
}

func (s *store) saveWaiting() {
	queue := s.waiting
	s.waiting = nil // each round's own save comes back here
	for len(queue) > 0 && (queue[0].Save() == nil || !queue[0].Unsaved()) {
		queue = queue[1:]
	}
	s.waiting = queue
}

// Retry tries again to save the rounds that wait.
func (s *store) Retry() { s.saveWaiting() }

// Close saves what it can, and says what it could not.
func (s *store) Close() error {
	s.reopen = time.Time{}
	s.saveWaiting()
	var err error
	if len(s.waiting) > 0 {
		err = games.Errorf("rounds not saved: %d; %v", len(s.waiting), s.trouble)
	}
	if s.db != nil && !s.shared {
		_ = s.db.Close() // everything is committed; the next run finishes the checkpoint
		s.db = nil
	}
	s.waiting = nil
	return err
}
