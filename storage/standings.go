package storage

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// A Standing is one player's place. Equal values share a rank, and as many
// ranks are skipped after them.
type Standing struct {
	Rank   int
	Player string
	Value  float64
	Round  int64 // the round that gave the value, if one did
}

// A Contest ranks each player's best round by one measure. Practice, puzzles
// with a title and late dailies take no part.
type Contest struct {
	Game    string
	Variant string
	Daily   string // if set, that day's daily is ranked in place of a variant
	Measure string
	Lower   bool      // less is better
	Since   time.Time // rounds started earlier are left out; zero is all time
}

func (c Contest) query() (string, []any) {
	const counted = " AND measure = ? AND marks.started >= ? AND ranked"
	columns := "SELECT records.player, " + bestValue(c.Lower) + ", round"
	if c.Daily == "" {
		return columns + " FROM records INDEXED BY by_variant CROSS JOIN marks ON record = id WHERE game = ? AND variant = ?" +
			counted + " GROUP BY id", []any{c.Game, c.Variant, c.Measure, earliest(c.Since)}
	}
	return columns + ` FROM rounds INDEXED BY by_day CROSS JOIN records USING (player, game, variant)
		CROSS JOIN marks ON record = records.id AND marks.started = rounds.started AND round = rounds.id
		WHERE daily <> '' AND daily = ? AND game = ?` + counted + " GROUP BY records.player", []any{c.Daily, c.Game, c.Measure, earliest(c.Since)}
}

func earliest(since time.Time) int64 {
	if since.IsZero() {
		return math.MinInt64
	}
	return since.UnixMilli()
}

// Standings returns everyone who has a round in the contest, best first.
func (db *DB) Standings(contest Contest) ([]Standing, error) {
	query, args := contest.query()
	return db.ranked(contest.Lower, query, args...)
}

// PointStandings ranks players by the points of rounds started since a time.
// For the zero time that is every player, by their total.
func (db *DB) PointStandings(since time.Time) ([]Standing, error) {
	if since.IsZero() {
		return db.ranked(false, "SELECT player, points, 0 FROM totals")
	}
	return db.ranked(false, `SELECT totals.player, sum(rounds.points), 0 FROM totals CROSS JOIN rounds INDEXED BY paid USING (player)
		WHERE rounds.points > 0 AND started >= ? GROUP BY totals.player`, since.UnixMilli())
}

// ranked runs a query for players, values and rounds, and ranks its rows.
func (db *DB) ranked(lower bool, query string, args ...any) (standings []Standing, err error) {
	var s Standing
	err = db.survey(func(c *conn) error {
		return c.each(query, args, []any{&s.Player, &s.Value, &s.Round}, func() { standings = append(standings, s) })
	})
	if err != nil {
		return nil, err
	}
	slices.SortFunc(standings, func(a, b Standing) int {
		order := cmp.Compare(b.Value, a.Value)
		if lower {
			order = -order
		}
		return cmp.Or(order, cmp.Compare(a.Round, b.Round), cmp.Compare(a.Player, b.Player))
	})
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && standings[i].Value == standings[i-1].Value {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings, nil
}

// Rank returns the player's place by total points, and the number of players,
// with this one among them. Its cost does not depend on the number of rounds.
func (db *DB) Rank(player string) (rank, players int, err error) {
	err = db.use(func(c *conn) error {
		return c.row(`SELECT 1 + count(*) FILTER (WHERE points > ifnull((SELECT points FROM totals WHERE player = ?1), 0)), 1 + count(*)
			FROM totals WHERE player <> ?1`, player).Scan(&rank, &players)
	})
	return rank, players, err
}

// A Variant is a set of a game's options in which anybody has a record.
type Variant struct {
	Key     string // as in [Round.Variant]
	Options map[string]string
	Played  int
}

// Variants returns those of a game, the most played first.
func (db *DB) Variants(game string) (variants []Variant, err error) {
	var v Variant
	var options string
	err = db.survey(func(c *conn) error {
		return c.each("SELECT variant, options, sum(played) FROM records INDEXED BY by_variant WHERE game = ? GROUP BY variant ORDER BY 3 DESC, 1",
			[]any{game}, []any{&v.Key, &options, &v.Played}, func() {
				v.Options = decodeOptions(options)
				variants = append(variants, v)
			})
	})
	return variants, err
}
