package referee

import (
	"context"
	"errors"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
)

// A Kind sorts tasks by what waits for them.
type Kind int

// The kinds of task.
const (
	Idle     Kind = iota // there is none
	Dealing              // the round waits for chance
	Replying             // the round waits for the computer
	Advising             // nothing waits, and a move cancels it
)

// A Task is work that may take long. It only reads the round.
type Task struct {
	Kind Kind

	work      func(context.Context) (apply func() error)
	apply     func() error
	host      *host.Host
	lane      host.Lane
	pause     time.Duration // the least that it takes
	handedOut bool
	dropped   context.Context
	cancel    context.CancelFunc
	ended     chan struct{}
}

// Run does the work, on any goroutine. Then pass the task to [Table.Finish].
func (k *Task) Run(ctx context.Context) {
	defer close(k.ended)
	limited, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(k.dropped, cancel)()
	seen := time.After(k.pause)
	k.workInTurn(limited)
	select {
	case <-seen:
	case <-limited.Done():
	}
	if ctx.Err() != nil {
		k.apply = ctx.Err
	}
}

func (k *Task) workInTurn(ctx context.Context) {
	ctx, done := k.host.Ration(ctx, k.lane)
	defer done() // even a panic must not keep the others waiting
	k.apply = k.work(ctx)
}

func (t *Table) start(kind Kind, work func(context.Context) (apply func() error)) {
	lane := host.Help
	if kind != Advising {
		lane = host.Play.Of(t.Round.Game.ID, t.Round.Game.LevelName(t.Round.Options))
	}
	t.task = &Task{Kind: kind, work: work, host: t.lobby.Host, lane: lane, ended: make(chan struct{})}
	t.task.dropped, t.task.cancel = context.WithCancel(context.Background())
}

// Busy returns the kind of the task that is due or running.
func (t *Table) Busy() Kind {
	if t.task == nil {
		return Idle
	}
	return t.task.Kind
}

// NextTask hands out the task that is due, if any. The caller must run it at once.
func (t *Table) NextTask() *Task {
	task := t.task
	if task == nil || task.handedOut {
		return nil
	}
	task.handedOut = true
	if err := t.Round.Ready(); err != nil {
		task.work = func(context.Context) func() error { return func() error { return err } }
	}
	return task
}

// Finish takes in the outcome of a task that has run, unless it is no longer wanted.
func (t *Table) Finish(task *Task) error {
	if task != t.task {
		return nil
	}
	t.task = nil
	task.cancel()
	err := task.apply()
	if errors.Is(err, context.DeadlineExceeded) {
		err = round.ErrTooSlow
	}
	return t.conclude(err)
}

// Cancel drops the advice that is being worked out.
func (t *Table) Cancel() error {
	if t.Busy() != Advising {
		return nil
	}
	t.showOdds = false
	return t.conclude(t.interrupt())
}

// interrupt cancels the task and waits for it, since no move may be played beside it.
func (t *Table) interrupt() error {
	const patience = 2 * time.Second
	task := t.task
	if task == nil {
		return nil
	}
	t.task = nil
	task.cancel()
	if !task.handedOut {
		return nil
	}
	select {
	case <-task.ended:
		return nil
	case <-time.After(patience):
		return games.Errorf("%v: %s", registry.ErrCrash, "it does not stop when it is told to")
	}
}
