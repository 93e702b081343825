//go:build unix

package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// What a terminal sends for keys.
const (
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	topLeft               = "\x1b[5~\x1b[H" // Page Up and Home
	enter, escape         = "\r", "\x1b"
	ctrlC, ctrlD, ctrlZ   = "\x03", "\x04", "\x1a"
)

// A session is a running arcade, on a terminal or on pipes.
type session struct {
	*home
	cmd      *exec.Cmd
	keyboard *os.File
	modes    term.State // the terminal's, before the start
	started  time.Time

	changed       chan struct{}
	ended, exited chan struct{} // the output, and the process

	mu       sync.Mutex
	screen   *emulator // nil on pipes and in benchmarks
	output   []byte
	lastRead time.Time
}

// start runs the arcade on a terminal of 80 by 24.
func (h *home) start(args ...string) *session {
	h.Helper()
	return h.startOn(newEmulator(80, 24), 80, 24, args...)
}

// startOn runs the arcade on a terminal, whose output an emulator may read.
func (h *home) startOn(screen *emulator, cols, rows uint16, args ...string) *session {
	h.Helper()
	master, tty, err := pty.Open()
	must(h, err)
	defer tty.Close()
	defer master.Close()
	must(h, pty.Setsize(master, &pty.Winsize{Cols: cols, Rows: rows}))
	// Only a non-blocking file can be closed under its reader.
	fd, err := unix.FcntlInt(master.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	must(h, err)
	must(h, unix.SetNonblock(fd, true))
	s := &session{home: h, cmd: h.command(args...), keyboard: os.NewFile(uintptr(fd), "pty"), screen: screen}
	s.modes = s.ttyModes()
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr, s.cmd.SysProcAttr.Setctty = tty, tty, tty, true
	return s.launch(s.keyboard)
}

// pipe runs the arcade on pipes that stay open.
func (h *home) pipe(args ...string) *session {
	h.Helper()
	stdin, keyboard, err := os.Pipe()
	must(h, err)
	defer stdin.Close()
	output, stdout, err := os.Pipe()
	must(h, err)
	defer stdout.Close()
	s := &session{home: h, cmd: h.command(args...), keyboard: keyboard}
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr = stdin, stdout, stdout
	return s.launch(output)
}

func (s *session) launch(output io.ReadCloser) *session {
	s.changed, s.ended, s.exited = make(chan struct{}, 1), make(chan struct{}), make(chan struct{})
	s.started = time.Now()
	must(s, s.cmd.Start())
	go func() {
		_ = s.cmd.Wait() // the status is in ProcessState
		close(s.exited)
	}()
	go func() {
		_, _ = io.Copy(s, output) // a pty ends with EIO
		close(s.ended)
	}()
	s.Cleanup(func() {
		s.kill()
		_ = output.Close()
	})
	return s
}

// Write takes the arcade's output.
func (s *session) Write(output []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lastRead, s.output = time.Now(), append(s.output, output...)
	if s.screen != nil {
		s.screen.write(output)
	}
	select {
	case s.changed <- struct{}{}:
	default:
	}
	return len(output), nil
}

func locked[T any](s *session, read func() T) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return read()
}

// raw returns every byte written so far.
func (s *session) raw() string { return locked(s, func() string { return string(s.output) }) }

// size returns the number of bytes written so far.
func (s *session) size() int { return locked(s, func() int { return len(s.output) }) }

// answer does something, and waits for the first output after it.
func (s *session) answer(do func()) {
	s.Helper()
	before := s.size()
	do()
	s.until("an answer", func() bool { return s.size() > before })
}

// quietFor waits for a pause in the output, and returns when the pause began.
func (s *session) quietFor(pause time.Duration) (since time.Time) {
	s.Helper()
	eventually(s, "the output to pause", func() bool {
		since = locked(s, func() time.Time { return s.lastRead })
		return time.Since(since) > pause
	})
	return since
}

// text returns what the screen shows, or all that came through the pipe.
func (s *session) text() string {
	if s.screen == nil {
		return s.raw()
	}
	return locked(s, s.screen.text)
}

func (s *session) send(keys ...string) *session {
	s.Helper()
	must(s, s.keyboard.SetWriteDeadline(time.Now().Add(patience)))
	if _, err := s.keyboard.WriteString(strings.Join(keys, "")); err != nil {
		s.Fatalf("%v, at:\n%s", err, tail(s.text()))
	}
	return s
}

