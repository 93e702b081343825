package command

import (
	"context"
	"os"
	"runtime"
	"syscall"

	"github.com/arcade/arcade/launcher/internal/parallel"
)

// seedAt returns the seed of item i of a series. The first is the seed itself,
// so that "arcade play --seed" deals the same puzzle. The rest are SplitMix64's
// outputs, so that the series of neighbouring seeds have nothing in common.
func seedAt(seed uint64, i int) uint64 {
	if i == 0 {
		return seed
	}
	z := seed + uint64(i)*0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func allCores() parallel.Limits { return parallel.Limits{Workers: runtime.GOMAXPROCS(0), Batch: 1024} }

// interruptible returns a context that Ctrl-C ends. A second Ctrl-C has its usual
// effect, in case the command is stuck in a write.
func (a *app) interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := a.Host.Until(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
