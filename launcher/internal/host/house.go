package host

import (
	"context"
	"runtime"
	"time"
)

// A House is what the visitors of one server have in common.
type House struct {
	Zone   *time.Location // in which its day begins
	Secret []byte         // from which its deals come

	MaxCells   int           // of a board
	SolverTime time.Duration // of one hint, deal or move of the computer's

	lanes [2]chan struct{}
}

// NewHouse returns a house with the usual limits.
func NewHouse(zone *time.Location, secret []byte) *House {
	house := &House{Zone: zone, Secret: secret, MaxCells: 10_000, SolverTime: 10 * time.Second}
	for i := range house.lanes {
		house.lanes[i] = make(chan struct{}, max(1, runtime.NumCPU()/2))
	}
	return house
}

// A Lane is a kind of work that may take long.
type Lane int

// Play never waits behind help.
const (
	Play Lane = iota // deals and the computer's moves
	Help             // hints, odds, autoplay and reviews
)

// Today returns the date that names the daily puzzles.
func (h *Host) Today() time.Time {
	if h.House != nil {
		return h.Now().In(h.House.Zone)
	}
	return h.Now()
}

// Ration waits until a visitor's long work may start, and returns the context
// that limits it. Call done when the work is over. Outside a house nothing is rationed.
func (h *Host) Ration(ctx context.Context, lane Lane) (_ context.Context, done func()) {
	if h.House == nil {
		return ctx, func() {}
	}
	select {
	case h.House.lanes[lane] <- struct{}{}:
	case <-ctx.Done():
		return ctx, func() {}
	}
	ctx, cancel := context.WithTimeout(ctx, h.House.SolverTime)
	return ctx, func() {
		cancel()
		<-h.House.lanes[lane]
	}
}
