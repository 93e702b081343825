package storage

import (
	"slices"
	"time"
)

// Stats describes a player's rounds in one variant of a game: those that were
// finished outside practice, matches aside.
type Stats struct {
	Game, Variant        string
	Options              map[string]string
	Played, Won          int
	Streak, BestStreak   int           // wins in a row: the latest run, and the longest
	BestTime, MedianTime time.Duration // of the wins
	BestScore            int
	Recent               []Result // the last 20, oldest first
}

// A Result is how one round ended.
type Result struct {
	Won     bool
	Elapsed time.Duration
	Score   int
}

const recentResults = 20

// Stats returns the player's statistics in one game, or in all if game is
// empty, ordered by game and variant.
func (db *DB) Stats(player, game string) ([]Stats, error) {
	var all []Stats
	err := db.survey(func(c *conn) error {
		records, err := c.records(player)
		if err != nil {
			return err
		}
		for _, r := range records {
			if game != "" && r.Game != game {
				continue
			}
			stats, err := c.stats(r)
			if err != nil {
				return err
			}
			all = append(all, stats)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return all, nil
}

func (c *conn) stats(r record) (Stats, error) {
	s := Stats{Game: r.Game, Variant: r.Variant, Options: r.Options}
	results := make([]Result, 0, recentResults)
	var times []time.Duration
	var won, elapsed, score int64
	err := c.each("SELECT won, elapsed, score FROM results WHERE record = ? ORDER BY started, round",
		[]any{r.id}, []any{&won, &elapsed, &score}, func() {
			result := Result{won != 0, milliseconds(elapsed), int(score)}
			results = append(results[max(0, len(results)-recentResults+1):], result)
			s.Played++
			s.BestScore = max(s.BestScore, result.Score)
			if !result.Won {
				s.Streak = 0
				return
			}
			times = append(times, result.Elapsed)
			s.Streak++
			s.BestStreak = max(s.BestStreak, s.Streak)
		})
	s.Recent, s.Won = results, len(times)
	if s.Won > 0 {
		slices.Sort(times)
		s.BestTime, s.MedianTime = times[0], (times[(s.Won-1)/2]+times[s.Won/2])/2
	}
	return s, err
}

// Undecided counts a player's rounds in one variant of a game that were neither
// won nor lost, with practice and matches aside.
type Undecided struct {
	Game, Variant string
	Options       map[string]string
	Left          int // begun and not finished, so not among those played
	Drawn         int
}

// Undecided returns the counts that are not zero, ordered by game and variant.
func (db *DB) Undecided(player string) (all []Undecided, err error) {
	var u Undecided
	var options string
	err = db.survey(func(c *conn) error {
		return c.each(`SELECT counted.game, counted.variant, options, unfinished, drawn FROM (
				SELECT game, variant, min(id) AS first, sum(outcome = 0) AS unfinished, sum(outcome = 3) AS drawn FROM rounds INDEXED BY undecided
				WHERE player = ? AND outcome IN (0, 3) AND practice = 0 AND opponent = '' GROUP BY game, variant
			) AS counted CROSS JOIN rounds ON id = first ORDER BY 1, 2`,
			[]any{player}, []any{&u.Game, &u.Variant, &options, &u.Left, &u.Drawn}, func() {
				u.Options = decodeOptions(options)
				all = append(all, u)
			})
	})
	return all, err
}
