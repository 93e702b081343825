package ui

import (
	"context"

	"github.com/arcade/arcade/launcher/internal/theme"
)

// A waitView stands in while a file is read or a puzzle is checked.
type waitView struct {
	win    *Window
	cancel context.CancelFunc
}

// Await runs work behind a view from which Esc cancels it.
func (win *Window) Await(work func(context.Context) (apply func())) {
	ctx, cancel := context.WithCancel(win.ctx)
	v := &waitView{win: win, cancel: cancel}
	win.Go(Moment, func(context.Context) func() {
		apply := work(ctx)
		return func() {
			if ctx.Err() == nil {
				cancel()
				win.Dismiss(v)
				apply()
			}
		}
	})
	if ctx.Err() == nil {
		win.Push(v)
	}
}

func (v *waitView) Close() { v.cancel() }

func (v *waitView) Key(k Key) {
	if k.Name == KeyEscape {
		v.win.Pop()
	}
}

func (v *waitView) Draw(f *Frame) {
	f.Center(f.Rect, f.H/2, v.win.Printer.Word("Reading... Esc cancels."), f.Theme.UI(theme.Dim, theme.Page))
}
