package ui

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"
)

// Moment is how long a view waits for work, so that nothing flickers if it is quick.
const Moment = 25 * time.Millisecond

// Go runs work beside the event loop and then, in the loop, the function that it
// returns. If the work is done within the patience, so is that, before Go returns.
func (win *Window) Go(patience time.Duration, work func(context.Context) (apply func())) {
	ended := make(chan func(), 1)
	go func() {
		apply := func() {}
		defer func() { ended <- apply }()
		defer win.Contain()
		apply = work(win.ctx)
	}()
	select {
	case apply := <-ended:
		if win.ctx.Err() == nil {
			apply()
		}
	case <-time.After(patience):
		win.jobs++
		go func() {
			apply := <-ended
			win.Post(win.ctx, func() {
				win.jobs--
				apply()
			})
		}()
	}
}

// Contain is deferred by a goroutine that works for a view. It moves a panic to the
// event loop, where it restores the terminal and ends this player's run alone.
func (win *Window) Contain() {
	if fault := recover(); fault != nil {
		report := fmt.Sprintf("%v\n\n%s", fault, debug.Stack())
		win.Post(win.ctx, func() { panic(report) })
	}
}

// Post has the event loop run a function, unless the context ends first.
func (win *Window) Post(ctx context.Context, run func()) {
	unlessEnded := func() {
		if ctx.Err() == nil {
			win.stale = true
			run()
		}
	}
	select {
	case win.results <- unlessEnded:
	case <-ctx.Done():
	}
}

// Finished delivers what the event loop must run for the jobs.
func (win *Window) Finished() <-chan func() { return win.results }

// Busy reports whether a job has yet to come through Finished.
func (win *Window) Busy() bool { return win.jobs > 0 }
