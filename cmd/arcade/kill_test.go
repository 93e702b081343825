//go:build unix

package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

// lastNumber returns the number in the last match of a pattern, or a fallback.
func lastNumber(pattern, text string, fallback int) int {
	matches := regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1)
	if len(matches) == 0 {
		return fallback
	}
	number, _ := strconv.Atoi(matches[len(matches)-1][1])
	return number
}

// killSoon feeds a session a move at a time, and kills it at a random moment:
// one time in five during its start, and otherwise in the midst of its moves.
func killSoon(s *session, ready string, move func(int) string) {
	if rand.N(5) > 0 {
		s.see(ready)
		for i := range 1 + rand.N(30) {
			s.answer(func() { s.send(move(2*i), move(2*i+1)) })
		}
		time.Sleep(rand.N(500 * time.Microsecond))
	} else {
		time.Sleep(rand.N(15 * time.Millisecond))
	}
	s.kill()
}

// The test stays out of the database until the end, so that it is the arcade
// that recovers from each kill.
func TestKillsLoseNoAcknowledgedMove(t *testing.T) {
	t.Parallel()
	const kills, mines = 200, 90
	h := newHome(t)
	flag := func(i int) string { return fmt.Sprint("flag ", i/10+1, " ", i%10+1) }
	flagsShown, totalShown := map[uint64]int{}, 0
	for kill := range uint64(kills) {
		args := []string{"play", "minesweeper", "--rows=10", "--cols=10", fmt.Sprint("--mines=", mines), fmt.Sprint("--seed=", kill)}
		var s *session
		switch kill % 3 {
		case 0:
			s = h.start(args...)
			killSoon(s, "esc menu", func(i int) string { return cursorTo(cellAt(i/10+1, i%10+1)) + "f" })
		case 1:
			s = h.pipe(args...)
			killSoon(s, "Move:", func(i int) string { return lines(flag(i)) })
		case 2: // wins, which also write points and records
			s = h.pipe("play")
			killSoon(s, "Points:", func(i int) string { return strings.SplitAfter(quickWinFromMenu, "\n")[i%4] })
			if total := lastNumber(`Points: (\d+)\n`, s.text(), totalShown); total < totalShown {
				t.Fatalf("kill %d: the total fell from %d to %d", kill, totalShown, total)
			}
			totalShown = lastNumber(`total is (\d+)\.`, s.text(), totalShown)
		}
		if strings.Contains(s.text(), "being saved") {
			t.Fatalf("kill %d:\n%s", kill, tail(s.text()))
		}
		if flags := mines - lastNumber(`Mines (\d\d)\s`, s.text(), mines); kill%3 != 2 && flags > 0 {
			flagsShown[kill] = flags
		}
	}
	if len(flagsShown) < kills/4 || totalShown == 0 {
		t.Fatalf("only %d kills came after a flag, and %d points were shown", len(flagsShown), totalShown)
	}

	sum := 0
	for _, r := range h.export() {
		if sum += r.Points; r.Options.Int("mines") != mines {
			continue
		}
		for i, entry := range r.Moves {
			if !strings.HasSuffix(entry, " p "+flag(i)) {
				t.Errorf("kill %d: move %d is %q", r.Seed, i+1, entry)
			}
		}
		if len(r.Moves) >= flagsShown[r.Seed] {
			delete(flagsShown, r.Seed)
		}
	}
	if len(flagsShown) > 0 {
		t.Errorf("these kills lost some of the flags that were shown: %v", flagsShown)
	}
	if total := h.scores().Total; total < totalShown || total != sum {
		t.Errorf("the total is %d; %d were shown, and the rounds add up to %d", total, totalShown, sum)
	}
	h.checkIntegrity()
	newHome(t).feed(h.run("export"), "import", "-") // every round replays
}

func TestSixteenProcessesCreateOneDatabase(t *testing.T) {
	t.Parallel()
	const processes, wins = 16, 5
	h := newHome(t)
	h.db = h.path("new/folder/arcade.db")
	h = h.with("ARCADE_DB=" + h.db)
	var all []*session
	for range processes {
		all = append(all, h.under(`echo ready; read go; exec "$@"`).pipe("play").see("ready"))
	}
	for _, s := range all {
		s.send("\n", strings.Repeat(quickWinFromMenu, wins), "q\n")
	}
	for _, s := range all {
		if s.ends(); strings.Count(s.text(), "You earn 10 points") != wins || strings.Contains(s.text(), "being saved") {
			t.Errorf("want %d wins and no trouble:\n%s", wins, tail(s.text()))
		}
	}
	if l := h.scores(); len(l.Rounds) != processes*wins || l.Total != processes*wins*quickPoints {
		t.Errorf("%d rounds and %d points are stored", len(l.Rounds), l.Total)
	}
	h.checkIntegrity()
}

func TestOfTwoThatResumeOneRoundTheFirstToMoveGoesOn(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.feed("flag 1 1\n", expert...)
	resume := []string{"play", "--resume=1"}
	first, onScreen, inLines := h.start(resume...).see("Mines 98"), h.start(resume...).see("Mines 98"), h.pipe(resume...).see("Mines 98")

	first.send(typed("flag 2 2")).see("Mines 97")
	onScreen.send(typed("flag 3 3")).see("went on in another window").atMenu().quit()
	if status := inLines.send("flag 4 4\n").see("went on in another window").wait(); status != 1 {
		t.Errorf("line mode left with status %d", status)
	}
	first.send(typed("flag 5 5")).see("Mines 96").quit()

	rounds := h.export()
	if moves := regexp.MustCompile(`\d+ p `).ReplaceAllString(strings.Join(rounds[0].Moves, ", "), ""); len(rounds) != 1 || moves != "flag 1 1, flag 2 2, flag 5 5" {
		t.Errorf("stored %+v", rounds)
	}
}
