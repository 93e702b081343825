//go:build unix

package host

import (
	"cmp"
	"errors"
	"os"
	"os/signal"
	"strconv"
	"sync"

	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// hasJobControl reports whether a shell is there to bring a stopped program back.
func hasJobControl() bool {
	session, _ := unix.Getsid(0)
	group, _ := unix.Getpgid(0)
	return group != session
}

func catchSuspend(requests chan<- os.Signal) { signal.Notify(requests, unix.SIGTSTP) }

// stopJob stops the whole job, as the terminal would have. It takes SIGSTOP,
// because SIGTSTP never again stops a Go program that has once caught it.
func stopJob() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)
	if unix.Kill(0, unix.SIGSTOP) == nil {
		<-continued
	}
}

// devTTY is the controlling terminal. Its keys do not come from standard input,
// so a pipe may bring a file there.
type devTTY struct{ env Env }

func ownTerminal(env Env) Terminal { return devTTY{env} }

func (t devTTY) Size() (width, height int) {
	width, height, _ = term.GetSize(unix.Stdout) // a serial line has no size
	return cmp.Or(max(width, 0), t.number("COLUMNS"), defaultWidth), cmp.Or(max(height, 0), t.number("LINES"), defaultHeight)
}

func (t devTTY) number(variable string) int {
	number, _ := strconv.Atoi(t.env[variable])
	return max(number, 0)
}

func (devTTY) Raw() (Line, error) {
	file, err := os.OpenFile("/dev/tty", os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	line := &ttyLine{File: file, signals: make(chan os.Signal, 2), resized: make(chan struct{}, 1)}
	line.cooked, err = line.makeRaw()
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	signal.Notify(line.signals, unix.SIGWINCH, unix.SIGCONT)
	line.relay.Go(line.relaySignals)
	return line, nil
}

type ttyLine struct {
	*os.File
	cooked  *term.State
	signals chan os.Signal
	relay   sync.WaitGroup
	resized chan struct{}
}

// control lends the descriptor. File.Fd would make it blocking, and Close could then not end a Read.
func (l *ttyLine) control(use func(fd int) error) error {
	conn, err := l.SyscallConn()
	if err != nil {
		return err
	}
	var failure error
	err = conn.Control(func(fd uintptr) { failure = use(int(fd)) })
	return errors.Join(err, failure)
}

func (l *ttyLine) makeRaw() (before *term.State, err error) {
	err = l.control(func(fd int) (err error) {
		before, err = term.MakeRaw(fd)
		return err
	})
	return before, err
}

func (l *ttyLine) relaySignals() {
	for caught := range l.signals {
		if caught == unix.SIGCONT { // SIGSTOP gave no notice, and the shell has had the terminal since
			_, _ = l.makeRaw() // a terminal that is gone shows in reading
		}
		select {
		case l.resized <- struct{}{}:
		default:
		}
	}
}

func (l *ttyLine) Resized() <-chan struct{} { return l.resized }

func (l *ttyLine) Close() error {
	signal.Stop(l.signals)
	close(l.signals)
	l.relay.Wait()
	err := l.control(func(fd int) error { return term.Restore(fd, l.cooked) })
	return errors.Join(err, l.File.Close())
}
