package screen

import (
	"context"

	"github.com/arcade/arcade/launcher/internal/theme"
)

// A waitView stands in while a file is read or a puzzle is checked.
type waitView struct {
	a   *app
	job *job
}

// await runs work behind a view from which Esc cancels it.
func (a *app) await(work func(context.Context) (apply func())) {
	v := &waitView{a: a}
	if a.startJob(&v.job, func(ctx context.Context) func() {
		apply := work(ctx)
		return func() {
			if a.top() == v {
				a.pop()
			}
			apply()
		}
	}); v.job != nil {
		a.push(v)
	}
}

func (v *waitView) key(k key) {
	if k.name == keyEscape {
		v.a.pop()
	}
}

func (v *waitView) close() {
	if v.job != nil {
		v.job.cancel()
		v.job = nil
	}
}

func (v *waitView) draw(f *frame) {
	f.center(f.rect, f.h/2, v.a.Printer.Word("Reading... Esc cancels."), f.theme.UI(theme.Dim, theme.Page))
}
