//go:build unix

package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
)

func TestServingBeyondLoopbackTakesADecision(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	expect(t, h.refused(2, "serve", "--listen", ":0"), "--authorized-keys", "--open")
	expect(t, h.refused(2, "serve", "--open", "--authorized-keys", h.write("keys", "")), "--open")
	expect(t, h.refused(1, "serve", "--listen", "127.0.0.1:0", "--authorized-keys", h.path("none")), "no such file")
	expect(t, h.refused(2, "serve", "--zone", "Mars/Olympus"), "time zone")
}

func TestTheServerKeepsItsOwnFilesBesideTheOwners(t *testing.T) {
	t.Parallel()
	h := newHome(t).with("ARCADE_DB=")
	h.serve().visitor("bea").run("games")
	expect(t, h.run("serve", "players"), "bea", "SHA256:")
	for name, wanted := range map[string]bool{"served.db": true, "served.db-wal": true, "served.db.key": true, "arcade.db": false} {
		info, err := os.Stat(h.path("data/arcade/" + name))
		if (err == nil) != wanted {
			t.Errorf("%s: %v", name, err)
		}
		if err == nil && info.Mode().Perm() != 0o600 {
			t.Errorf("%s has the mode %v", name, info.Mode())
		}
	}
}

func TestAVisitorPlaysOnTheFullScreen(t *testing.T) {
	t.Parallel()
	// The server's own surroundings are as poor as under systemd, and poorer.
	owner := newHome(t).with("LANG=C", "NO_COLOR=1", "TERM=dumb", "LINES=5", "TCELL_ALTSCREEN=disable", "RUNEWIDTH_EASTASIAN=1",
		"ARCADE_PLAYER=owner", "ARCADE_THEME=mono")
	owner.write("settings.toml", "language = 'zh'\n")
	bea := owner.serve().visitor("bea", "-t")
	s := bea.start().atMenu().see("bea").send("f", ctrlZ, "1", enter).see("Expert").send("3").atBoard()
	s.checkTaken()
	s.send(spot{40, 12}.press(2), spot{40, 12}.release(2)).see("Mines 98", "⚑")
	s.redrawAt(120, 40)
	if !locked(s, func() bool { return s.screen.colored }) {
		t.Error("there is no colour")
	}
	s.kill()
	eventually(t, "the move", func() bool { return len(owner.scores("--player", "bea").Rounds) == 1 })
	bea.start("play", "minesweeper").atBoard().see("Mines 98").quit()
}

func TestAVisitorsSettingsAreTheirOwn(t *testing.T) {
	t.Parallel()
	owner := newHome(t)
	arcade := owner.serve()
	bea, cy := arcade.visitor("bea", "-t"), arcade.visitor("cy", "-t")
	s := bea.start().atMenu().send(",").see("Language")
	if strings.Contains(s.text(), owner.dir) {
		t.Errorf("a path of the server's shows:\n%s", s.text())
	}
	s.send(enter).see("语言").quit()
	cy.start().atMenu().quit()
	owner.run("serve", "rename", "bea", "Beatrice")
	bea.start().see("积分", "Beatrice").quit()
	if _, err := os.Stat(owner.path("settings.toml")); err == nil {
		t.Error("the owner's settings were written")
	}
}

func TestAVisitorHasOnlyTheListedCommandsAndFlags(t *testing.T) {
	t.Parallel()
	owner := newHome(t)
	board := owner.write("board.txt", "..\n.*\n")
	bea := owner.serve().visitor("bea")
	for _, line := range []string{
		"import -", "serve players", "analyze " + board, "generate sudoku", "autoplay snake", "completion bash", "__complete play", "plugin list", "sh",
		"play --file " + board, "play minesweeper --file -", "replay --file " + board, "--db x scores", "scores --player ada",
		"play reversi --versus ada", "help serve",
	} {
		bea.refused(2, strings.Fields(line)...)
	}
	help := bea.run("help") + bea.run("help", "play") + bea.run("export", "--help")
	for _, word := range []string{"\n  import", "\n  serve", "\n  --db", "\n  --file", "\n  --player"} {
		if strings.Contains(help, word) {
			t.Errorf("the help offers %s:\n%s", word, help)
		}
	}
	expect(t, bea.refused(1, "play", "minesweeper", "--rows=1000", "--cols=1000"), "10000 cells")
	expect(t, bea.with("LANG=zh_CN.UTF-8").run("games"), "扫雷")
	expect(t, bea.feed("q\n"), "Points: 0")
}

