//go:build cgo && unix

package storage

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

const longImport = 1500

func longJournals(yield func(Journal, error) bool) {
	for i := range longImport {
		r := won(newRound("ada"), 1, time.Second)
		r.UID = fmt.Sprint(i)
		if !yield(Journal{Round: r, Moves: numbered(0, 150)}, nil) {
			return
		}
	}
}

func importLong(path string) error {
	db, err := Open(path)
	if err != nil {
		return err
	}
	_, _, _, err = db.Import(longJournals)
	return errors.Join(err, db.Close())
}

func TestASlowSourceOfAnImportLocksNobodyOut(t *testing.T) {
	path := tempPath(t)
	importer, player := openAt(t, path), openAt(t, path)
	_, _, _, err := importer.Import(func(yield func(Journal, error) bool) {
		yield(Journal{Round: won(newRound("ada"), 47, time.Second)}, nil)
		check(t, player.Save(new(won(newRound("bo"), 50, time.Second)), 0, nil, Always))
		equal(t, "players so far", must(openAt(t, path).Players()), []string{"bo"})
	})
	check(t, err)
	equal(t, "players", must(player.Players()), []string{"ada", "bo"})
}

// midImport starts a process that imports, and returns once a part is in.
func midImport(t *testing.T) (watcher *DB, kill func(), wait func() error) {
	watcher = fresh(t)
	cmd := process(t, "import", watcher.path)
	check(t, cmd.Start())
	for must(watcher.Total("ada")) == 0 {
		time.Sleep(time.Millisecond)
	}
	return watcher, func() { check(t, cmd.Process.Kill()) }, cmd.Wait
}

func TestAPlayerSavesBetweenTheTurnsOfAnImport(t *testing.T) {
	watcher, _, wait := midImport(t)
	late := openAt(t, watcher.path) // which must not take the import over
	r := won(newRound("bo"), 50, time.Second)
	check(t, late.Save(&r, 0, nil, Always))
	check(t, wait())
	if r.ID > longImport {
		t.Errorf("the save came only after the import, as round %d", r.ID)
	}
	equal(t, "total", must(watcher.Total("ada")), longImport)
}

func TestTheNextOpenFinishesAnImportThatWasKilled(t *testing.T) {
	watcher, kill, wait := midImport(t)
	kill()
	_ = wait()
	if must(watcher.Total("ada")) == longImport {
		t.Fatal("the kill came too late")
	}
	db := openAt(t, watcher.path)
	equal(t, "total", must(db.Total("ada")), longImport)
	equal(t, "journal", must(db.Moves(longImport)), numbered(0, 150))
	equal(t, "spools left", must(filepath.Glob(watcher.path+"-import*")), nil)
	wantIntact(t, db)
}

func TestAnImportThatCannotBeginLeavesNothingForLater(t *testing.T) {
	db := fresh(t)
	check(t, db.conn.exec("PRAGMA max_page_count = 1"))
	_, _, _, err := db.Import(stream(Journal{Round: newRound("ada"), Moves: numbered(0, 5000)}))
	wantCause(t, err, db.path, Full)
	equal(t, "players", must(openAt(t, db.path).Players()), nil)
}

func TestALongQueryHoldsUpNoSave(t *testing.T) {
	db := fresh(t)
	check(t, db.survey(func(*conn) error { return db.Save(new(won(newRound("ada"), 47, time.Second)), 0, nil, Always) }))
	equal(t, "standings", must(db.PointStandings(time.Time{})), []Standing{{1, "ada", 47, 0}})
}

func TestTheFileThatIsCheckedIsTheOneOpened(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.MkdirAll("far/inside", 0o700))
	check(t, os.Symlink("far/inside", "link"))
	check(t, os.WriteFile("y.db", []byte("!"), 0o600))
	for path, file := range map[string]string{"link/../y.db": "far/y.db", must(os.Getwd()) + "/link/../new/y.db": "far/new/y.db"} {
		db := openAt(t, path)
		imported(t, db, Journal{Round: won(newRound("ada"), 47, time.Second)})
		check(t, db.Close())
		equal(t, file, must(openAt(t, file).Total("ada")), 47)
	}
	equal(t, "the file beside the link", string(must(os.ReadFile("y.db"))), "!")
	equal(t, "entries", slices.Sorted(slices.Values(must(filepath.Glob("*")))), []string{"far", "link", "y.db"})
}

func TestCheckpointsAreFullySynced(t *testing.T) {
	var full bool
	check(t, fresh(t).conn.row("PRAGMA checkpoint_fullfsync").Scan(&full))
	equal(t, "checkpoint_fullfsync", full, true)
}

func TestATendedLogIsSyncedAndNoSaveCopiesItSoon(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db, r := fresh(t), newRound("ada")
		go db.Tend(t.Context())
		synctest.Wait()
		size := must(os.Stat(db.path)).Size()
		for seq := range 1500 { // an untended log is full after 1,000 pages
			check(t, db.Save(&r, seq, numbered(0, 1), Always))
		}
		equal(t, "the file's size", must(os.Stat(db.path)).Size(), size)
		time.Sleep(2500 * time.Millisecond)
		synctest.Wait()
		db.mu.Lock()
		defer db.mu.Unlock()
		equal(t, "syncs", db.syncs, 2)
	})
}
