package command

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/arcade/arcade/storage"
)

func TestArcadeAloneIsPlay(t *testing.T) {
	m := newMachine(t)
	menu := m.ok("")
	contains(t, menu, "Points: 0", "Climb")
	equal(t, m.ok("play"), menu)
	equal(t, m.ok("--plain"), menu)
}

func TestFlagsStartARoundAtOnce(t *testing.T) {
	m := newMachine(t)
	for line, want := range map[string]string{
		"play climb --level ALP":           "at 0 of 3",
		"play CLIMB --level alp --goal 07": "at 0 of 7",
		"play 登山 --level 小山":               "at 0 of 2",
		"play --level alp --plain climb":   "at 0 of 3",
		"play climb --rope":                "at 0 of 2",
		"play climb --seed 0":              "at 0 of 2",
		"play climb --daily":               "at 0 of 2",
	} {
		contains(t, m.ok(line), want)
	}
	equal(t, m.ok("play climb --seed Tea"), m.ok("play climb --seed tea"))
	if first := m.ok("play climb --level alp"); first == m.ok("play climb --level alp") {
		t.Error("two rounds without a seed were dealt alike")
	}
	equal(t, len(m.scores("").Rounds), 0)
}

func TestABareGameResumesItsNewestRoundOrAsks(t *testing.T) {
	m := newMachine(t)
	contains(t, m.ok("play climb"), "hill", "alp")
	m.play("step\n", "play climb --goal 8")
	m.play("step\nstep\n", "play climb --goal 9")
	contains(t, m.ok("play climb"), "at 2 of 9")
	contains(t, m.ok("play --resume 1"), "at 1 of 8")
	contains(t, m.ok("--resume 1"), "at 1 of 8")
	m.refuses(statusFailed, "round 1 is of climb, not of bare", "play bare --resume 1")
	m.refuses(statusFailed, "belongs to ada", "play --resume 1 --player bob")
	m.refuses(statusFailed, "there is no round 3", "play --resume 3")
	m.play("fall\n", "play climb")
	m.refuses(statusFailed, "round 2 is over", "play --resume 2")
}

func TestARoundThatNoLongerReplaysDoesNotBlockItsGame(t *testing.T) {
	m := newMachine(t)
	m.store(storage.Round{Player: "ada", Game: "climb"})
	contains(t, m.play("hill\nstep\nstep\n", "play climb"), "round 1 no longer replays", "You won")
	m.refuses(statusFailed, "round 1 no longer replays", "replay 1")
}

func TestPlayGoesOnWithoutADatabaseAndSaysWhatWasLost(t *testing.T) {
	m := newMachine(t)
	m.file("arcade.db", "not a database")
	r := m.run("step\nstep\n", "play climb --level hill")
	equal(t, r.status, statusFailed)
	contains(t, r.stdout, "You won")
	contains(t, r.stderr, "rounds not saved: 1", m.path("arcade.db"))
	for _, line := range []string{"scores", "export", "replay 1", "import -"} {
		m.refuses(statusFailed, "is damaged or is not a database", line)
	}
}

func TestPlayFromAFile(t *testing.T) {
	m := newMachine(t)
	list := m.file("list", "climb 11\nclimb x\nclimb 33\n")
	contains(t, m.ok("play --number 3 --file", list), "climb 33 at 0")
	contains(t, m.ok("play climb --file", m.file("one", "climb 44\n")), "climb 44 at 0")
	m.refuses(statusFailed, "puzzle 2: not a number", "play --number 2 --file", list)
	m.refuses(statusFailed, "the numbers go from 1 to 3", "play --number 4 --file", list)
	m.refuses(statusFailed, "try arcade play climb --file", "play bare --file", list)
	m.refuses(statusFailed, "no such file", "play --file", m.path("missing"))
	m.refuses(statusFailed, "the folder is empty", "play --file", t.TempDir())
	m.refuses(statusFailed, "no moves to watch", "replay --file", list)
}

func TestAnExportedRoundCanBeWatchedAndPlayed(t *testing.T) {
	m, friend := newMachine(t), newMachine(t)
	var hidden int
	if _, err := fmt.Sscanf(m.ok("generate climb --seed 5"), "climb %d", &hidden); err != nil {
		t.Fatal(err)
	}
	m.play("step\nstep\nstep\n", "play climb --level alp --seed 5")
	m.play("fall\n", "play climb --level hill")
	end := fmt.Sprintf("climb %d at 3 of 3", hidden)
	contains(t, m.ok("replay 1"), end)

	one, both := friend.file("one", m.ok("export 1")), friend.file("both", m.ok("export"))
	contains(t, friend.ok("replay --file", one), end)
	contains(t, friend.ok("replay climb --number 1 --file", both), end)
	friend.refuses(statusFailed, "has 2 entries", "replay --file", both)
	friend.refuses(statusFailed, "there is no round 1", "replay 1")
	if _, err := os.Stat(friend.path("arcade.db")); err == nil {
		t.Error("watching created a database")
	}
	contains(t, friend.ok("play --file", one), strings.Replace(end, "at 3", "at 0", 1))
}
