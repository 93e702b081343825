package host

import (
	"context"
	"fmt"
	"runtime"
	"sync"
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

// Of returns a lane for one game with one set of options, so that a deal that
// takes seconds holds up none that takes microseconds.
func (l Lane) Of(game string, options map[string]string) Lane {
	return Lane(fmt.Sprint(l, " ", game, " ", options))
}

// Ration waits until a visitor's long work may start, and returns the context
// that limits it. Call done when the work is over. Outside a house nothing is rationed.
func (h *Host) Ration(ctx context.Context, lane Lane) (_ context.Context, done func()) {
	if h.House == nil {
		return ctx, func() {}
	}
	places, leave := h.House.lanes.join(lane)
	select {
	case places <- struct{}{}:
	case <-ctx.Done():
		return ctx, leave
	}
	ctx, cancel := context.WithTimeout(ctx, h.House.SolverTime)
	return ctx, func() {
		cancel()
		<-places
		leave()
	}
}

// lanes are kept while somebody is in them, since visitors can name any number.
type lanes struct {
	mu     sync.Mutex
	queues map[Lane]*queue
}

type queue struct {
	places  chan struct{} // for half the cores, which leaves the rest to answer keys
	members int
}

func (l *lanes) join(lane Lane) (places chan struct{}, leave func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.queues == nil {
		l.queues = map[Lane]*queue{}
	}
	q := l.queues[lane]
	if q == nil {
		q = &queue{places: make(chan struct{}, max(1, cores/2))}
		l.queues[lane] = q
	}
	q.members++
	return q.places, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		q.members--
		if q.members == 0 {
			delete(l.queues, lane)
		}
	}
}
