//go:build cgo

package storage

import (
	"strings"
	"testing"

	"github.com/mattn/go-sqlite3"
)

func plan(t *testing.T, db *DB, query string, args ...any) string {
	var steps []string
	var id, parent, cost int
	var step string
	check(t, db.conn.each("EXPLAIN QUERY PLAN "+query, args, []any{&id, &parent, &cost, &step}, func() { steps = append(steps, step) }))
	return strings.Join(steps, "; ")
}

func TestListsSeekAndNeverSort(t *testing.T) {
	db := fresh(t)
	for want, f := range map[string]Filter{
		"by_player (player=?":                 {Player: "ada"},
		"by_game (player=? AND game=?":        {Player: "ada", Game: "a", Outcome: new(Won)},
		"open_by_player (player=?":            {Player: "ada", Open: true},
		"open_by_game (player=? AND game=?":   {Player: "ada", Game: "a", Open: true},
		"by_puzzle (player=? AND puzzle=?":    {Player: "ada", Game: "a", Puzzle: "p", Open: true},
		"by_puzzle (player=? AND puzzle=? AN": {Player: "ada", Puzzle: "p", OldestFirst: true},
		"by_time (started>?":                  {OldestFirst: true},
	} {
		query, args := f.query(&Round{}, 20)
		got := plan(t, db, query, args...)
		if !strings.HasPrefix(got, "SEARCH rounds USING INDEX "+want) || !strings.Contains(got, "started") || strings.Contains(got, "TEMP") {
			t.Errorf("%+v: %s", f, got)
		}
	}
	query, args := Filter{Player: "ada", Game: "a", Daily: "d"}.query(nil, 20)
	if got := plan(t, db, query, args...); !strings.Contains(got, "by_daily (player=? AND daily=? AND game=?)") {
		t.Errorf("one daily: %s", got)
	}
	equal(t, "dailies", plan(t, db, dailiesQuery, "ada", "d", "g", 20), "SEARCH rounds USING INDEX by_daily (player=? AND (daily,game)<(?,?))")
}

func TestSummariesReadNoHistory(t *testing.T) {
	db := fresh(t)
	tables := map[string]bool{}
	check(t, db.conn.Raw(func(raw any) error {
		raw.(*sqlite3.SQLiteConn).RegisterAuthorizer(func(action int, table, _, _ string) int {
			if action == sqlite3.SQLITE_READ {
				tables[table] = true
			}
			return sqlite3.SQLITE_OK
		})
		return nil
	}))
	must(db.Total("ada"))
	must(db.Bests("ada"))
	must(db.Players())
	equal(t, "tables read", tables, map[string]bool{"totals": true, "records": true})
}

func TestOnlyResultsAreSynced(t *testing.T) {
	db := fresh(t)
	r := newRound("ada")
	for seq, step := range []struct {
		change func()
		synced bool
	}{
		{func() {}, false},
		{func() { r.Score++ }, false},
		{func() { r.Outcome = Won }, true},
		{func() { r.Score++ }, false},
		{func() { r.Points++ }, true},
		{func() { r.Closed = true }, false},
	} {
		before := db.syncs
		step.change()
		check(t, db.Save(&r, seq, numbered(0, 1), Always))
		synced := db.syncs > before
		var level int
		check(t, db.conn.row("PRAGMA synchronous").Scan(&level))
		if synced != step.synced || level != 1 {
			t.Errorf("save %d: synced is %v, and synchronous is left at %d", seq, synced, level)
		}
	}
}
