//go:build unix

package plain

import (
	"io"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"

	"github.com/arcade/arcade/launcher/internal/lobby"
)

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(data []byte) (int, error) { return f(data) }

// stall sends the signal to this process, and blocks until the test is over.
func stall(t *testing.T, signal syscall.Signal) func([]byte) (int, error) {
	return func([]byte) (int, error) {
		_ = syscall.Kill(os.Getpid(), signal)
		<-t.Context().Done()
		return 0, io.EOF
	}
}

func TestASignalLeavesWithTheRoundKept(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		a := newArcade(t)
		var screen strings.Builder
		input := io.MultiReader(strings.NewReader("3 yard\n1 1\n"), readerFunc(stall(t, signal)))
		a.must(run(t.Context(), a.lobby(), lobby.Opening{}, input, &screen))
		a.want(screen.String(), "The round is kept")
		a.want(a.menu("continue"), "1  o * *")
	}
}

func TestASignalEndsAWriteThatNobodyReads(t *testing.T) {
	a := newArcade(t)
	a.must(run(t.Context(), a.lobby(), lobby.Opening{}, endless("\n"), writerFunc(stall(t, syscall.SIGTERM))))
}

// onTerminal runs a dialogue whose output goes to a terminal of 80 columns.
func (a *arcade) onTerminal(input string) string {
	master, terminal, err := pty.Open()
	if err != nil {
		a.Skip(err)
	}
	defer master.Close()
	a.must(pty.Setsize(master, &pty.Winsize{Rows: 24, Cols: 80}))
	shown := make(chan []byte)
	go func() {
		data, _ := io.ReadAll(master) // it ends with an error when the terminal closes
		shown <- data
	}()
	err = run(a.Context(), a.lobby(), lobby.Opening{}, strings.NewReader(input), terminal)
	terminal.Close()
	a.must(err)
	return strings.ReplaceAll(string(<-shown), "\r", "")
}

func TestBoardsFitATerminal(t *testing.T) {
	a := newArcade(t)
	screen := a.onTerminal("3 2 30 1\nmenu\n3 2 90 1\n1 70\n2 90\n")
	a.want(screen, "  1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 3\n   1 2 3 4 5 6 7 8 9 0 1", "columns 1-38 of 90", "columns 51-88 of 90", "The map:", "_ P\n")
	for line := range strings.SplitSeq(screen, "\n") {
		if len(line) >= 80 {
			t.Errorf("this line wraps: %s", line)
		}
	}
}

func TestClearClearsOnlyAScreen(t *testing.T) {
	a := newArcade(t)
	a.env["TERM"] = "xterm"
	a.want(a.onTerminal("clear\n"), "\x1b[H\x1b[2J")
	a.env["TERM"] = "dumb"
	a.wantNo(a.onTerminal("clear\n"), "\x1b")
}
