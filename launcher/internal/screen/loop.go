package screen

import (
	"context"
	"time"

	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

// A session joins a window to its terminal.
type session struct {
	ctx      context.Context
	win      *ui.Window
	terminal *term.Terminal
	bell     <-chan struct{} // of other people
	hear     func()
}

// loop sleeps unless there is input, a job's result, news of other people or a view's deadline.
func (s session) loop() error {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		s.win.Resize(s.terminal.Size())
		s.win.Render()
		if s.win.Crashed {
			s.dropInput()
		}
		if s.win.Done {
			return s.win.Err
		}
		s.terminal.Show(s.win.Frame.W, s.win.Frame.Cells)
		timer.Stop()
		if due := s.win.Due(); !due.IsZero() {
			timer.Reset(time.Until(due))
		}
		select {
		case event := <-s.terminal.Events():
			s.handleBurst(event)
		case apply := <-s.win.Finished():
			apply()
		case <-s.bell:
			s.hear()
		case <-timer.C:
			s.win.Wake()
		case <-s.ctx.Done():
			return nil
		}
	}
}

// handleBurst takes all the input that waits, up to a frame's time, so that
// drawing never falls behind a held key or a paste.
func (s session) handleBurst(event term.Event) {
	const frameTime = 20 * time.Millisecond
	for start := time.Now(); ; event = <-s.terminal.Events() {
		s.handle(event)
		if s.win.Done || len(s.terminal.Events()) == 0 || time.Since(start) > frameTime {
			return
		}
	}
}

// dropInput discards what was pressed while a game hung. It would wipe out the
// line that says why the round has ended, and then work the menu.
func (s session) dropInput() {
	s.win.Crashed = false
	for len(s.terminal.Events()) > 0 {
		switch event := (<-s.terminal.Events()).(type) {
		case term.Pointer:
		case term.Key:
			if event.Name == "ctrl-c" {
				s.handle(event)
			}
		default:
			s.handle(event)
		}
	}
}

func (s session) handle(event term.Event) {
	switch event := event.(type) {
	case term.Gone:
		s.win.Done = true
	case term.Fault:
		panic(event)
	case term.Focus:
		if !event.Gained {
			s.win.Blur()
		}
	case term.Pointer:
		s.win.Point(event)
	case term.Key:
		s.handleKey(event)
	}
}

func (s session) handleKey(k term.Key) {
	switch {
	case k.Motion == term.Release:
		s.win.Press(k)
	case k.Name == "ctrl-c":
		s.win.Done = true
	case k.Name == "ctrl-l":
		s.terminal.Redraw()
	case k.Name == "ctrl-z":
		s.suspend()
	default:
		s.win.Press(k)
	}
}

func (s session) suspend() {
	s.win.ShowTop(false)
	s.win.Err = s.terminal.Suspend(s.ctx)
	s.win.Done = s.win.Err != nil || s.ctx.Err() != nil
	s.win.ShowTop(!s.win.Done)
}
