package storage

import (
	"cmp"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"os"
	"time"
)

// A spool holds the rounds of an import until all are in the database. It is a
// second SQLite file, which gives it the two things that it needs: it is filled
// wholly or not at all, and its lock lasts exactly as long as its process.
type spool struct {
	*conn
	path   string
	locked os.FileInfo

	pending   bool // it holds rounds that have to go in
	inherited bool // those were there when it was opened
}

func openSpool(path string, wait time.Duration) (*spool, error) {
	c, err := connect(path, fmt.Sprint("_locking_mode=EXCLUSIVE&_synchronous=FULL&_stmt_cache_size=2&_busy_timeout=", wait.Milliseconds()))
	if err != nil {
		return nil, err
	}
	s := &spool{conn: c, path: path}
	err = c.exec("BEGIN EXCLUSIVE; COMMIT")
	if err == nil {
		s.locked, err = os.Stat(path)
	}
	if err == nil {
		s.pending, err = c.exists("SELECT 1 FROM sqlite_schema")
	}
	if err != nil {
		_ = c.close() // the first error is the one to report
		return nil, err
	}
	s.inherited = s.pending
	return s, nil
}

// fill stores every journal, or none. refused is the sequence's own error.
func (s *spool) fill(journals iter.Seq2[Journal, error]) (refused, err error) {
	err = s.transact(func() error {
		if err := s.exec("DROP TABLE IF EXISTS spooled; CREATE TABLE spooled (" + roundColumns + ", won_at, journal)"); err != nil {
			return err
		}
		for j, err := range journals {
			if err != nil {
				refused = err
				return err
			}
			values := append(stored{j.Round, len(j.Moves)}.values(), int64(j.WonAt), packMoves(j.Moves))
			values[0] = 0 // its ID in another database means nothing here
			if err := s.exec("INSERT INTO spooled VALUES "+placeholders(len(values)), values...); err != nil {
				return err
			}
		}
		return nil
	})
	s.pending, s.inherited = err == nil, false
	return refused, err
}

// next returns the journal after the one at *place, and moves the place to it.
func (s *spool) next(place *int64) (j Journal, found bool, err error) {
	var row roundRow
	var packed []byte
	err = s.row("SELECT "+roundColumns+", won_at, journal, rowid FROM spooled WHERE rowid > ? ORDER BY rowid LIMIT 1", *place).
		Scan(append(row.fields(), &j.WonAt, &packed, place)...)
	if errors.Is(err, sql.ErrNoRows) {
		return j, false, nil
	}
	if err == nil {
		j.Round = row.decode().Round
		j.Moves, err = unpackMoves(packed)
	}
	if err != nil {
		return j, false, &Error{s.path, Failed, err} // damage here is none of the database's
	}
	return j, true, nil
}

// close removes the file, unless rounds in it are pending. Should that fail, the
// next Open goes through them again, which changes nothing.
func (s *spool) close() {
	remove := func() error {
		// Another import may have made a new file while this one waited for the old.
		now, err := os.Stat(s.path)
		if err != nil || s.pending || !os.SameFile(now, s.locked) {
			return nil
		}
		_ = os.Remove(s.path + "-journal")
		return os.Remove(s.path)
	}
	err := remove()
	_ = s.conn.close()
	if err != nil {
		_ = remove() // Windows removes no file that is open
	}
}

func packMoves(moves []Move) (packed []byte) {
	for _, m := range moves {
		packed = binary.AppendVarint(packed, int64(m.By))
		packed = binary.AppendVarint(packed, int64(m.At))
		packed = binary.AppendVarint(packed, int64(len(m.Text)))
		packed = append(packed, m.Text...)
	}
	return packed
}

func unpackMoves(packed []byte) (moves []Move, err error) {
	broken := errors.New("the rounds of an unfinished import are damaged")
	number := func() int64 {
		n, size := binary.Varint(packed)
		if size <= 0 {
			err = broken
			return 0
		}
		packed = packed[size:]
		return n
	}
	for len(packed) > 0 {
		by, at, length := number(), number(), number()
		if err != nil || length < 0 || length > int64(len(packed)) {
			return nil, cmp.Or(err, broken)
		}
		moves = append(moves, Move{string(packed[:length]), int(by), time.Duration(at)})
		packed = packed[length:]
	}
	return moves, nil
}