// flood sends input that the arcade may never read to its end.
func (s *session) flood(input string) {
	go func() { _, _ = s.keyboard.WriteString(input) }()
}

// until waits for output to make a condition true.
func (s *session) until(what string, condition func() bool) {
	s.Helper()
	for deadline := time.After(patience); !condition(); {
		select {
		case <-s.changed:
		case <-s.ended:
			if !condition() {
				s.Fatalf("the output ended before %s:\n%s", what, tail(s.text()))
			}
		case <-deadline:
			s.Fatalf("gave up waiting for %s:\n%s", what, tail(s.text()))
		}
	}
}

// see waits until all the phrases show at once.
func (s *session) see(phrases ...string) *session {
	s.Helper()
	s.until(fmt.Sprintf("%q", phrases), func() bool { return missing(s.text(), phrases...) == "" })
	return s
}

func (s *session) seeNo(phrase string) *session {
	s.Helper()
	s.until(fmt.Sprintf("%q to go", phrase), func() bool { return missing(s.text(), phrase) != "" })
	return s
}

// atMenu and atBoard wait for a footer, which is the last part of a frame.
func (s *session) atMenu() *session  { s.Helper(); return s.see("Welcome", "q quit") }
func (s *session) atBoard() *session { s.Helper(); return s.see("esc menu") }

// wait returns the exit status, once all the output is in.
func (s *session) wait() int {
	s.Helper()
	for _, done := range []chan struct{}{s.exited, s.ended} {
		select {
		case <-done:
		case <-time.After(patience):
			s.Fatalf("the arcade does not end:\n%s", tail(s.text()))
		}
	}
	return s.cmd.ProcessState.ExitCode()
}

// ends waits for an orderly exit.
func (s *session) ends() {
	s.Helper()
	if status := s.wait(); status != 0 {
		s.Fatalf("%v:\n%s", s.cmd.ProcessState, tail(s.text()))
	}
	if s.screen != nil {
		s.checkRestored()
	}
}

// quit leaves by Ctrl-C or by the end of input.
func (s *session) quit() {
	s.Helper()
	if s.screen != nil {
		s.send(ctrlC)
	} else {
		must(s, s.keyboard.Close())
	}
	s.ends()
}

func (s *session) signal(signal syscall.Signal) { must(s, s.cmd.Process.Signal(signal)) }

// kill ends the process at once, if it still runs, and collects its output.
func (s *session) kill() {
	_ = s.cmd.Process.Kill()
	<-s.exited
	select {
	case <-s.ended:
	case <-time.After(patience / 10): // a shell's job holds the terminal until it is closed
	}
	_ = s.keyboard.Close()
}

// ioctl avoids File.Fd, which would make the file blocking.
func (s *session) ioctl(use func(fd int) error) {
	conn, err := s.keyboard.SyscallConn()
	must(s, err)
	must(s, conn.Control(func(fd uintptr) { err = use(int(fd)) }))
	must(s, err)
}

// ttyModes returns echo, line editing and the terminal's other settings.
func (s *session) ttyModes() term.State {
	var state *term.State
	s.ioctl(func(fd int) (err error) { state, err = term.GetState(fd); return err })
	return *state
}

func (s *session) resize(cols, rows int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.screen.resize(cols, rows)
	s.ioctl(func(fd int) error {
		return unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Col: uint16(cols), Row: uint16(rows)})
	})
}

// checkTaken makes sure that there is something to restore.
func (s *session) checkTaken() {
	s.Helper()
	on := locked(s, s.screen.modesOn)
	if !slices.Contains(on, modeAltScreen) || !slices.Contains(on, modeMouse) || slices.Contains(on, modeCursor) || s.ttyModes() == s.modes {
		s.Fatalf("the terminal is not taken over; its modes are %v", on)
	}
}

func (s *session) checkRestored() {
	s.Helper()
	if on := locked(s, s.screen.modesOn); !slices.Equal(on, []int{modeWrap, modeCursor}) {
		s.Errorf("the modes left on are %v, want only wrapping and the cursor", on)
	}
	if style := locked(s, func() string { return s.screen.style }); style != "" {
		s.Errorf("the attributes %s are left on", style)
	}
	if modes := s.ttyModes(); modes != s.modes {
		s.Errorf("the terminal's settings are %+v, and were %+v", modes, s.modes)
	}
}
