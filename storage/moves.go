package storage

import (
	"database/sql"
	"strconv"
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

// journal has SQLite join each column into one string, which takes a third
// less time than fetching the rows one by one through cgo.
func (c *conn) journal(id int64) ([]Move, error) {
	var count int
	var texts, lengths, actors, times sql.NullString
	err := c.row(`SELECT count(*), group_concat(text, ''), group_concat(octet_length(text)), group_concat(actor), group_concat(at)
		FROM (SELECT text, actor, at FROM moves WHERE round = ? ORDER BY seq)`, id).Scan(&count, &texts, &lengths, &actors, &times)
	if err != nil || count == 0 {
		return nil, err
	}
	moves := make([]Move, count)
	for i := range moves {
		length := min(int(cutNumber(&lengths.String)), len(texts.String))
		moves[i] = Move{texts.String[:length], int(cutNumber(&actors.String)), milliseconds(cutNumber(&times.String))}
		texts.String = texts.String[length:]
	}
	return moves, nil
}

// cutNumber takes the first number off a list that group_concat has made.
func cutNumber(list *string) int64 {
	first, rest, _ := strings.Cut(*list, ",")
	*list = rest
	n, _ := strconv.ParseInt(first, 10, 64) // the tables are STRICT
	return n
}

// appendMoves inserts in batches of a few fixed sizes, so that a long journal
// takes few statements and the statement cache holds them all.
func (c *conn) appendMoves(id int64, seq int, moves []Move) error {
	var args []any
	for size := 64; len(moves) > 0; size /= 8 {
		if len(moves) < size {
			continue
		}
		query := "INSERT INTO moves VALUES (?1, ?, ?, ?, ?)" + strings.Repeat(", (?1, ?, ?, ?, ?)", size-1)
		for ; len(moves) >= size; moves, seq = moves[size:], seq+size {
			args = append(args[:0], id)
			for i, m := range moves[:size] {
				args = append(args, int64(seq+i), m.Text, int64(m.By), m.At.Milliseconds())
			}
			if err := c.exec(query, args...); err != nil {
				return err
			}
		}
	}
	return nil
}
