//go:build unix

package main

import (
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestTwoQuickEscapesAreTwoPresses(t *testing.T) {
	t.Parallel()
	s := newHome(t).start().atMenu().send("1?").see("Rules")
	s.send(escape + escape).atMenu().send("X").quit()
}

func TestAKeySoonAfterEscLocksNothing(t *testing.T) {
	t.Parallel()
	s := newHome(t).start().atMenu().send(",").see("Language").send(escape)
	time.Sleep(20 * time.Millisecond)
	s.send("]").atMenu().send(",").see("Language").quit()
}

func TestOldMouseReportsAndExtraButtonsOpenNoCell(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	s := h.start(expert...).atBoard()
	s.send("\x1b[M \"\"\x1b[M#\"\"", "\x1b[<128;40;12M\x1b[<128;40;12m", "f").see("Mines 98")
	s.send("\x1b[M\"H,\x1b[M#H,").seeNo("Mines 98").quit() // the right button, in the middle
	if moves := h.export()[0].Moves; len(moves) != 2 || strings.Count(strings.Join(moves, " "), "flag") != 2 {
		t.Errorf("moves %q, want two flags", moves)
	}
}

func TestKeysActAsThoseInTheirPlace(t *testing.T) {
	for _, c := range []struct{ name, game, usual, other string }{
		{"keypad digit", "sudoku", "2l2l2l2l2", "\x1bOrl\x1bOrl\x1bOrl\x1bOrl\x1bOr"},
		{"full-width digit", "sudoku", "2l2l2l2l2", "２l２l２l２l２"},
		{"keypad Enter", "2048", ":left\r:up\r", ":left\x1bOM:up\x1bOM"},
		{"Caps Lock", "2048", "awds", "AWDS"},
		{"Cyrillic", "2048", "awds", "фцвы"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			play := func(keys string) string {
				h := newHome(t)
				h.start("play", c.game, "--seed=1").atBoard().send(keys).quit()
				return strconv.Itoa(h.onlyRound().Moves)
			}
			if usual, other := play(c.usual), play(c.other); usual != other || usual == "0" {
				t.Errorf("%s moves, and %s with the usual keys", other, usual)
			}
		})
	}
}

func TestCtrlCLeavesOnACyrillicLayout(t *testing.T) {
	t.Parallel()
	newHome(t).start().atMenu().send("\x1b[1089;5u").ends()
}

// stoppedBy starts a round as a shell's job, and stops it from outside. The shell goes on with then.
func (h *home) stoppedBy(signal syscall.Signal, then string) *session {
	s := h.under(`set -m; sh -c 'echo $$ >pid; exec "$@"' sh "$@"; ` + then).start(expert...).atBoard()
	pid, err := strconv.Atoi(strings.TrimSpace(h.read(h.path("pid"))))
	must(h, err)
	must(h, syscall.Kill(pid, signal))
	return s
}

func TestAStopSignalActsAsCtrlZ(t *testing.T) {
	t.Parallel()
	s := newHome(t).stoppedBy(syscall.SIGTSTP, `echo job stopped; read line; fg`)
	s.see("job stopped").checkRestored()
	s.send("\n").atBoard().checkTaken()
	s.send("f").see("Mines 98").quit()
}

func TestTheTerminalIsTakenBackAfterAStopThatGaveNoNotice(t *testing.T) {
	t.Parallel()
	s := newHome(t).stoppedBy(syscall.SIGSTOP, `stty sane; printf '\033[2J\033[Hjob stopped'; read line; fg`)
	s.see("job stopped").send("\n").atBoard().send("f").see("Mines 98").quit()
}

func TestKillEndsASuspendedJob(t *testing.T) {
	t.Parallel()
	s := newHome(t).stoppedBy(syscall.SIGTSTP, `kill -TERM $(cat pid); bg; wait %1; echo "status $?"; read line`)
	s.see("status 0").checkRestored()
}

func TestAResizeToTheSameSizeRedraws(t *testing.T) {
	t.Parallel()
	s := newHome(t).start().atMenu()
	_, _ = s.Write([]byte("\x1b[2J")) // as a terminal that has lost its picture
	s.signal(syscall.SIGWINCH)
	s.atMenu().quit()
}

func TestADirectColorTerminalGetsTheThemesColors(t *testing.T) {
	t.Parallel()
	style := func(env string) string {
		s := newHome(t).with(env).start().atMenu()
		defer s.quit()
		return locked(s, func() string { return s.screen.cells[2][0].style })
	}
	if got, want := style("TERM=tmux-direct"), style("COLORTERM=truecolor"); got != want || !strings.Contains(got, "48;2;") {
		t.Errorf("the page is %q, want %q", got, want)
	}
}
