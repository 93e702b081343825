package storage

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
	err := db.survey(func(c *conn) error {
		return c.each("SELECT points FROM rounds INDEXED BY paid WHERE player = ? AND points > 0 ORDER BY started, id",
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

// Solved returns the puzzles of a game that the player has won, in practice or
// not, each by its Puzzle and by its Content.
func (db *DB) Solved(player, game string) (map[string]bool, error) {
	solved := map[string]bool{}
	err := db.survey(func(c *conn) error {
		var puzzle, content string
		return c.each("SELECT puzzle, content FROM rounds INDEXED BY by_game WHERE player = ? AND game = ? AND outcome = 1",
			[]any{player, game}, []any{&puzzle, &content}, func() { solved[puzzle], solved[content] = true, true })
	})
	delete(solved, "")
	return solved, err
}
