//go:build cgo

package storage

import "testing"

func TestMemosAreKeptForEachPlayer(t *testing.T) {
	db := fresh(t)
	check(t, db.SetMemo("ada", "game", "first"))
	check(t, db.SetMemo("ada", "game", "second"))
	equal(t, "ada's", must(db.Memo("ada", "game")), "second")
	equal(t, "another's", must(db.Memo("bob", "game")), "")
}

func TestALockThatStaysIsNotWaitedForAgain(t *testing.T) {
	db := fresh(t)
	wait := func() (millis int) {
		check(t, db.conn.row("PRAGMA busy_timeout").Scan(&millis))
		return millis
	}
	holder := must(connect(db.path, readWrite))
	check(t, holder.exec("BEGIN IMMEDIATE"))
	wantCause(t, db.SetMemo("ada", "game", "x"), db.path, Locked)
	equal(t, "the wait while locked out", wait(), 20)
	check(t, holder.close())
	check(t, db.SetMemo("ada", "game", "x"))
	equal(t, "the wait afterwards", wait(), 2000)
}
