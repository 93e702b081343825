package main

import (
	"fmt"
	"strings"
	"testing"
)

const crowdRounds, crowdPlayers = 100_000, 1000

// growCrowd turns the first release's database into one of crowdRounds, still in
// schema 1, with a copy of all its history for each of crowdPlayers or more.
const growCrowd = `
CREATE TEMP TABLE copies AS WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c LIMIT (SELECT %d / count(*) FROM rounds))
	SELECT n * 1000 AS shift, 'player ' || (n %% %d) AS name FROM c;
INSERT INTO moves SELECT round + shift, seq, text, actor, at FROM copies CROSS JOIN moves;
INSERT INTO rounds SELECT id + shift, uid || shift, name, game, options, variant, puzzle || shift, seed, daily, title, started + shift,
	outcome, closed, points, score, practice, elapsed, moves, length FROM copies CROSS JOIN rounds;
INSERT OR IGNORE INTO records SELECT id + shift, name, game, variant, options, played, won, time, time_round, score, score_round FROM copies CROSS JOIN records;
INSERT OR IGNORE INTO results SELECT records.id, started, rounds.id, outcome = 1, elapsed, rounds.score
	FROM rounds JOIN records USING (player, game, variant) WHERE outcome <> 0 AND NOT practice;
REPLACE INTO totals SELECT player, sum(points) FROM rounds GROUP BY player;`

// BenchmarkCrowd upgrades a large database of the first release, and then times
// the menu beside that of a small one, and each kind of leaderboard.
func BenchmarkCrowd(b *testing.B) {
	small, h := newHome(b), newHome(b)
	h.limit *= 20
	small.feed("4\n", "play", "fourinarow")
	h.write("arcade.db", h.read("testdata/release1/arcade.db"))
	h.edit(fmt.Sprintf(growCrowd, crowdRounds, crowdPlayers))
	old := h.read(h.db)
	b.Run("upgrade", func(b *testing.B) {
		m := samples{}
		for b.Loop() {
			h.write("arcade.db", old)
			h.in(b).measure(m, "scores")
		}
		m.report(b)
	})
	h.run("scores") // in case -bench has left the upgrade out
	b.Run("empty-menu", func(b *testing.B) { benchmarkFirstFrame(b, small, "quit") })
	b.Run("menu", func(b *testing.B) { benchmarkFirstFrame(b, h.with("ARCADE_PLAYER=player 1"), "quit") })
	var date string
	db := h.sql()
	must(b, db.QueryRow("SELECT max(daily) FROM rounds").Scan(&date))
	must(b, db.Close())
	for _, line := range []string{"", "--period month", "--by matches", "minesweeper", "sokoban --by seconds", "sudoku --daily --date " + date} {
		b.Run("leaderboard "+line, func(b *testing.B) {
			m := samples{}
			for b.Loop() {
				h.in(b).measure(m, strings.Fields("leaderboard "+line)...)
			}
			m.report(b)
		})
	}
}
