//go:build unix

package plain

import (
	"os"
	"os/signal"

	"golang.org/x/sys/unix"
)

// catchSuspend reports Ctrl-Z, unless there is no shell to bring the program back.
func catchSuspend(suspends chan<- os.Signal) {
	session, _ := unix.Getsid(0)
	if group, _ := unix.Getpgid(0); group != session {
		signal.Notify(suspends, unix.SIGTSTP)
	}
}

// suspend stops the process, and returns once it has been continued.
func suspend() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)
	if unix.Kill(unix.Getpid(), unix.SIGSTOP) == nil {
		<-continued
	}
}
