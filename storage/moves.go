package storage

import (
	"strings"
	"time"
)

// A Move is one entry in a round's journal.
type Move struct {
	Text string
	By   int           // who made it, in the caller's numbering
	At   time.Duration // on the round's clock
}

// Moves returns the journal of the round with the given ID, or ErrNotFound.
func (db *DB) Moves(id int64) ([]Move, error) {
	var moves []Move
	err := db.use(func(c *conn) (err error) {
		if moves, err = c.journal(id); err == nil && len(moves) == 0 {
			_, err = c.load(id)
		}
		return err
	})
	return moves, err
}

func (c *conn) journal(id int64) ([]Move, error) {
	var moves []Move
	var text string
	var by, at int64
	err := c.each("SELECT text, actor, at FROM moves WHERE round = ? ORDER BY seq", []any{id}, []any{&text, &by, &at}, func() {
		moves = append(moves, Move{text, int(by), milliseconds(at)})
	})
	if err != nil {
		return nil, err
	}
	return moves, nil
}

// appendMoves inserts in batches of a few fixed sizes, so that a long journal
// takes few statements and the statement cache holds them all.
func (c *conn) appendMoves(id int64, seq int, moves []Move) error {
	var args []any
	for size := 64; len(moves) > 0; size /= 8 {
		if len(moves) < size {
			continue
		}
		query := "INSERT INTO moves SELECT ?, ? + column1, column2, column3, column4 FROM (VALUES (?, ?, ?, ?)" +
			strings.Repeat(", (?, ?, ?, ?)", size-1) + ")"
		for ; len(moves) >= size; moves, seq = moves[size:], seq+size {
			args = append(args[:0], id, int64(seq))
			for i, m := range moves[:size] {
				args = append(args, int64(i), m.Text, int64(m.By), m.At.Milliseconds())
			}
			if err := c.exec(query, args...); err != nil {
				return err
			}
		}
	}
	return nil
}
