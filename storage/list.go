package storage

import (
	"iter"
	"strings"
)

// A Filter selects rounds. A zero field matches all.
type Filter struct {
	Player, Game, Puzzle string
	Outcome              *Outcome
	Open                 bool // only rounds that are not Closed
	Daily                string
	OldestFirst          bool
	Limit, Offset        int

	Content    string
	Prefix     string // of the Content
	Finished   bool   // only rounds that have a result
	Matches    bool   // only rounds between people
	EitherSeat bool   // Player may be a round's Opponent too, and Outcome is as they see it
}

// Rounds yields the rounds that match f, newest first by Started and then ID.
// It holds few in memory, and the loop's body may use the database.
// An error is the last thing that it yields.
func (db *DB) Rounds(f Filter) iter.Seq2[Round, error] {
	return paged(db, f.Limit, func(c *conn, last *Round, size int) (page []Round, err error) {
		var row roundRow
		query, args := f.query(last, size)
		err = c.each(query, args, row.fields(), func() { page = append(page, row.decode().Round) })
		return page, err
	})
}

// query selects up to size rounds that follow last, which is nil at the start.
func (f Filter) query(last *Round, size int) (string, []any) {
	query, args := f.selection(last, f.index(), "player = ?")
	if f.EitherSeat && f.Player != "" {
		guest := f
		if f.Outcome != nil {
			guest.Outcome = new(f.Outcome.opposite())
		}
		more, moreArgs := guest.selection(last, "by_opponent", "opponent <> '' AND opponent <> player AND opponent = ?")
		query, args = query+" UNION ALL "+more, append(args, moreArgs...)
	}
	order, offset := "started DESC, id DESC", max(f.Offset, 0)
	if f.OldestFirst {
		order = "started, id"
	}
	if last != nil {
		offset = 0
	}
	// "+?" keeps SQLite from planning the statement afresh for each limit.
	return query + " ORDER BY " + order + " LIMIT +? OFFSET ?", append(args, size, offset)
}

// selection is the part of query for one of the seats.
func (f Filter) selection(last *Round, index, isPlayer string) (string, []any) {
	conditions := []string{"1"}
	var args []any
	where := func(applies bool, condition string, values ...any) {
		if applies {
			conditions, args = append(conditions, condition), append(args, values...)
		}
	}
	where(f.Player != "", isPlayer, f.Player)
	where(f.Game != "", "game = ?", f.Game)
	where(f.Puzzle != "", "puzzle = ?", f.Puzzle)
	where(f.Content != "", "content <> '' AND content = ?", f.Content)
	where(f.Prefix != "", "content <> '' AND content >= ? AND content < ?", f.Prefix, f.Prefix+"\xff")
	where(f.Daily != "", "daily <> '' AND daily = ?", f.Daily)
	where(f.Open, "closed = 0")
	where(f.Finished, "outcome <> 0")
	where(f.Matches, "opponent <> ''")
	if f.Outcome != nil {
		where(true, "outcome = ?", int64(*f.Outcome))
	}
	if last != nil {
		where(f.OldestFirst, "(started, id) > (?, ?)", last.Started.UnixMilli(), last.ID)
		where(!f.OldestFirst, "(started, id) < (?, ?)", last.Started.UnixMilli(), last.ID)
	}
	return "SELECT " + roundColumns + " FROM rounds INDEXED BY " + index + " WHERE " + strings.Join(conditions, " AND "), args
}

// index names the narrowest index, which SQLite cannot tell without statistics.
func (f Filter) index() string {
	switch {
	case f.Player == "" && f.Daily != "":
		return "by_day"
	case f.Player == "":
		return "by_time"
	case f.Daily != "":
		return "by_daily"
	case f.Puzzle != "":
		return "by_puzzle"
	case f.Content != "" || f.Prefix != "":
		return "by_content"
	case f.Open && f.Game != "":
		return "open_by_game"
	case f.Open:
		return "open_by_player"
	case f.Game != "":
		return "by_game"
	}
	return "by_player"
}

// paged yields up to limit items (all if limit is 0) from pages of growing
// size. No lock or statement is held while the caller has control.
func paged[T any](db *DB, limit int, fetch func(c *conn, last *T, size int) ([]T, error)) iter.Seq2[T, error] {
	const firstPage, largestPage = 24, 768
	return func(yield func(T, error) bool) {
		var last *T
		for size, taken := firstPage, 0; limit <= 0 || taken < limit; size = min(2*size, largestPage) {
			if limit > 0 {
				size = min(size, limit-taken)
			}
			var page []T
			err := db.use(func(c *conn) (err error) {
				page, err = fetch(c, last, size)
				return err
			})
			for _, item := range page {
				if !yield(item, nil) {
					return
				}
			}
			if err != nil {
				var none T
				yield(none, err)
				return
			}
			if len(page) < size {
				return
			}
			last, taken = &page[size-1], taken+size
		}
	}
}
