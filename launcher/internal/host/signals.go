package host

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"
)

// Until returns a context that ends with the first of some signals. They reach
// only the process's own host: any other ends with the context that it was given.
func (h *Host) Until(ctx context.Context, signals ...os.Signal) (context.Context, context.CancelFunc) {
	if !h.hearsSignals {
		return context.WithCancel(ctx)
	}
	underNohup := func(s os.Signal) bool { return s == syscall.SIGHUP && signal.Ignored(s) }
	return signal.NotifyContext(ctx, slices.DeleteFunc(signals, underNohup)...)
}

// Suspends reports each request to suspend (SIGTSTP) until stop is called. The
// receiver puts things in order and calls [Host.Suspend].
func (h *Host) Suspends() (requests <-chan os.Signal, stop func()) {
	caught := make(chan os.Signal, 1)
	if h.May.Suspend {
		catchSuspend(caught)
	}
	return caught, func() { signal.Stop(caught) }
}

// Suspend stops the process, if the host may, and returns once it is continued.
// A shell's kill continues a job only so that it can end. The caller must then
// leave the terminal alone, or be stopped again, so that signal gets a moment to end the context.
func (h *Host) Suspend(ctx context.Context) {
	if !h.May.Suspend {
		return
	}
	stopJob()
	select {
	case <-ctx.Done():
	case <-time.After(50 * time.Millisecond):
	}
}
