//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const notSaving = "Nothing is being saved"

// asOrdinaryUser makes permissions count, which they do not for root.
func (h *home) asOrdinaryUser() {
	const nobody = 65534
	if os.Geteuid() == 0 {
		h.user = &syscall.Credential{Uid: nobody, Gid: nobody}
		must(h, os.Chown(h.dir, nobody, nobody))
	}
}

func (h *home) chmod(path string, mode os.FileMode) {
	must(h, os.Chmod(path, mode))
	h.Cleanup(func() { _ = os.Chmod(path, 0o700) })
}

// lock holds the database's write lock until unlock is called.
func (h *home) lock() (unlock func()) {
	db := h.sql()
	h.Cleanup(func() { _ = db.Close() })
	_, err := db.Exec("BEGIN IMMEDIATE")
	must(h, err)
	return func() { must(h, db.Close()) }
}

// content has another process read the database, since closing the file in
// this one would drop its locks.
func (h *home) content() string {
	return h.under(`cat "$ARCADE_DB"`).run()
}

// A fault spoils a database that holds one win.
type fault struct {
	name          string
	plant         func(*home)
	cause, remedy string
	readable      bool
}

var faults = []fault{
	{name: "no database", cause: "is damaged or is not a database", remedy: "move it aside", plant: func(h *home) {
		h.write("arcade.db", strings.Repeat("Dear diary, ", 1000))
	}},
	{name: "cut short", cause: "is damaged", remedy: "restore a backup", plant: func(h *home) {
		must(h, os.Truncate(h.db, 6000))
	}},
	{name: "damaged pages", cause: "is damaged", remedy: "restore a backup", plant: func(h *home) {
		const schemaPage = 4096
		content := h.read(h.db)
		h.write("arcade.db", content[:schemaPage]+strings.Repeat("\xff", len(content)-schemaPage))
	}},
	{name: "foreign", cause: "another program's database", remedy: "--db", plant: func(h *home) {
		must(h, os.Remove(h.db))
		h.edit("CREATE TABLE recipes (name); INSERT INTO recipes VALUES ('soup')")
		h.chmod(h.db, 0o666)
	}},
	{name: "newer", cause: "newer release", remedy: "upgrade", plant: func(h *home) { h.edit("PRAGMA user_version = 99") }},
	{name: "read-only directory", cause: "is read-only", remedy: "allow writing", plant: func(h *home) { h.chmod(h.dir, 0o555) }},
	{name: "read-only file", cause: "is read-only", remedy: "allow writing", plant: func(h *home) { h.chmod(h.db, 0o444) }},
	{name: "full disk", cause: "the disk is full", remedy: "free some space", plant: func(h *home) {
		h.program = h.under(`ulimit -f 0; exec "$@"`).program
	}},
	{name: "locked", cause: "locked by another process", remedy: "let that one finish", readable: true, plant: func(h *home) { h.lock() }},
}

func TestAnUnusableDatabaseIsExplainedAndLeftAlone(t *testing.T) {
	other := newHome(t)
	other.feed("1 1\n", quickWin...)
	export := other.run("export")

	for name, use := range map[string]func(h *home, f fault, says []string){
		"commands": func(h *home, f fault, says []string) {
			if f.readable {
				expect(h, h.run("scores"), pointsLine(quickPoints))
			} else {
				expect(h, h.refused(1, "scores"), says...)
				expect(h, h.refused(1, "export"), says...)
			}
			expect(h, h.refused(1, "import", h.path("rounds.jsonl")), says...)
		},
		"line mode": func(h *home, _ fault, says []string) {
			r := h.try("1 1\n", quickWin...)
			expect(h, r.stdout, append(says, notSaving, "You won!")...)
			if expect(h, r.stderr, append(says, "not saved: 1")...); r.status != 1 {
				h.Errorf("status %d, though a round was lost", r.status)
			}
		},
		"screen": func(h *home, _ fault, says []string) {
			s := h.start(quickWin...).atBoard().send(" ").see(append(says, notSaving, "You win!")...)
			s.send("q").see(append(says, notSaving)...).atMenu().send("q").see("not saved: 1").wait()
			s.checkRestored()
		},
	} {
		for _, f := range faults {
			t.Run(f.name+"/"+name, func(t *testing.T) {
				t.Parallel()
				h := newHome(t)
				h.asOrdinaryUser()
				h.write("rounds.jsonl", export)
				h.feed("1 1\n", quickWin...)
				f.plant(h)
				before := h.content()
				use(h, f, []string{filepath.Base(h.db), f.cause, f.remedy})
				if h.content() != before {
					t.Error("the file has changed")
				}
			})
		}
	}
}

// checkRetry plays on through a fault, and wants every move stored once it has passed.
func checkRetry(h *home, cause string, plant func(*session) (mend func())) {
	s := h.start(expert...).atBoard().send(typed("flag 1 1")).see("Mines 98")
	mend := plant(s)
	s.send(typed("flag 1 2")).see("Mines 97", notSaving, cause)
	if r := h.onlyRound(); r.Moves != 1 {
		h.Errorf("stored %+v during the fault", r)
	}
	mend()
	s.send(typed("flag 1 3")).see("Mines 96").seeNo(notSaving).kill()
	if r := h.onlyRound(); r.Moves != 3 {
		h.Errorf("stored %+v, want all three moves", r)
	}
	h.checkIntegrity()
}

func TestAWriteIsRetriedOnceTheLockIsGone(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	checkRetry(h, "locked", func(*session) func() { return h.lock() })
}

func TestWinsWaitForADatabaseThatCouldNotBeOpened(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.asOrdinaryUser()
	h.chmod(h.dir, 0o555)
	s := h.pipe("play").send(quickWinFromMenu, quickWinFromMenu).see(notSaving, pointsLine(2*quickPoints))
	h.chmod(h.dir, 0o755)
	s.quit()
	if l := h.scores(); len(l.Rounds) != 2 || l.Total != 2*quickPoints {
		t.Errorf("stored %+v", l)
	}
}

func TestARoundThatNoLongerReplaysBlocksNothing(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.feed("1 1\n", quickWin...)
	h.feed("flag 1 1\n", expert...)
	h.feed("flag 2 2\n", "play", "minesweeper", "--level=beginner")
	h.feed("1 1\n", quickWin...)
	h.edit("UPDATE moves SET text = 'flag 99 99' WHERE round = 3; UPDATE rounds SET game = 'pinball' WHERE id = 4")

	expect(t, h.refused(1, "play", "--resume=3"), "round 3 no longer replays")
	expect(t, h.refused(1, "replay", "3"), "out of range")
	expect(t, h.refused(1, "replay", "4"), "pinball")
	expect(t, h.run("scores"), "pinball", pointsLine(2*quickPoints))
	expect(t, h.run("replay", "1"), "Result: won")
	expect(t, h.run("play", "--resume=2"), "Mines 98")
	expect(t, h.feed("expert\n", "play", "minesweeper"), "Mines 99")
	if rounds := h.export(); len(rounds) != 4 {
		t.Errorf("%d rounds are exported", len(rounds))
	}

	s := h.start().see(pointsLine(2 * quickPoints)).atMenu().send("c").see("no longer replays").atMenu()
	s.send("i").see("pinball", "History").send("q1", enter, "3").see("Mines 99").quit()
}
