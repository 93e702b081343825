//go:build cgo && unix

package storage

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
	"time"
)

// firstSchema returns a file of schema 1, in which the fixture's one won round
// has been copied until there are so many, spread over so many players.
func firstSchema(t testing.TB, rounds, players int) string {
	path := tempPath(t)
	check(t, os.WriteFile(path, must(os.ReadFile("testdata/schema1.db")), 0o600))
	c := must(connect(path, readWrite))
	defer c.close()
	check(t, c.exec(fmt.Sprintf(`BEGIN;
		CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < %d) SELECT i, 'p' || (i %% %d) AS name FROM n;
		INSERT INTO rounds SELECT i, 'u' || i, name, game, options, variant, 'p' || i, seed, '', '', started + i,
			outcome, closed, points, score, practice, elapsed + i, moves, length FROM n, rounds WHERE id = 1;
		INSERT INTO moves SELECT i, seq, text, actor, at FROM n, moves WHERE round = 1;
		INSERT INTO totals SELECT player, sum(points) FROM rounds WHERE id > 1 GROUP BY player;
		INSERT INTO records SELECT NULL, player, game, variant, options, count(*), count(*), min(elapsed), id, score, id FROM rounds WHERE id > 1 GROUP BY player;
		INSERT INTO results SELECT records.id, started, rounds.id, 1, elapsed, rounds.score FROM rounds JOIN records USING (player) WHERE rounds.id > 1;
		COMMIT`, rounds, players)))
	return path
}

func countMoves(batch []Journal) {
	for i, j := range batch {
		batch[i].Round.Content, batch[i].Round.Measures = "c"+j.Round.UID, map[string]float64{"moves": float64(len(j.Moves))}
	}
}

// upgrade prints a line once it has begun.
func upgrade(path string) error {
	fmt.Println()
	db, err := Open(path)
	if err != nil {
		return err
	}
	return errors.Join(db.Remeasure([]string{"mines"}, countMoves, func(int, int) {}), db.Close())
}

func wantUpgraded(t *testing.T, db *DB, rounds, players int) {
	t.Helper()
	wantIntact(t, db)
	all := collect(t, db.Rounds(Filter{}))
	equal(t, "rounds", len(all), rounds)
	for _, r := range all {
		equal(t, "round", []any{r.Points, r.Content, r.Measures["moves"], r.Former}, []any{47, "c" + r.UID, 3.0, true})
	}
	for _, measure := range []string{"moves", Seconds, Score} {
		equal(t, "standings by "+measure, len(must(db.Standings(Contest{Game: "mines", Variant: "9", Measure: measure}))), players)
	}
	equal(t, "one player's marks", len(must(db.Series("p1", "mines", "9", "moves"))), must(db.Total("p1"))/47)
}

func TestOldRoundsAreRemeasuredOnceWithProgress(t *testing.T) {
	db := openAt(t, firstSchema(t, 450, 3))
	var heard []int
	listen := func(done, total int) { heard = append(heard, done, total) }
	check(t, db.Remeasure([]string{"another game"}, nil, listen))
	equal(t, "progress without the game", heard, nil)
	check(t, db.Remeasure([]string{"mines"}, countMoves, listen))
	check(t, db.Remeasure([]string{"mines"}, nil, listen))
	equal(t, "progress", heard, []int{0, 450, 200, 450, 400, 450, 450, 450})
	wantUpgraded(t, db, 450, 3)
}

func TestAnUpgradeSurvivesKillsAndOtherProcesses(t *testing.T) {
	const rounds, players = 700, 7
	old := must(os.ReadFile(firstSchema(t, rounds, players)))
	for range 4 {
		path := written(t, old)
		// Ever later kills, the first of them while the schema changes.
		for delay := time.Millisecond; delay < 60*time.Millisecond; delay += rand.N(delay) + 1 {
			cmd := process(t, "upgrade", path)
			output := must(cmd.StdoutPipe())
			check(t, cmd.Start())
			must(output.Read(make([]byte, 1)))
			time.Sleep(delay)
			_ = cmd.Process.Kill() // it may be done
			_ = cmd.Wait()
		}
		for _, path := range []string{path, written(t, old)} {
			var all []*exec.Cmd
			for range 3 {
				all = append(all, process(t, "upgrade", path))
				check(t, all[len(all)-1].Start())
			}
			for _, cmd := range all {
				check(t, cmd.Wait())
			}
			wantUpgraded(t, openAt(t, path), rounds, players)
		}
	}
}

// A process of the first release that is still running writes as it always did.
func TestARoundThatTheFirstReleaseAddsLaterIsRemeasuredToo(t *testing.T) {
	path := firstSchema(t, 2, 1)
	check(t, upgrade(path))
	alter(t, path, `INSERT INTO rounds (id, uid, player, game, options, variant, puzzle, seed, daily, title, started,
		outcome, closed, points, score, practice, elapsed, moves, length) VALUES (3, 'new', 'ada', 'mines', '{}', '9', '', 0, '', '', 0, 0, 0, 0, 0, 0, 0, 0, 0)`, false)
	check(t, upgrade(path))
	equal(t, "content", must(openAt(t, path).Round(3)).Content, "cnew")
}
