//go:build cgo

package storage

import (
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"reflect"
	"testing"
	"time"
)

// failer is what *testing.T, *testing.B and *rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func check(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// must is for calls whose failure is not the subject of the test.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t failer, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func wantCause(t failer, err error, path string, want Cause) {
	t.Helper()
	var e *Error
	if !errors.As(err, &e) || e.Cause != want || e.Path != path {
		t.Fatalf("got %#v (%v), want cause %d for %s", err, err, want, path)
	}
}

func tempPath(t testing.TB) string { return filepath.Join(t.TempDir(), "arcade.db") }

func openAt(t testing.TB, path string) *DB {
	t.Helper()
	db, err := Open(path)
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	return db
}

func fresh(t testing.TB) *DB { return openAt(t, tempPath(t)) }

func collect[T any](t failer, items iter.Seq2[T, error]) (all []T) {
	t.Helper()
	for item, err := range items {
		check(t, err)
		all = append(all, item)
	}
	return all
}

func newRound(player string) Round {
	return Round{Player: player, Game: "mines", Options: map[string]string{"rows": "9"}, Variant: "9", Started: time.UnixMilli(1798192800000)}
}

func won(r Round, points int, elapsed time.Duration) Round {
	r.Outcome, r.Closed, r.Points, r.Elapsed = Won, true, points, elapsed
	return r
}

// numbered returns the moves from..to-1 of an endless journal.
func numbered(from, to int) (moves []Move) {
	for i := from; i < to; i++ {
		moves = append(moves, Move{fmt.Sprint("open ", i), i % 3, milliseconds(int64(i) * 250)})
	}
	return moves
}

func stream(journals ...Journal) iter.Seq2[Journal, error] {
	return func(yield func(Journal, error) bool) {
		for _, j := range journals {
			if !yield(j, nil) {
				return
			}
		}
	}
}

func export(t failer, db *DB) (journals []Journal) {
	for r, err := range db.Rounds(Filter{OldestFirst: true}) {
		check(t, err)
		journals = append(journals, Journal{Round: r, Moves: must(db.Moves(r.ID))})
	}
	return journals
}

func wantIntact(t failer, db *DB) {
	t.Helper()
	var verdict string
	check(t, db.conn.row("PRAGMA integrity_check").Scan(&verdict))
	equal(t, "integrity_check", verdict, "ok")
}
