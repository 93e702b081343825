//go:build unix

package main

import (
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestAVisitorsTerminalNameRunsNoProgram(t *testing.T) {
	t.Parallel()
	owner := newHome(t)
	owner.chmod(owner.write("infocmp", "#!/bin/sh\n: >"+owner.path("ran")+"\n"), 0o755)
	bea := owner.with("PATH="+owner.dir).serve().visitor("bea", "-t")
	for _, name := range []string{"-V", "no-such-terminal"} {
		bea.with("TERM=" + name).start().atMenu().quit()
	}
	if _, err := os.Stat(owner.path("ran")); err == nil {
		t.Error("the server ran infocmp")
	}
}

func TestTheDayIsTheServersAndTheClockTheVisitors(t *testing.T) {
	t.Parallel()
	const east, west = "Pacific/Kiritimati", "Etc/GMT+12" // 26 hours apart, so never on the same day
	owner := newHome(t)
	arcade := owner.serve("--zone", east)
	expect(t, arcade.raw(), "midnight", "+14:00")
	bea := arcade.visitor("bea")
	bea.with("TZ="+west).feed("5 5\n", "play", "minesweeper", "--daily")
	var (
		daily   string
		started int64
	)
	must(t, owner.sql().QueryRow("SELECT daily, started FROM rounds").Scan(&daily, &started))
	in := func(name string) time.Time {
		zone, err := time.LoadLocation(name)
		must(t, err)
		return time.UnixMilli(started).In(zone)
	}
	if want := in(east).Format(time.DateOnly); daily != want {
		t.Errorf("the daily is that of %s, want %s", daily, want)
	}
	expect(t, bea.with("TZ=").run("scores"), in(west).Format("01-02 15:04")) // remembered
}

func TestARoundGoesOnWhileItsDeadConnectionLingers(t *testing.T) {
	t.Parallel()
	owner := newHome(t)
	arcade := owner.serve()
	bea := arcade.visitor("bea", "-t")
	dead := bea.start("play", "minesweeper", "--level=expert").atBoard().send("f").see("Mines 98")
	dead.signal(syscall.SIGSTOP) // as when a laptop's lid is closed: the server hears nothing
	s := bea.start("play", "minesweeper").see("Mines 98").send("llf").see("Mines 97")
	dead.kill()
	arcade.see("msg=visit")
	s.send("lf").see("Mines 96").quit()
	if r := owner.scores("--player", "bea").Rounds; len(r) != 1 || r[0].Moves != 3 {
		t.Errorf("want one round of three moves, got %+v", r)
	}
}

func TestTheComputerPlaysAVisitorWhoIsAlone(t *testing.T) {
	t.Parallel()
	bea := newHome(t).serve().visitor("bea")
	expect(t, bea.feed("4\n", "play", "fourinarow", "--level=easy"), "The computer plays")
}

func TestAPanickingGameCostsOtherVisitorsNothing(t *testing.T) {
	t.Parallel()
	self, err := os.Executable()
	must(t, err)
	owner := newHome(t).with(faultyMain + "=Hint")
	owner.program = []string{self}
	arcade := owner.serve()
	s := arcade.visitor("bea", "-t").start("play", "faulty", "--seed=1").atBoard()
	cy := arcade.visitor("cy")
	expect(t, cy.try("step\nstep\nstep\nhint\n", "play", "faulty", "--seed=1").stderr, "planted in Hint")
	s.send("ty").see("step").quit()
}

func TestTheServerOutlivesItsOwnersTerminal(t *testing.T) {
	t.Parallel()
	// As under nohup, with a log whose reader takes the first lines and leaves.
	owner := newHome(t)
	arcade := owner.under(`trap '' HUP; mkfifo log; head -4 log & exec "$@" 2>log`).serve()
	arcade.signal(syscall.SIGHUP)
	bea := arcade.visitor("bea")
	for range 2 {
		if list := bea.run("games"); !strings.Contains(list, "Minesweeper") {
			t.Errorf("got %q", list)
		}
	}
}
