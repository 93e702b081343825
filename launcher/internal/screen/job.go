package screen

import (
	"context"
	"time"
)

// A job is work that may take long, so it runs beside the event loop.
type job struct {
	cancel context.CancelFunc
	ended  chan struct{}
	apply  func()
}

// startJob runs work and then, in the event loop, the function that it returns.
// Most work is done in a moment and is applied at once, so that nothing
// flickers. Otherwise *slot holds the job until it is applied or stopped.
func (a *app) startJob(slot **job, work func(context.Context) (apply func())) {
	const moment = 25 * time.Millisecond
	ctx, cancel := context.WithCancel(a.ctx)
	j := &job{cancel: cancel, ended: make(chan struct{})}
	go func() {
		j.apply = work(ctx)
		close(j.ended)
	}()
	select {
	case <-j.ended:
		if cancel(); a.ctx.Err() == nil {
			j.apply()
		}
		return
	case <-time.After(moment):
	}
	*slot = j
	go func() {
		<-j.ended
		a.post(ctx, func() {
			if *slot == j && a.ctx.Err() == nil {
				*slot = nil
				cancel()
				j.apply()
			}
		})
	}()
}

// post has the event loop run a function, unless the context ends first.
func (a *app) post(ctx context.Context, run func()) {
	select {
	case a.results <- run:
	case <-ctx.Done():
	}
}

// stopJob cancels the job in the slot, if any, and waits for it, since a move
// must not be played beside it. It reports false if the work ignores the cancel.
func stopJob(slot **job) bool {
	const patience = 2 * time.Second
	j := *slot
	if j == nil {
		return true
	}
	*slot = nil
	j.cancel()
	select {
	case <-j.ended:
		return true
	case <-time.After(patience):
		return false
	}
}
