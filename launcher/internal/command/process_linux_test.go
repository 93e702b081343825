package command

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/creack/pty"

	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// TestMain lets this binary stand in for the arcade where a command needs a
// process of its own. It then ends by printing its peak memory.
func TestMain(m *testing.M) {
	if os.Getenv("ARCADE_TEST_CHILD") == "" {
		os.Exit(m.Run())
	}
	all, err := registry.New(climb{})
	if err != nil {
		panic(err)
	}
	status := Run(context.Background(), Program{Games: all}, host.Process(), nil, os.Args[1:])
	// The peak that wait reports may be the parent's.
	report, _ := os.ReadFile("/proc/self/status")
	_, peak, _ := strings.Cut(string(report), "VmHWM:")
	fmt.Fprintln(os.Stderr, peak)
	os.Exit(status)
}

func process(t testing.TB, args ...string) *exec.Cmd {
	child := exec.CommandContext(t.Context(), os.Args[0], args...)
	child.Env = append(os.Environ(), "ARCADE_TEST_CHILD=1")
	return child
}

func TestALongRunShowsProgressAndStopsOnCtrlC(t *testing.T) {
	newMachine(t).app("", nil, nil)
	child := process(t, "autoplay", "climb", "--games", "2000000000")
	terminal, err := pty.Start(child)
	if err != nil {
		t.Fatal(err)
	}
	defer terminal.Close()
	screen := bufio.NewReader(terminal)
	for line := ""; !strings.Contains(line, " of 2000000000 done"); {
		if line, err = screen.ReadString('\r'); err != nil {
			t.Fatalf("no progress before %q: %v", line, err)
		}
	}
	fmt.Fprint(terminal, "\x03")
	rest, _ := io.ReadAll(screen) // a terminal ends with an error
	_ = child.Wait()              // the status is checked below
	equal(t, child.ProcessState.ExitCode(), statusFailed)
	contains(t, string(rest), "  \rGame  ", "Win rate", "arcade: interrupted")
}
