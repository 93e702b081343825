//go:build cgo

package storage

import (
	"os"
	"testing"
	"time"
)

func schemaOf(t *testing.T, db *DB) (statements []string) {
	var statement string
	check(t, db.conn.each("SELECT sql FROM sqlite_schema WHERE sql NOT NULL ORDER BY name", nil, []any{&statement}, func() {
		statements = append(statements, statement)
	}))
	return statements
}

// testdata/schema1.db stands for the files that players have. Never remake it:
// if this test fails, the change needs a migration.
func TestFirstSchemaStillOpens(t *testing.T) {
	db := openAt(t, written(t, must(os.ReadFile("testdata/schema1.db"))))
	equal(t, "schema", schemaOf(t, db), schemaOf(t, fresh(t)))

	r := won(newRound("ada"), 47, 31200*time.Millisecond)
	r.ID, r.UID, r.Puzzle, r.Seed, r.Daily, r.Title, r.Score, r.Moves = 1, "u", "p", 1<<63+7, "2026-12-25", "扫雷", 12, 2
	r.Former = true
	equal(t, "rounds", export(t, db), []Journal{{Round: r, Moves: numbered(0, 3)}})
	equal(t, "total", must(db.Total("ada")), 47)
	equal(t, "bests", must(db.Bests("ada")), []Best{{"mines", "9", r.Options, 1, 1, r.Elapsed, 1, 12, 1}})
	equal(t, "results", must(db.Stats("ada", ""))[0].Recent, []Result{{true, r.Elapsed, 12}})
}
