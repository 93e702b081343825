//go:build unix

package main

import (
	"math/rand/v2"
	"strings"
	"syscall"
	"testing"
	"time"
)

var expert = []string{"play", "minesweeper", "--level=expert", "--seed=1"}

// views lists every view, by the keys that lead to it from the menu of a player who has won once.
var views = []struct{ name, keys, shows string }{
	{"menu", "", "Welcome"},
	{"menu help", "?", "scroll"},
	{"dailies", "y", "Streak"},
	{"files", "f", "Browse"},
	{"file browser", "fb", "../"},
	{"history", "i", "History"},
	{"records", "i\t", "Played"},
	{"replay", "i" + enter, "play/pause"},
	{"players", "@", "1 ada"},
	{"settings", ",", "Language"},
	{"levels", "1", "Beginner"},
	{"rules", "1?", "Rules"},
	{"custom form", "14", "type a number"},
	{"board", "1" + enter + "3", "Mines 99"},
	{"round's help", "1" + enter + "3?", "Rules"},
	{"round's menu", "1" + enter + "3" + escape, "Back to the round"},
	{"pause", "1" + enter + "3 p", "Paused"},
	{"typing", "1" + enter + "3:fla", ": fla"},
	{"question", "1" + enter + "3t", "Go on?"},
	{"autoplay", "61gy", "stop autoplay"},
	{"result", "143" + down + "3" + down + "8" + enter + " ", "You win!"},
}

func (h *home) visit(keys, shows string) *session {
	h.Helper()
	h.feed("1 1\n", quickWin...)
	return h.start().atMenu().send(keys).see(shows)
}

func TestEveryViewSurvivesAResizeAndYieldsToCtrlC(t *testing.T) {
	for _, view := range views {
		t.Run(view.name, func(t *testing.T) {
			t.Parallel()
			s := newHome(t).visit(view.keys, view.shows)
			s.checkTaken()
			for _, size := range [][2]int{{1, 1}, {200, 2}, {3, 60}, {20, 6}, {80, 24}} {
				s.redrawAt(size[0], size[1])
			}
			s.see(view.shows).quit()
		})
	}
}

// redrawAt resizes the window and waits for the arcade to answer.
func (s *session) redrawAt(cols, rows int) {
	s.Helper()
	s.answer(func() { s.resize(cols, rows) })
}

func TestResizingToOneCellAndBackGivesTheSameFrame(t *testing.T) {
	for _, id := range gameIDs {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			s := newHome(t).start("play", id, "--seed=1").atBoard()
			// The header is left out, since it holds the clock.
			body := func() string { _, rest, _ := strings.Cut(s.text(), "\n"); return rest }
			before := body()
			s.redrawAt(1, 1)
			s.resize(80, 24)
			s.until("the frame:\n"+before, func() bool { return body() == before })
			s.quit()
		})
	}
}

func TestTheCursorStaysOnTheBoardAndInTheWindow(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	s := h.start("play", "minesweeper", "--rows=100", "--cols=100", "--mines=50").atBoard()
	s.send(strings.Repeat(down+right, 150), "f").see("Mines 49", "⚑")
	s.send(strings.Repeat(up+left, 150)).seeNo("⚑").send("f").see("Mines 48", "⚑").quit()
	expect(t, strings.Join(h.export()[0].Moves, " "), "flag 100 100 ", "flag 1 1 ")
}

func TestSignalsRestoreTheTerminalAndKeepTheRound(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			h := newHome(t)
			s := h.start(expert...).atBoard().send("f").see("Mines 98")
			s.checkTaken()
			s.signal(signal)
			s.ends()
			expect(t, h.run("play", "minesweeper"), "Continuing", "Mines 98")
		})
	}
}

// hangUp closes the terminal, and waits for the arcade to notice.
func (s *session) hangUp() {
	s.Helper()
	must(s, s.keyboard.Close())
	s.wait()
}

func TestAClosedTerminalEndsTheProgram(t *testing.T) {
	// A shell that ignores SIGHUP and leads the session passes no signal on,
	// which leaves the failed read as the only sign.
	const unsignalled = `trap '' HUP; "$@"; exit $?`
	for name, script := range map[string]string{"with SIGHUP": `exec "$@"`, "without": unsignalled} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHome(t).under(script)
			h.start().atMenu().hangUp()
			h.start("play", "snake", "--level=easy").atBoard().send(up).seeNo("start").hangUp()
			h.start("play", "--plain").see("Points: 0").hangUp()
			if r := h.onlyRound(); r.Game != "snake" || r.Outcome != "unfinished" {
				t.Errorf("stored %+v", r)
			}
		})
	}
}

