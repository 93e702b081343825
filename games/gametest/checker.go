package gametest

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"time"

	"github.com/arcade/arcade/games"
)

// A checker makes every call into the game, and ends at the first fault.
type checker struct {
	game   games.Game
	info   games.Info
	limits limits

	tried   []games.Options
	reached coverage
	round   *round // the one to blame for a fault

	latest atomic.Pointer[activity]
}

// An activity is a call into the game, as the supervisor would report it.
type activity struct {
	what     string
	setup    setup
	moves    []games.Move
	deadline time.Time
}

func (a *activity) fault(text string) error {
	if a.setup.name != "" {
		text += "\n\twith " + a.setup.String()
	}
	const shown = 12
	earlier := max(len(a.moves)-shown, 0)
	var latest []string
	for _, move := range a.moves[earlier:] {
		latest = append(latest, move.Text)
	}
	if earlier > 0 {
		text += fmt.Sprintf("\n\tafter %d moves and then %.40q", earlier, latest)
	} else if len(latest) > 0 {
		text += fmt.Sprintf("\n\tafter the moves %.40q", latest)
	}
	return errors.New(text)
}

func (c *checker) activity(what string, allowed time.Duration) *activity {
	a := &activity{what: what, deadline: time.Now().Add(allowed)}
	if c.round != nil {
		a.setup, a.moves = c.round.setup, c.round.moves
	}
	return a
}

// A failure unwinds the check, as testing.T.Fatal does a test.
type failure struct{ error }

func (c *checker) failf(format string, args ...any) {
	panic(failure{c.activity("", 0).fault(fmt.Sprintf(format, args...))})
}

// supervise runs checks on a goroutine of their own, so that a game that
// hangs is reported too. Nothing can stop that goroutine, so it is left behind.
func (c *checker) supervise(checks func()) error {
	c.latest.Store(c.activity("Info", c.limits.hang))
	done := make(chan error, 1)
	go func() {
		defer func() {
			switch p := recover().(type) {
			case nil:
				done <- nil
			case failure:
				done <- p.error
			default:
				done <- c.crash(p)
			}
		}()
		checks()
	}()
	watch := time.NewTicker(c.limits.hang / 10)
	defer watch.Stop()
	for {
		select {
		case err := <-done:
			return err
		case now := <-watch.C:
			if a := c.latest.Load(); now.After(a.deadline) {
				return a.fault(a.what + " does not return")
			}
		}
	}
}

// crash words a panic. That of a proxy reports a fault elsewhere, so its stack says nothing.
func (c *checker) crash(cause any) error {
	a := c.latest.Load()
	if _, remote := c.game.(games.Proxy); remote {
		return a.fault(fmt.Sprintf("%s fails: %v", a.what, cause))
	}
	return fmt.Errorf("%w\n\n%s", a.fault(fmt.Sprintf("%s panics: %v", a.what, cause)), debug.Stack())
}

func (c *checker) call(what string, call func()) {
	c.latest.Store(c.activity(what, c.limits.hang))
	call()
}

// ask makes a call that is cancelled after the allowed time. It reports
// whether there is an answer; err is then the game's own.
func (c *checker) ask(what string, allowed time.Duration, call func(context.Context) error) (answered bool, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), allowed)
	defer cancel()
	c.latest.Store(c.activity(what+", even when cancelled,", allowed+c.limits.hang))
	defer func() {
		if p := recover(); p != nil {
			c.latest.Store(c.activity(what, c.limits.hang)) // the cancel is beside the point
			panic(p)
		}
	}()
	if err = call(ctx); ctx.Err() != nil {
		return false, nil
	}
	if err != nil {
		c.checkRefusal(what, err)
	}
	return true, err
}

// checkCancel makes a call that is cancelled from the start. Quick work may
// ignore that. Three tries rule out a pause of the machine.
func (c *checker) checkCancel(what string, call func(context.Context) error) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	for range 3 {
		var err error
		began := time.Now()
		c.call(what+", when cancelled,", func() { err = call(ctx) })
		if errors.Is(err, context.Canceled) || time.Since(began) < c.limits.prompt {
			return
		}
	}
	c.failf("%s does not stop on cancel", what)
}

// checkRefusal checks that an error is fit for the player to read.
func (c *checker) checkRefusal(what string, err error) {
	if strings.TrimSpace(err.Error()) == "" || strings.Contains(err.Error(), "\n") {
		c.failf("%s refuses with %.80q, which is not one line that gives the reason", what, err)
	}
	if refusal, ok := errors.AsType[*games.Error](err); ok {
		c.checkFormat(what, refusal.Reason)
		if _, err := c.info.Resolve(refusal.Instead); err != nil {
			c.failf("%s offers options that do not exist: %v", what, err)
		}
	}
}
