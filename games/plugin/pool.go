package plugin

import (
	"context"
	"reflect"
	"runtime"
	"slices"
	"sync"

	"github.com/arcade/arcade/games"
)

// A pool lends runs of one plug-in, and starts another when all are busy. A round
// is its options and moves, so any run can take it up. Thus a plug-in needs no
// threads, yet a slow hint holds up no picture, and a crash ends one round alone.
type pool struct {
	client      Client
	description *description
	places      chan struct{} // one for each run that is lent

	mutex sync.Mutex
	idle  []*run
}

func newPool(client Client, d *description) *pool {
	// Enough for a solver on every core, and for pictures beside them.
	return &pool{client: client, description: d, places: make(chan struct{}, runtime.NumCPU()+4)}
}

// lend calls use with a run: if it can, one that holds the given journal. It
// returns the context's error, and panics with any other.
func (p *pool) lend(ctx context.Context, journal *identity, use func(*run) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case p.places <- struct{}{}:
		defer func() { <-p.places }()
	case <-ctx.Done():
		return ctx.Err()
	}
	r, err := p.take(ctx, journal)
	if err == nil {
		err = use(r)
	}
	switch {
	case err == nil:
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.idle = append(p.idle, r)
	case ctx.Err() == nil:
		panic(games.Errorf("plug-in %s: %v", p.description.ID, err))
	default:
		return ctx.Err()
	}
	return nil
}

func (p *pool) take(ctx context.Context, journal *identity) (*run, error) {
	if r := p.takeIdle(journal); r != nil {
		return r, nil
	}
	r, now, err := p.client.greet(ctx)
	if err == nil && !reflect.DeepEqual(now, p.description) {
		return nil, r.fail(errChanged)
	}
	return r, err
}

func (p *pool) takeIdle(journal *identity) *run {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.idle) == 0 {
		return nil
	}
	best := len(p.idle) - 1
	for i, r := range p.idle {
		if r.slotOf(journal) >= 0 {
			best = i
		}
	}
	r := p.idle[best]
	p.idle = slices.Delete(p.idle, best, best+1)
	return r
}

// mostRounds bounds a plug-in's memory. A state has no Close, so a round is
// released by giving its number to another.
const mostRounds = 64

// An identity stands for a journal that only grows.
type identity struct{ _ byte }

// A slot is a round that a run holds.
type slot struct {
	journal *identity
	played  int // of its moves
	used    int
}

func (r *run) slotOf(journal *identity) int {
	return slices.IndexFunc(r.slots, func(s slot) bool { return s.journal != nil && s.journal == journal })
}

// place returns the index of the slot that holds a journal, or else of the one
// that has gone unused the longest.
func (r *run) place(journal *identity) int {
	i := r.slotOf(journal)
	switch {
	case i >= 0:
	case len(r.slots) < mostRounds:
		i, r.slots = len(r.slots), append(r.slots, slot{})
	default:
		i = slices.Index(r.slots, slices.MinFunc(r.slots, func(a, b slot) int { return a.used - b.used }))
	}
	r.uses++
	r.slots[i].used = r.uses
	return i
}
