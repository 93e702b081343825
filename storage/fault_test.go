//go:build cgo

package storage

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
)

// filled returns the path of a closed database with one long, won round.
func filled(t *testing.T) string {
	path := tempPath(t)
	db := openAt(t, path)
	check(t, db.Save(new(won(newRound("ada"), 47, time.Second)), 0, numbered(0, 5000), Always))
	check(t, db.Close())
	return path
}

// alter runs SQL as another program would. With crash, it returns a copy of the
// files as they are before that program closes them.
func alter(t *testing.T, path, script string, crash bool) string {
	c := must(connect(path, readWrite))
	defer c.close()
	check(t, c.exec(script))
	if !crash {
		return path
	}
	copied := tempPath(t)
	check(t, os.CopyFS(filepath.Dir(copied), os.DirFS(filepath.Dir(path))))
	return copied
}

func written(t *testing.T, content []byte) string {
	path := tempPath(t)
	check(t, os.WriteFile(path, content, 0o644))
	return path
}

// contents returns a database's files, but for the index that SQLite rebuilds.
func contents(path string) map[string]string {
	files := map[string]string{}
	for _, entry := range must(os.ReadDir(filepath.Dir(path))) {
		if !strings.HasSuffix(entry.Name(), "-shm") {
			files[entry.Name()] = string(must(os.ReadFile(filepath.Join(filepath.Dir(path), entry.Name()))))
		}
	}
	return files
}

func wantUntouched(t *testing.T, path string, before map[string]string) {
	t.Helper()
	after := contents(path)
	for name, content := range after {
		if old, existed := before[name]; !existed || old != content {
			t.Errorf("%s is new or changed", name)
		}
	}
	equal(t, "number of files", len(after), len(before))
}

func TestUnfitFilesAreLeftAsTheyWere(t *testing.T) {
	sound := must(os.ReadFile(filled(t)))
	const notes = "CREATE TABLE notes (text); INSERT INTO notes VALUES ('milk');"
	const spill = "PRAGMA cache_size = 1; BEGIN; INSERT INTO notes VALUES (zeroblob(400000));"
	for name, c := range map[string]struct {
		path  string
		cause Cause
	}{
		"text":                  {written(t, bytes.Repeat([]byte("not a database\n"), 100)), Damaged},
		"one byte":              {written(t, []byte("\n")), Damaged},
		"cut short":             {written(t, sound[:len(sound)/2]), Damaged},
		"broken schema":         {written(t, bytes.ReplaceAll(sound, []byte("CREATE TABLE"), []byte("CREATE TUBLE"))), Damaged},
		"no version":            {alter(t, filled(t), "PRAGMA user_version = -1", false), Damaged},
		"foreign tables":        {alter(t, tempPath(t), notes, false), Foreign},
		"foreign ID":            {alter(t, tempPath(t), "PRAGMA application_id = 7", false), Foreign},
		"foreign version":       {alter(t, tempPath(t), "PRAGMA user_version = 1", false), Foreign},
		"foreign in WAL mode":   {alter(t, tempPath(t), "PRAGMA journal_mode = WAL;"+notes, false), Foreign},
		"foreign with a log":    {alter(t, tempPath(t), "PRAGMA journal_mode = WAL;"+notes, true), Foreign},
		"foreign in mid-write":  {alter(t, tempPath(t), notes+spill, true), Foreign},
		"newer":                 {alter(t, filled(t), "PRAGMA user_version = 99", false), Newer},
		"newer only in the log": {alter(t, filled(t), "PRAGMA user_version = 99", true), Newer},
	} {
		t.Run(name, func(t *testing.T) {
			before := contents(c.path)
			_, err := Open(c.path)
			wantCause(t, err, c.path, c.cause)
			wantUntouched(t, c.path, before)
		})
	}
}

func TestNothingIsWrittenOnceDamageIsSeen(t *testing.T) {
	content := must(os.ReadFile(filled(t)))
	const pageSize = 4096
	clear(content[bytes.Index(content, []byte("open 2500"))/pageSize*pageSize:][:pageSize])
	path := written(t, content)
	db := openAt(t, path)
	r := newRound("ada")
	check(t, db.Save(&r, 0, nil, Always)) // far from the damage
	before := contents(path)

	_, err := db.Moves(1)
	wantCause(t, err, path, Damaged)
	wantCause(t, db.Save(&r, 0, numbered(0, 1), Always), path, Damaged)
	_, _, _, err = db.Import(stream(Journal{Round: newRound("bo")}))
	wantCause(t, err, path, Damaged)
	equal(t, "the total, which is still readable", must(db.Total("ada")), 47)
	check(t, db.Close())
	wantUntouched(t, path, before)
}

