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
		lane = host.Play.Of(t.Round.Game.ID, t.Round.Game.Unpicked(t.Round.Options))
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

// think runs one of the game's solvers, and hands on its answer unless it failed.
func think[T any](t *Table, solve func(context.Context) (T, error), use func(T)) {
	t.start(Advising, func(ctx context.Context) func() error {
		answer, err := solve(ctx)
		return func() error {
			if err != nil {
				t.showOdds = false
				t.StopAutoplay()
				return err
			}
			use(answer)
			return nil
		}
	})
}

// replyPause lets the player see their own move before the computer's.
const replyPause = 400 * time.Millisecond

func (t *Table) reply() {
	position, seed := t.Round.Position, t.Round.Record.Seed // a save may write the record meanwhile
	t.start(Replying, func(ctx context.Context) func() error {
		move, err := position.NextReply(ctx, seed)
		return func() error {
			if err != nil {
				return t.giveUp(err)
			}
			return t.Round.Replied(move)
		}
	})
	if t.style == Screen && t.pilot == nil {
		t.task.pause = replyPause
	}
}

func (t *Table) deal() {
	position, seed := t.Round.Position, t.Round.Record.Seed
	t.start(Dealing, func(ctx context.Context) func() error {
		move, err := position.NextDeal(ctx, seed)
		return func() error {
			if err != nil {
				return t.dealFailed(err)
			}
			if err := t.Round.Dealt(move); err != nil {
				return err
			}
			return t.avoidRepeat()
		}
	})
}

// giveUp closes the table, since the round waits for something that will not come.
func (t *Table) giveUp(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		t.Close() // it may go better another time
	} else {
		_ = t.Abort(err) // the caller words it
	}
	return err
}

// avoidRepeat deals again if chance has brought a puzzle that the player has had,
// as it does where a game has few.
func (t *Table) avoidRepeat() error {
	const tries = 8
	r := t.Round
	if r.Chosen || !r.Record.Practice || r.Record.Moves > 0 || t.redeals == tries {
		return nil
	}
	t.redeals++
	fresh, err := t.lobby.Again(r, nil)
	if err == nil {
		*r = *fresh
	}
	return err
}

// dealFailed offers the round that the game can deal instead, if there is one.
func (t *Table) dealFailed(err error) error {
	refusal, ok := errors.AsType[*games.Error](err)
	if !ok || refusal.Instead == nil {
		return t.giveUp(err)
	}
	cause := t.Round.Game.OwnError(err)
	t.ask(&Question{
		Text: games.Textf("%v. Play an ordinary round instead?", cause), Cause: cause, Instead: refusal.Instead,
		yes: func() error { return t.acceptOffer(refusal.Instead) },
		no:  func() error { t.Close(); return nil },
	})
	return nil
}

func (t *Table) acceptOffer(instead games.Options) error {
	failed := t.Round
	first, made := failed.FirstMove()
	if err := t.again(instead); err != nil {
		t.Close()
		return err
	}
	if !made {
		return nil
	}
	// The move may not fit the other round, which then waits for a new one.
	if err := t.Play(first); round.Fatal(err) {
		return err
	}
	t.LastMove = first
	return nil
}