func TestStandingsOnAServerCanBeBelieved(t *testing.T) {
	t.Parallel()
	owner := newHome(t)
	arcade := owner.serve()
	bea, cy := arcade.visitor("bea"), arcade.visitor("cy")
	expect(t, bea.feed("1 1\n", append(slices.Clone(quickWin), "--seed=5")...), "a puzzle that you choose is practice", "You won!")
	if r := bea.onlyRound(); !r.Practice || r.Points != 0 {
		t.Errorf("a chosen seed: %+v", r)
	}
	bea.feed("1 1\n", quickWin...)
	if total := bea.scores().Total; total == 0 {
		t.Error("a dealt round pays nothing")
	}
	cy.run("replay", "1")

	const daily = "play minesweeper --daily"
	local := newHome(t)
	for _, h := range []*home{bea, local} {
		h.feed("flag 1 1\nflag 16 16\n", strings.Fields(daily)...) // the deal is secret, so any cell may hold a mine
	}
	served := parseExport(t, owner.run("export", "--player=bea", "3"))[0]
	if served.Seed == local.export()[0].Seed {
		t.Error("the server's daily is the public one")
	}
	for _, h := range []*home{bea, cy} {
		for _, command := range []string{"replay", "export"} {
			h.refused(1, command, "3")
		}
	}
	cy.refused(1, "play", "--resume", "3")
	if rounds := bea.export(); len(rounds) != 2 {
		t.Errorf("exported %+v, want the two finished rounds", rounds)
	}

	var everyCell strings.Builder // loses
	for i := range 16 * 16 {
		fmt.Fprintln(&everyCell, i/16+1, i%16+1)
	}
	bea.feed(everyCell.String(), strings.Fields(daily)...)
	bea.run("replay", "3")
	expect(t, cy.refused(1, "replay", "3"), "daily")
	cy.feed(everyCell.String(), strings.Fields(daily)...)
	cy.run("replay", "3")
	if own := parseExport(t, owner.run("export", "--player=cy"))[0]; own.Seed != served.Seed {
		t.Error("two visitors have different dailies")
	}
}

func TestTheOwnerNeedsNoRestart(t *testing.T) {
	t.Parallel()
	owner := newHome(t)
	arcade := owner.serve("--authorized-keys", owner.write("keys", ""))
	bea, laptop := arcade.visitor("bea", "-t"), arcade.visitor("other")
	expect(t, laptop.try("", "games").stderr, "Permission denied")
	owner.write("keys", bea.read(bea.path("key.pub"))+laptop.read(laptop.path("key.pub")))
	s := bea.start().atMenu()
	owner.run("serve", "add-key", "bea", laptop.path("key.pub"))
	if player := laptop.scores().Player; player != "bea" {
		t.Errorf("the second key plays as %q", player)
	}
	owner.run("serve", "ban", "bea")
	s.see("shut you out").wait()
	s.checkRestored()
	expect(t, laptop.refused(1, "games"), "shut you out")
	expect(t, owner.run("serve", "players"), "banned")
	owner.run("serve", "unban", "bea")
	laptop.run("games")
	expect(t, owner.refused(1, "serve", "ban", "nobody"), "no player")
}

func TestSIGTERMSavesTellsAndRestores(t *testing.T) {
	t.Parallel()
	owner := newHome(t)
	arcade := owner.serve()
	bea := arcade.visitor("bea", "-t")
	s := bea.start("play", "minesweeper", "--level=expert").atBoard().send("f").see("Mines 98")
	lines := arcade.visitor("cy").pipe().see("Points: 0")
	arcade.signal(syscall.SIGTERM)
	s.see("the arcade is closing").wait()
	s.checkRestored()
	lines.see("the arcade is closing").wait()
	arcade.ends()
	if visits := strings.Count(arcade.raw(), "msg=visit"); visits != 2 {
		t.Errorf("%d visits are logged:\n%s", visits, arcade.raw())
	}
	bea.at(owner.serve()).start("play", "minesweeper").see("Mines 98").quit()
}

func TestEveryMoveThatWasShownSurvivesAKill(t *testing.T) {
	t.Parallel()
	owner := newHome(t)
	arcade := owner.serve()
	var (
		playing sync.WaitGroup
		shown   [12]atomic.Int64
	)
	for i := range shown {
		c := arcade.connect(fmt.Sprint("p", i), "play minesweeper --rows=100 --cols=100 --mines=5000")
		playing.Go(func() {
			screen, buffer := newEmulator(80, 24), make([]byte, 4096)
			for flags := 0; ; flags++ {
				for missing(screen.text(), fmt.Sprintf("Mines %d ", 5000-flags)) != "" {
					n, err := c.screen.Read(buffer)
					if err != nil {
						return
					}
					screen.write(buffer[:n])
				}
				shown[i].Store(int64(flags))
				_, _ = io.WriteString(c.keyboard, typed(fmt.Sprint("flag ", flags/100+1, flags%100+1))) // the next read fails too
			}
		})
	}
	eventually(t, "play to be under way", func() bool { return shown[len(shown)-1].Load() > 10 })
	arcade.kill()
	playing.Wait()
	owner.checkIntegrity()
	for i := range shown {
		stored := 0
		for _, r := range owner.scores("--player", fmt.Sprint("p", i)).Rounds {
			stored += r.Moves
		}
		if stored < int(shown[i].Load()) {
			t.Errorf("player %d saw %d moves, and %d are stored", i, shown[i].Load(), stored)
		}
	}
}
