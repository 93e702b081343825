//go:build unix

package screen

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

const canSuspend = true

// stopProcess stops the job, as the terminal would have, until it is continued.
func stopProcess() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	if syscall.Kill(0, syscall.SIGTSTP) != nil {
		return
	}
	select {
	case <-continued:
	case <-time.After(200 * time.Millisecond): // with no shell to continue it, the system ignores the stop
	}
}
