package storage

import (
	"iter"
	"os"
	"time"
)

// A Journal is a round with all its moves.
type Journal struct {
	Round Round
	Moves []Move

	// WonAt is the time of the win in a round that went on after it, for the
	// records. Zero stands for the round's Elapsed.
	WonAt time.Duration
}

// Import merges rounds from another database, all or none. It stops at the
// first error that journals yields, and returns that error as it is.
//
// Nothing is locked or changed until the sequence has ended. The rounds then go
// in by turns, between which others can save. If that is cut short after the
// first turn, by a crash or a full disk, the next Open finishes it.
//
// Rounds are matched by UID. A journal that is stored already, or is the start
// of a stored one, is known. One that continues a stored journal extends it.
// One that went another way is added as a branch, under a UID derived from its
// content. Importing the same rounds again therefore adds nothing.
// No Claim applies: points won on either side are kept.
func (db *DB) Import(journals iter.Seq2[Journal, error]) (added, extended, known int, err error) {
	s, err := openSpool(db.spoolPath(), lockWait)
	if err != nil {
		return 0, 0, 0, failure(db.spoolPath(), err)
	}
	defer s.close()
	// What an interrupted import left comes first, and is not this one's to count.
	if _, err := db.drain(s); err != nil {
		return 0, 0, 0, err
	}
	refused, err := s.fill(journals)
	if refused != nil {
		return 0, 0, 0, refused
	}
	if err != nil {
		return 0, 0, 0, failure(db.path, err)
	}
	tally, err := db.drain(s)
	if err != nil {
		return 0, 0, 0, err
	}
	return tally[wasAdded], tally[wasExtended], tally[wasKnown], nil
}

func (db *DB) spoolPath() string { return db.file + "-import" }

// drain adopts every round of the spool. To do so again changes nothing, so the
// spool need not note how far it has got.
func (db *DB) drain(s *spool) (tally [3]int, err error) {
	if !s.pending {
		return tally, nil
	}
	var last int64
	turns, err := db.writeByTurns(func(c *conn) (bool, error) {
		journal, found, err := s.next(&last)
		if err != nil || !found {
			return true, err
		}
		what, err := c.adopt(journal)
		tally[what]++
		return false, err
	})
	if err == nil {
		db.sync()
	}
	if err == nil || turns == 0 && !s.inherited { // all, or nothing
		s.pending = false
	}
	return tally, err
}

// finishImport completes an import whose process is gone. Play does not depend
// on it, so a failure is left for the next Open or Import to meet.
func (db *DB) finishImport() {
	if _, err := os.Stat(db.spoolPath()); err != nil {
		return
	}
	s, err := openSpool(db.spoolPath(), 0)
	if err != nil {
		return // as a rule, its process is still at work
	}
	defer s.close()
	_, _ = db.drain(s)
}
