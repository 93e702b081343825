package storage

import (
	"database/sql"
	"errors"
)

// Remeasure gives the rounds of an earlier release what only their moves can
// tell. Until then they are in no chart and no standings but those by points.
//
// replay is handed some rounds of the named games at a time, and sets the Content,
// Measures and Assisted of each that it can play. progress hears how far the
// work is. It is saved as it goes, so it may be cut short, or be done by several
// processes at once. With nothing left to do it costs one short query.
func (db *DB) Remeasure(games []string, replay func([]Journal), progress func(done, total int)) error {
	counts, total := map[string]int{}, 0
	err := db.use(func(c *conn) error {
		var game string
		var count int
		return c.each("SELECT game, count(*) FROM rounds INDEXED BY unmeasured WHERE measures = '' GROUP BY game",
			nil, []any{&game, &count}, func() { counts[game] = count })
	})
	if err != nil {
		return err
	}
	for _, game := range games {
		total += counts[game]
	}
	done := 0
	for _, game := range games {
		for counts[game] > 0 {
			progress(done, total)
			count, err := db.remeasureSome(game, replay)
			if err != nil {
				return err
			}
			if count == 0 {
				break
			}
			done = min(total, done+count)
		}
	}
	return nil
}

// remeasureSome replays with no lock held, which is when others can save.
func (db *DB) remeasureSome(game string, replay func([]Journal)) (count int, err error) {
	var batch []Journal
	err = db.use(func(c *conn) (err error) {
		batch, err = c.unmeasured(game)
		return err
	})
	if err != nil || len(batch) == 0 {
		return 0, err
	}
	replay(batch)
	return len(batch), db.write(func(c *conn) error {
		for _, j := range batch {
			if err := c.remeasure(j.Round); err != nil {
				return err
			}
		}
		return nil
	})
}

func (c *conn) unmeasured(game string) (batch []Journal, err error) {
	const mostRounds, mostMoves = 200, 100_000
	var row roundRow
	moves := 0
	err = c.each("SELECT "+roundColumns+" FROM rounds INDEXED BY unmeasured WHERE measures = '' AND game = ? LIMIT +?",
		[]any{game, mostRounds}, row.fields(), func() {
			if moves < mostMoves {
				batch, moves = append(batch, Journal{Round: row.decode().Round}), moves+row.length
			}
		})
	for i := 0; i < len(batch) && err == nil; i++ {
		batch[i].Moves, err = c.journal(batch[i].Round.ID)
	}
	return batch, err
}

func (c *conn) remeasure(r Round) error {
	r.Measures = finite(r.Measures)
	changed, err := c.change("UPDATE rounds SET content = ?, measures = ?, assisted = ? AND practice WHERE id = ? AND measures = ''",
		r.Content, encodeMeasures(r.Measures), r.Assisted, r.ID)
	if err != nil || changed == 0 { // another process was first
		return err
	}
	var record, elapsed int64
	var result Result
	err = c.row(`SELECT record, results.won, elapsed, results.score FROM records CROSS JOIN results ON record = id
		WHERE player = ? AND game = ? AND variant = ? AND started = ? AND round = ?`,
		r.Player, r.Game, r.Variant, r.Started.UnixMilli(), r.ID).Scan(&record, &result.Won, &elapsed, &result.Score)
	if errors.Is(err, sql.ErrNoRows) { // it is practice, or unfinished
		return nil
	}
	if err != nil {
		return err
	}
	result.Elapsed = milliseconds(elapsed)
	return c.mark(record, r, result)
}
