// Package ui holds what any full-screen program needs: a frame to draw in, a
// stack of views, lists, fields and jobs. It knows no round and no lobby.
package ui

import (
	"context"
	"slices"
	"time"

	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/settings"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A View fills the window. It may also be any of the small interfaces below.
type View interface {
	Draw(*Frame)
	Key(Key)
}

type (
	// A pointable view takes what the mouse does outside the frame's buttons.
	pointable interface{ Point(Pointer) }

	// A timed view says when it next has something to do; the zero time is never.
	timed interface {
		Due() time.Time
		Wake()
	}

	// A shown view hears when it comes to the top, and when it no longer has the
	// player's attention.
	shown interface{ Show(visible bool) }

	// A focused view hears when the terminal loses the keyboard.
	focused interface{ Blur() }

	// A holder hears when a key is let go, if it has asked the terminal for that.
	holder interface{ Release(Key) }

	// A listener hears that other people have done something, even while it is covered.
	listener interface{ Hear() }

	// A closer is told when it leaves the stack.
	closer interface{ Close() }
)

// A Terminal is what views may ask of the terminal itself. See [term.Terminal].
type Terminal interface {
	Colors() int
	ASCIIOnly() bool
	Copy(text string) bool
	ReportReleases(on bool)
	SendsReleases() bool
}

// A Window is one player's stack of views, with the language, theme and keys that
// they are shown in.
type Window struct {
	Terminal Terminal
	Printer  i18n.Printer
	Theme    *theme.Theme
	Settings *settings.Settings
	Keys     keymap.Map // outside any game

	// Trouble says why nothing is being saved, or is nil.
	Trouble func() error

	Notice Line // stands until the next key or click
	Frame  Frame
	Done   bool // the last view has closed
	Err    error

	// Crashed says that the input that waits was meant for a game that is gone.
	Crashed bool

	ctx     context.Context
	views   []View
	stale   bool        // the frame's buttons may not be what a click should find
	armed   Rect        // the button under a press, which acts on release
	results chan func() // from jobs
	jobs    int
}

// NewWindow returns a window with no view. Its jobs end with the context.
func NewWindow(ctx context.Context, terminal Terminal) *Window {
	return &Window{Terminal: terminal, ctx: ctx, results: make(chan func())}
}

// Due says when to call Wake. The zero time is never.
func (win *Window) Due() time.Time {
	if v, ok := win.Top().(timed); ok {
		return v.Due()
	}
	return time.Time{}
}

// Wake lets the top view do what has come due.
func (win *Window) Wake() {
	if v, ok := win.Top().(timed); ok {
		v.Wake()
	}
}

// Hear passes the bell on to the views, from the top down.
func (win *Window) Hear() {
	for _, view := range slices.Backward(slices.Clone(win.views)) {
		if v, ok := view.(listener); ok && slices.Contains(win.views, view) {
			v.Hear()
		}
	}
}

// Resize sets the size of the next frame.
func (win *Window) Resize(w, h int) { win.Frame.W, win.Frame.H, win.stale = w, h, true }

// Render has the top view draw the frame.
func (win *Window) Render() {
	// A view whose game crashes in drawing gives way to the one below.
	for drawn := View(nil); !win.Done && drawn != win.Top(); {
		drawn = win.Top()
		win.Frame.reset(win.Frame.W, win.Frame.H, win.Theme)
		drawn.Draw(&win.Frame)
	}
	win.stale = false
}

// Top returns the view that gets the input.
func (win *Window) Top() View { return win.views[len(win.views)-1] }

// ShowTop tells the top view whether it has the player's attention.
func (win *Window) ShowTop(visible bool) {
	if len(win.views) > 0 {
		if v, ok := win.Top().(shown); ok {
			v.Show(visible)
		}
	}
}

// Push opens a view on top of the others.
func (win *Window) Push(v View) {
	win.ShowTop(false)
	win.views = append(win.views, v)
	win.ShowTop(true)
}

// Pop closes the top view. Closing the last one ends the run.
func (win *Window) Pop() { win.PopTo(len(win.views) - 1) }

// Dismiss closes a view, if it is open, and those on top of it.
func (win *Window) Dismiss(v View) {
	if depth := slices.Index(win.views, v); depth >= 0 {
		win.PopTo(depth)
	}
}

// PopTo closes views until so many are left.
func (win *Window) PopTo(depth int) {
	for len(win.views) > depth {
		if v, ok := win.Top().(closer); ok {
			v.Close()
		}
		win.views = win.views[:len(win.views)-1]
	}
	win.Done, win.stale = win.Done || depth == 0, true
	win.ShowTop(true)
}

// CloseViews ends the run.
func (win *Window) CloseViews() { win.PopTo(0) }

// Say shows a message until the next key.
func (win *Window) Say(message string, tone theme.Tone) { win.Notice = Line{message, tone} }

// Fail shows an error until the next key.
func (win *Window) Fail(err error) { win.Say(Sentence(win.Printer.Error(err)), theme.Bad) }
