package ui

import (
	"context"

	"github.com/arcade/arcade/launcher/internal/theme"
)

// A waitView stands in while a file is read or a puzzle is checked.
type waitView struct {
	win *Window
	job *Job
}

// Await runs work behind a view from which Esc cancels it.
func (win *Window) Await(work func(context.Context) (apply func())) {
	v := &waitView{win: win}
	if win.StartJob(&v.job, func(ctx context.Context) func() {
		apply := work(ctx)
		return func() {
			if win.Top() == v {
				win.Pop()
			}
			apply()
		}
	}); v.job != nil {
		win.Push(v)
	}
}

func (v *waitView) Key(k Key) {
	if k.Name == KeyEscape {
		v.win.Pop()
	}
}

func (v *waitView) Close() {
	if v.job != nil {
		v.job.Cancel()
		v.job = nil
	}
}

func (v *waitView) Draw(f *Frame) {
	f.Center(f.Rect, f.H/2, v.win.Printer.Word("Reading... Esc cancels."), f.Theme.UI(theme.Dim, theme.Page))
}
