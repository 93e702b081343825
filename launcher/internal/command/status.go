package command

import (
	"context"
	"errors"
	"os"
	"syscall"

	"github.com/arcade/arcade/games"
)

// The exit statuses.
const (
	statusDone   = 0
	statusFailed = 1
	statusUsage  = 2
)

// errReported fails a command that has already said why.
var errReported = errors.New("failed")

// A usageError is a fault of the command line itself.
type usageError struct{ error }

// usage marks an error, which may be nil, as wrong usage.
func usage(err error) error {
	if err == nil || errors.As(err, new(usageError)) {
		return err
	}
	return usageError{err}
}

// conclude prints a command's error, if any, and returns the exit status.
func (a *app) conclude(err error) int {
	var wrong usageError
	switch {
	case err == nil, errors.Is(err, syscall.EPIPE): // the reader has all that it wants
		return statusDone
	case errors.As(err, &wrong):
		a.warn(wrong.error)
		return statusUsage
	case errors.Is(err, context.Canceled):
		a.warn(games.Errorf("interrupted"))
	case !errors.Is(err, errReported):
		a.warn(err)
	}
	return statusFailed
}

// interruptible returns a context that Ctrl-C ends. A second Ctrl-C has its usual
// effect, in case the command is stuck in a write.
func (a *app) interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := a.Host.Until(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
