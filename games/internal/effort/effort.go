// Package effort bounds a search by work, so that it gives the same answer on
// every machine, and bounds how many searches hold memory at once.
package effort

import (
	"context"
	"sync"
)

// atOnce is the number of searches that may run in one process. Each has a
// table of at most 32 MB, so a crowded server or a long analysis stays small.
const atOnce = 8

var places = sync.OnceValue(func() chan struct{} { return make(chan struct{}, atOnce) })

// A Meter counts the positions that a search visits.
type Meter struct {
	ctx          context.Context
	spent, limit int64
	cancelled    bool
}

// Run waits for a place and calls search, which starts with no allowance. It
// returns the context's error if that was cancelled meanwhile. A search must
// not call Run itself.
func Run(ctx context.Context, search func(*Meter)) error {
	select {
	case places() <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { <-places() }()
	search(&Meter{ctx: ctx})
	return ctx.Err()
}

// Allow lets the search visit so many more positions, whatever it had left.
func (m *Meter) Allow(positions int64) {
	if !m.cancelled {
		m.limit = m.spent + positions
	}
}

// Visit counts a position, and reports whether the search may go on.
func (m *Meter) Visit() bool {
	m.spent++
	if m.spent%4096 == 0 {
		m.poll()
	}
	return m.spent <= m.limit
}

func (m *Meter) poll() {
	if m.ctx.Err() != nil {
		m.cancelled, m.limit = true, 0
	}
}

// Exhausted reports whether a Visit was refused. What the search has worked out
// since then is worthless.
func (m *Meter) Exhausted() bool { return m.spent > m.limit }

// Spent returns the number of positions visited.
func (m *Meter) Spent() int64 { return m.spent }
