package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/creack/pty"
)

const (
	lull     = 150 * time.Millisecond // a frame has ended once nothing has come for this long
	patience = 20 * time.Second
	attempts = 20
)

// errLate says that a running clock may have moved on, which would change the picture.
var errLate = errors.New("the machine is too busy to reach the scene within a second")

// capture returns the scene's screen, as it is less than a second after the start.
func capture(binary string, history []byte, s scene) (shown *screen, err error) {
	for range attempts {
		if shown, err = attempt(binary, history, s); !errors.Is(err, errLate) {
			break
		}
	}
	return shown, err
}

func attempt(binary string, history []byte, s scene) (*screen, error) {
	home, err := os.MkdirTemp("", "screenshot")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(home)
	arcade := func(args ...string) *exec.Cmd {
		cmd := exec.Command(binary, args...)
		cmd.Env = []string{
			"HOME=" + home, "ARCADE_DB=" + filepath.Join(home, "arcade.db"), "ARCADE_PLAYER=" + player,
			"TERM=xterm-256color", "COLORTERM=truecolor", "LANG=en_US.UTF-8", "TZ=UTC",
		}
		return cmd
	}
	load := arcade("import", "-")
	load.Stdin = bytes.NewReader(history)
	if said, err := load.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: %s", err, said)
	}

	cmd, started := arcade(strings.Fields(s.args)...), time.Now()
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: cols, Rows: rows})
	if err != nil {
		return nil, err
	}
	w := watcher{chunks: make(chan []byte)}
	go w.read(terminal)
	defer func() {
		_ = cmd.Process.Kill()
		for range w.chunks { // until the reader ends
		}
		_ = cmd.Wait() // it was killed
		terminal.Close()
	}()
	for _, step := range s.steps {
		if _, err := terminal.WriteString(step.keys); err != nil {
			return nil, err
		}
		if err := w.await(step.shows); err != nil {
			return nil, err
		}
	}
	w.settle()
	if w.last.Sub(started) >= time.Second {
		return nil, errLate
	}
	return interpret(w.output), nil
}

// A watcher collects what the arcade sends.
type watcher struct {
	chunks chan []byte
	output []byte
	last   time.Time // of the latest chunk
}

func (w *watcher) read(terminal *os.File) {
	defer close(w.chunks)
	for {
		chunk := make([]byte, 1<<16)
		n, err := terminal.Read(chunk)
		if err != nil {
			return
		}
		w.chunks <- chunk[:n]
	}
}

// receive reports whether more output came in time.
func (w *watcher) receive(limit time.Duration) bool {
	select {
	case chunk, ok := <-w.chunks:
		w.output, w.last = append(w.output, chunk...), time.Now()
		return ok
	case <-time.After(limit):
		return false
	}
}

func (w *watcher) await(text string) error {
	for deadline := time.Now().Add(patience); !strings.Contains(interpret(w.output).String(), text); {
		if !w.receive(time.Until(deadline)) {
			return fmt.Errorf("no %q on the screen:\n%s", text, interpret(w.output))
		}
	}
	return nil
}

func (w *watcher) settle() {
	for w.receive(lull) {
	}
}
