// Package screen is the full-screen front end.
//
// Views form a stack. The top one gets the input and draws the whole picture
// into a frame; the terminal gets the difference from the frame before.
package screen

import (
	"context"
	"os"
	"sync"
	"syscall"

	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/screen/pages"
	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

// ErrUnusable says that the terminal cannot be addressed. Nothing has been
// drawn or played, so line mode can take over.
var ErrUnusable = term.ErrUnusable

// Run takes over the terminal until the player leaves, and restores it on every
// way out, a panic included.
func Run(ctx context.Context, l *lobby.Lobby, opening lobby.Opening) error {
	// The database opens beside the terminal, since each takes a millisecond.
	var opened sync.WaitGroup
	opened.Go(func() { _, _ = l.DB() }) // a failure stands as the notice
	ctx, stop := l.Host.Until(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	terminal, err := term.Open(l.Host)
	opened.Wait()
	if err != nil {
		return ErrUnusable
	}
	defer terminal.Close()
	win := ui.NewWindow(ctx, terminal)
	defer win.CloseViews() // saves, so it goes before the terminal, which may be gone
	arcade := pages.New(win, l)
	arcade.Open(opening)
	return session{ctx, win, terminal, l.Bell(), arcade.Hear}.loop()
}
