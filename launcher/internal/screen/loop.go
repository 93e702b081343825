package screen

import (
	"context"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

// A session joins a window to its terminal.
type session struct {
	*ui.Window
	term    *terminal
	mouse   mouse
	pasting bool
}

// loop sleeps unless there is input, a job's result or a view's deadline.
func (a *session) loop(ctx context.Context) error {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for !a.Done {
		a.Resize(a.term.screen.Size())
		if a.Render(); a.Done {
			break
		}
		a.term.show(&a.Frame)
		timer.Stop()
		if due := a.Due(); !due.IsZero() {
			timer.Reset(time.Until(due))
		}
		select {
		case event := <-a.term.events:
			a.handleBurst(event)
		case apply := <-a.Finished():
			apply()
		case <-timer.C:
			a.Wake()
		case <-ctx.Done():
			return nil
		}
	}
	return a.Err
}

// handleBurst takes all the input that waits, up to a frame's time, so that
// drawing never falls behind a held key or a paste.
func (a *session) handleBurst(event tcell.Event) {
	const frameTime = 20 * time.Millisecond
	for start := time.Now(); ; event = <-a.term.events {
		a.handle(event)
		if a.Done || len(a.term.events) == 0 || time.Since(start) > frameTime {
			return
		}
	}
}

func (a *session) handle(event tcell.Event) {
	switch event := event.(type) {
	case nil, *tcell.EventError: // the terminal is gone
		a.Done = true
	case *tcell.EventResize:
		a.term.forget()
	case *tcell.EventPaste:
		a.pasting = event.Start()
	case *tcell.EventFocus:
		if !event.Focused {
			a.Blur()
		}
	case *tcell.EventMouse:
		if p, ok := a.mouse.read(event); ok {
			a.Point(p)
		}
	case *tcell.EventKey:
		k := keyOf(event)
		k.Pasted = a.pasting
		// Escape and a quick next key arrive as one key with Alt.
		if event.Modifiers()&tcell.ModAlt != 0 && k.Name != ui.KeyEscape {
			a.handleKey(ui.Key{Name: ui.KeyEscape})
		}
		a.handleKey(k)
	}
}

func (a *session) handleKey(k ui.Key) {
	switch {
	case a.Done:
	case k.Name == "ctrl-c":
		a.Done = true
	case k.Name == "ctrl-l":
		a.term.redraw()
	case k.Name == "ctrl-z" && canSuspend:
		a.suspend()
	default:
		a.Press(k)
	}
}

func (a *session) suspend() {
	a.Blur()
	a.ShowTop(false)
	if a.Err = a.term.suspend(); a.Err != nil {
		a.Done = true
	}
	a.ShowTop(true)
}