// wantRetry checks that a failed save changes nothing, and works once mended.
func wantRetry(t *testing.T, db *DB, cause Cause, mend func()) {
	t.Helper()
	r := won(newRound("bo"), 47, time.Second)
	before := r
	wantCause(t, db.Save(&r, 0, numbered(0, 5000), Always), db.path, cause)
	equal(t, "round", r, before)
	equal(t, "total", must(db.Total("bo")), 0)
	mend()
	check(t, db.Save(&r, 0, numbered(0, 5000), Always))
	equal(t, "total", must(db.Total("bo")), 47)
	wantIntact(t, db)
}

func TestFullDatabase(t *testing.T) {
	db := fresh(t)
	check(t, db.conn.exec("PRAGMA max_page_count = 1"))
	wantRetry(t, db, Full, func() { check(t, db.conn.exec("PRAGMA max_page_count = 100000")) })
}

func TestWriteLockHeldElsewhere(t *testing.T) {
	t.Parallel()
	path := filled(t)
	holder := must(connect(path, readWrite))
	check(t, holder.exec("BEGIN IMMEDIATE"))
	wantRetry(t, openAt(t, path), Locked, func() { check(t, holder.close()) })
}

func TestExclusiveLockHeldElsewhere(t *testing.T) {
	t.Parallel()
	path := filled(t)
	holder := must(connect(path, readWrite+"&_locking_mode=EXCLUSIVE"))
	check(t, holder.exec("UPDATE totals SET points = 48"))
	_, err := Open(path)
	wantCause(t, err, path, Locked)
	check(t, holder.close())
	equal(t, "total", must(openAt(t, path).Total("ada")), 48)
}

func TestOddPaths(t *testing.T) {
	names := []string{"a b.db", "分数.db", "a#b", "%41", "it's", "a&mode=ro"}
	if runtime.GOOS != "windows" {
		names = append(names, "a?mode=ro", ":memory:", "file:a", `a\b`, "a\nb")
	}
	for _, name := range names {
		t.Chdir(t.TempDir())
		for _, path := range []string{name, filepath.Join("new", name, name)} {
			db := openAt(t, path)
			check(t, db.Save(new(newRound("ada")), 0, nil, Always))
			check(t, db.Close())
			if info, err := os.Stat(path); err != nil || info.Size() == 0 {
				t.Errorf("%q is not the file that was written: %v", path, err)
			}
		}
		if mode := must(os.Stat("new")).Mode().Perm(); mode != 0o700 && runtime.GOOS != "windows" {
			t.Errorf("the directory has mode %o", mode)
		}
	}
}

func TestImpossiblePaths(t *testing.T) {
	for _, path := range []string{"", t.TempDir(), filepath.Join(written(t, nil), "below"), tempPath(t) + "\x00"} {
		_, err := Open(path)
		wantCause(t, err, path, Failed)
	}
}

func TestEmptyFileAndBackupOpen(t *testing.T) {
	db := openAt(t, written(t, nil))
	check(t, db.Save(new(won(newRound("ada"), 47, time.Second)), 0, numbered(0, 3), Always))
	backup := tempPath(t)
	check(t, db.conn.exec("VACUUM INTO ?", backup))
	restored := openAt(t, backup)
	equal(t, "rounds", export(t, restored), export(t, db))
	var mode string
	check(t, restored.conn.row("PRAGMA journal_mode").Scan(&mode))
	equal(t, "journal mode", mode, "wal")
}

func TestUseAfterClose(t *testing.T) {
	db := fresh(t)
	check(t, db.Close())
	var errs []error
	for _, err := range db.Rounds(Filter{}) {
		errs = append(errs, err)
	}
	equal(t, "errors yielded", len(errs), 1)
	wantCause(t, errs[0], db.path, Failed)
	if err := db.Save(new(newRound("ada")), 0, nil, Always); !errors.Is(err, os.ErrClosed) {
		t.Errorf("got %v", err)
	}
}

func TestGoroutinesShareOneDB(t *testing.T) {
	db := fresh(t)
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			r := newRound(fmt.Sprint(i))
			for seq := range 50 {
				if err := db.Save(&r, seq, numbered(seq, seq+1), Always); err != nil || len(must(db.Moves(r.ID))) != seq+1 {
					t.Errorf("move %d is missing: %v", seq, err)
				}
			}
		})
	}
	group.Wait()
}
