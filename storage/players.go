package storage

import "iter"

// Total returns the sum of the player's points. Its cost does not depend on
// the number of rounds.
func (db *DB) Total(player string) (total int, err error) {
	err = db.use(func(c *conn) error {
		return c.each("SELECT points FROM totals WHERE player = ?", []any{player}, []any{&total}, func() {})
	})
	return total, err
}

// Players returns, in order, the name of everyone who has a stored round.
func (db *DB) Players() (players []string, err error) {
	err = db.use(func(c *conn) error {
		var name string
		return c.each("SELECT player FROM totals ORDER BY player", nil, []any{&name}, func() { players = append(players, name) })
	})
	return players, err
}

// Earnings returns the player's cumulative points after each round that paid,
// oldest first, thinned evenly to at most samples values. The last is the total.
func (db *DB) Earnings(player string, samples int) ([]int, error) {
	var sums []int
	var sum, points int64
	err := db.use(func(c *conn) error {
		return c.each("SELECT points FROM rounds INDEXED BY by_player WHERE player = ? AND points > 0 ORDER BY started, id",
			[]any{player}, []any{&points}, func() {
				sum += points
				sums = append(sums, int(sum))
			})
	})
	if err != nil || samples <= 0 {
		return nil, err
	}
	if len(sums) <= samples {
		return sums, nil
	}
	thinned := make([]int, samples)
	for i := range thinned {
		thinned[i] = sums[(i+1)*len(sums)/samples-1]
	}
	return thinned, nil
}

// Solved returns the puzzles of a game that the player has won, in practice or not.
func (db *DB) Solved(player, game string) (map[string]bool, error) {
	solved := map[string]bool{}
	err := db.use(func(c *conn) error {
		var puzzle string
		return c.each("SELECT puzzle FROM rounds INDEXED BY by_game WHERE player = ? AND game = ? AND outcome = 1 AND puzzle <> ''",
			[]any{player, game}, []any{&puzzle}, func() { solved[puzzle] = true })
	})
	return solved, err
}

// A Daily is a daily puzzle that a player has finished.
type Daily struct {
	Date, Game string
	Won        bool // in any attempt
}

const dailiesQuery = `SELECT daily, game, max(outcome = 1) FROM rounds INDEXED BY by_daily
	WHERE player = ? AND daily <> '' AND (daily, game) < (?, ?) AND outcome <> 0
	GROUP BY daily, game ORDER BY daily DESC, game DESC LIMIT ?`

// Dailies yields the player's finished dailies, each once, newest date first.
// It reads little more than the caller takes.
func (db *DB) Dailies(player string) iter.Seq2[Daily, error] {
	return paged(db, 0, func(c *conn, last *Daily, size int) (page []Daily, err error) {
		d := Daily{Date: "\xff"} // after every date
		if last != nil {
			d = *last
		}
		err = c.each(dailiesQuery, []any{player, d.Date, d.Game, size}, []any{&d.Date, &d.Game, &d.Won}, func() {
			page = append(page, d)
		})
		return page, err
	})
}