// jobControl is a shell that continues its stopped job once it has read a line.
const jobControl = `set -m; "$@"; echo job stopped; read line; fg`

func TestCtrlZHandsTheTerminalToTheShell(t *testing.T) {
	t.Parallel()
	s := newHome(t).under(jobControl).start(expert...).atBoard().send("f").see("Mines 98")
	s.send(ctrlZ).see("job stopped").checkRestored()
	s.send("\n").see("Mines 98", "⚑", "esc menu").checkTaken()
	s.send(right, "f").see("Mines 97").quit()
}

func TestCtrlZWithNoShellLeavesTheGamePlayable(t *testing.T) {
	t.Parallel()
	s := newHome(t).start(expert...).atBoard().send(ctrlZ)
	s.until("the screen to come back", func() bool { return strings.Count(s.raw(), "\x1b[?1049h") == 2 })
	s.atBoard().send("f").see("Mines 98").quit()
}

// Each of these keys begins like a control string, which runs until a terminator.
func TestAltKeysDoNotSwallowInput(t *testing.T) {
	t.Parallel()
	for _, key := range "]_^XP" {
		t.Run(string(key), func(t *testing.T) {
			newHome(t).start().atMenu().send(",").see("Language").send(escape+string(key), "hhh").quit()
		})
	}
}

const burstSize = 200_000

func TestABurstOfInputHangsNothing(t *testing.T) {
	var noise strings.Builder
	harmless := []rune("hjklHJKL\t%&*()!~\x00é雷")
	for random := rand.New(rand.NewPCG(1, 2)); noise.Len() < burstSize; {
		noise.WriteRune(harmless[random.IntN(len(harmless))])
	}
	for name, burst := range map[string]string{
		"arrows":       strings.Repeat(right+left, burstSize/6),
		"noise":        noise.String(),
		"wheel":        strings.Repeat(spot{40, 10}.press(64), burstSize/12),
		"paste":        "\x1b[200~" + strings.Repeat("q", burstSize) + "\x1b[201~",
		"a typed move": typed(strings.Repeat("7", burstSize)),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			newHome(t).start(expert...).atBoard().send(burst, "f").see("Mines 98").quit()
		})
	}
}

func TestABurstAfterTheQuitKeyHangsNothing(t *testing.T) {
	t.Parallel()
	for _, quit := range []string{"qq", ctrlC, "qq", ctrlC} {
		h := newHome(t)
		s := h.start(expert...).atBoard()
		s.flood("f" + quit + strings.Repeat("x", burstSize))
		s.ends()
		if r := h.onlyRound(); r.Moves != 1 {
			t.Errorf("stored %+v, want the one move", r)
		}
	}
}

func TestIdleViewsWriteNothing(t *testing.T) {
	t.Parallel()
	idle := map[*session]int{}
	for _, view := range views {
		if view.name != "autoplay" && view.name != "replay" {
			idle[newHome(t).visit(view.keys, view.shows)] = 0
		}
	}
	for s := range idle {
		idle[s] = s.settle().size()
	}
	time.Sleep(1200 * time.Millisecond) // a running clock would tick
	for s, size := range idle {
		if extra := s.raw()[size:]; extra != "" {
			t.Errorf("wrote %q at:\n%s", extra, s.text())
		}
	}
}

// settle waits for the rest of a frame: until nothing has come for a while.
func (s *session) settle() *session {
	s.Helper()
	s.quietFor(500 * time.Millisecond)
	return s
}

func TestACursorMoveCostsAtMost100Bytes(t *testing.T) {
	for _, colors := range []string{"COLORTERM=", "COLORTERM=truecolor"} {
		t.Run(colors, func(t *testing.T) {
			t.Parallel()
			s := newHome(t).with(colors).start(expert...).atBoard().settle()
			keys, before := strings.Split("llljjjhhhkkk", ""), s.size()
			for _, key := range keys {
				s.answer(func() { s.send(key) })
			}
			if sent := s.settle().raw()[before:]; len(sent) > 100*len(keys) {
				t.Errorf("%d bytes a move: %q", len(sent)/len(keys), sent)
			}
		})
	}
}
