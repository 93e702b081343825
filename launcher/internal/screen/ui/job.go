package ui

import (
	"context"
	"time"
)

// A Job is work that may take long, so it runs beside the event loop.
type Job struct {
	Cancel context.CancelFunc
	ended  chan struct{}
	apply  func()
}

// StartJob runs work and then, in the event loop, the function that it returns.
// Most work is done in a moment and is applied at once, so that nothing
// flickers. Otherwise *slot holds the job until it is applied or stopped.
func (win *Window) StartJob(slot **Job, work func(context.Context) (apply func())) {
	const moment = 25 * time.Millisecond
	ctx, cancel := context.WithCancel(win.ctx)
	j := &Job{Cancel: cancel, ended: make(chan struct{})}
	go func() {
		j.apply = work(ctx)
		close(j.ended)
	}()
	select {
	case <-j.ended:
		if cancel(); win.ctx.Err() == nil {
			j.apply()
		}
		return
	case <-time.After(moment):
	}
	*slot = j
	win.jobs++
	go func() {
		<-j.ended
		win.Post(win.ctx, func() {
			win.jobs--
			if *slot == j && win.ctx.Err() == nil {
				*slot = nil
				cancel()
				j.apply()
			}
		})
	}()
}

// Post has the event loop run a function, unless the context ends first.
func (win *Window) Post(ctx context.Context, run func()) {
	select {
	case win.results <- run:
	case <-ctx.Done():
	}
}

// StopJob cancels the job in the slot, if any, and waits for it, since a move
// must not be played beside it. It reports false if the work ignores the cancel.
func StopJob(slot **Job) bool {
	const patience = 2 * time.Second
	j := *slot
	if j == nil {
		return true
	}
	*slot = nil
	j.Cancel()
	select {
	case <-j.ended:
		return true
	case <-time.After(patience):
		return false
	}
}

// Finished delivers what the event loop must run for the jobs.
func (win *Window) Finished() <-chan func() { return win.results }

// Busy reports whether a job has yet to come through Finished.
func (win *Window) Busy() bool { return win.jobs > 0 }
