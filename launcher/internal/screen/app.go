package screen

import (
	"context"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A view fills the window. It may also be any of the small interfaces below.
type view interface {
	draw(*frame)
	key(key)
}

type (
	// A pointable view takes what the mouse does outside the frame's buttons.
	pointable interface{ point(pointer) }

	// A timed view says when it next has something to do; the zero time is never.
	timed interface {
		due() time.Time
		wake()
	}

	// A shown view hears when it comes to the top, and when it no longer has the
	// player's attention.
	shown interface{ show(visible bool) }

	// A focused view hears when the terminal loses the keyboard.
	focused interface{ blur() }

	// A closer is told when it leaves the stack.
	closer interface{ close() }
)

// An app is one run of the front end.
type app struct {
	*lobby.Lobby
	ctx   context.Context
	term  *terminal
	theme *theme.Theme
	keys  keymap.Map // outside any game

	views  []view
	notice line // stands until the next key or click
	frame  frame
	stale  bool // the frame's buttons may not be what a click should find

	mouse   mouse
	armed   rect // the button under a press, which acts on release
	pasting bool

	results chan func() // from jobs
	done    bool
	err     error
}

func newApp(ctx context.Context, l *lobby.Lobby, term *terminal) *app {
	a := &app{Lobby: l, ctx: ctx, term: term, results: make(chan func())}
	a.applySettings()
	return a
}

func (a *app) applySettings() {
	a.theme = a.term.newTheme(a.Theme)
	a.keys = keymap.Load(a.Settings, games.Info{})
	if !a.term.showsChinese() {
		a.Printer = i18n.New(i18n.English)
	}
}

// loop sleeps unless there is input, a job's result or a view's deadline.
func (a *app) loop() error {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for !a.done {
		if a.render(); a.done {
			break
		}
		a.term.show(&a.frame)
		timer.Stop()
		sleeper, ok := a.top().(timed)
		if ok && !sleeper.due().IsZero() {
			timer.Reset(time.Until(sleeper.due()))
		}
		select {
		case event := <-a.term.events:
			a.handleBurst(event)
		case apply := <-a.results:
			apply()
		case <-timer.C:
			sleeper.wake()
		case <-a.ctx.Done():
			return nil
		}
	}
	return a.err
}

// handleBurst takes all the input that waits, up to a frame's time, so that
// drawing never falls behind a held key or a paste.
func (a *app) handleBurst(event tcell.Event) {
	const frameTime = 20 * time.Millisecond
	for start := time.Now(); ; event = <-a.term.events {
		a.handle(event)
		a.stale = true
		if a.done || len(a.term.events) == 0 || time.Since(start) > frameTime {
			return
		}
	}
}

func (a *app) handle(event tcell.Event) {
	switch event := event.(type) {
	case nil, *tcell.EventError: // the terminal is gone
		a.done = true
	case *tcell.EventResize:
		if w, h := event.Size(); w != a.frame.w || h != a.frame.h { // the first report is no change
			a.term.forget()
		}
	case *tcell.EventPaste:
		a.pasting = event.Start()
	case *tcell.EventFocus:
		if v, ok := a.top().(focused); ok && !event.Focused {
			v.blur()
		}
	case *tcell.EventMouse:
		if p, ok := a.mouse.read(event); ok {
			a.handlePointer(p)
		}
	case *tcell.EventKey:
		k := keyOf(event)
		k.pasted = a.pasting
		// Escape and a quick next key arrive as one key with Alt.
		if event.Modifiers()&tcell.ModAlt != 0 && k.name != keyEscape {
			a.handleKey(key{name: keyEscape})
		}
		a.handleKey(k)
	}
}

func (a *app) handleKey(k key) {
	switch {
	case a.done:
	case k.name == "ctrl-c":
		a.done = true
	case k.name == "ctrl-l":
		a.term.redraw()
	case k.name == "ctrl-z" && canSuspend:
		a.suspend()
	default:
		a.notice = line{}
		a.top().key(k)
	}
}

func (a *app) suspend() {
	if v, ok := a.top().(focused); ok {
		v.blur()
	}
	a.showTop(false)
	if a.err = a.term.suspend(); a.err != nil {
		a.done = true
	}
	a.showTop(true)
}

func (a *app) handlePointer(p pointer) {
	if a.stale {
		if a.render(); a.done {
			return
		}
	}
	under := a.frame.buttonAt(p.x, p.y)
	switch {
	case p.gesture == pressed && p.button == leftButton && under != nil:
		a.armed = under.area
	case p.gesture == released && a.armed != rect{}:
		armed := a.armed
		if a.armed = (rect{}); under != nil && under.area == armed {
			a.notice = line{}
			under.press()
		}
	case a.armed == rect{}:
		if p.gesture == pressed {
			a.notice = line{}
		}
		if v, ok := a.top().(pointable); ok {
			v.point(p)
		}
	}
}

func (a *app) render() {
	w, h := a.term.screen.Size()
	// A view whose game crashes in drawing gives way to the one below.
	for drawn := view(nil); !a.done && drawn != a.top(); {
		drawn = a.top()
		a.frame.reset(w, h, a.theme)
		drawn.draw(&a.frame)
	}
	a.stale = false
}

func (a *app) top() view { return a.views[len(a.views)-1] }

func (a *app) showTop(visible bool) {
	if len(a.views) > 0 {
		if v, ok := a.top().(shown); ok {
			v.show(visible)
		}
	}
}

func (a *app) push(v view) {
	a.showTop(false)
	a.views = append(a.views, v)
	a.showTop(true)
}

// pop closes the top view. Closing the last one ends the run.
func (a *app) pop() { a.popTo(len(a.views) - 1) }

// popTo closes views until so many are left.
func (a *app) popTo(depth int) {
	for len(a.views) > depth {
		if v, ok := a.top().(closer); ok {
			v.close()
		}
		a.views = a.views[:len(a.views)-1]
	}
	a.done = a.done || depth == 0
	a.showTop(true)
}

func (a *app) closeViews() { a.popTo(0) }

// say shows a message until the next key.
func (a *app) say(message string, tone theme.Tone) { a.notice = line{message, tone} }

// fail shows an error until the next key.
func (a *app) fail(err error) { a.say(sentence(a.Printer.Error(err)), theme.Bad) }
