package host

import (
	"context"
	"runtime"
)

// cores are those that the process was given at its start.
var cores = runtime.GOMAXPROCS(0)

// A Lane is a kind of work that may take long. Work waits only for its own kind.
type Lane string

// Play never waits behind help.
const (
	Play Lane = "play" // deals and the computer's moves
	Help Lane = "help" // hints, odds, autoplay and reviews
)

// Of returns a lane for one level of one game, so that a deal that takes seconds
// holds up none that takes microseconds.
func (l Lane) Of(game, level string) Lane { return l + Lane(" "+game+" "+level) }

// Ration waits until a visitor's long work may start, and returns the context
// that limits it. Call done when the work is over. Outside a house nothing is rationed.
func (h *Host) Ration(ctx context.Context, lane Lane) (_ context.Context, done func()) {
	if h.House == nil {
		return ctx, func() {}
	}
	// Half the cores, which leaves the rest to answer keys.
	shared, _ := h.House.lanes.LoadOrStore(lane, make(chan struct{}, max(1, cores/2)))
	places := shared.(chan struct{})
	select {
	case places <- struct{}{}:
	case <-ctx.Done():
		return ctx, func() {}
	}
	ctx, cancel := context.WithTimeout(ctx, h.House.SolverTime)
	return ctx, func() {
		cancel()
		<-places
	}
}
