// Package term shows pictures on a host's terminal and reports what the person
// there does. It is the only importer of tcell.
package term

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Cell is one column of one line. The right half of a wide character has no text.
type Cell struct {
	Text  string
	Style theme.Style
}

// A Terminal is a host's terminal, taken over. One goroutine at a time may use it.
type Terminal struct {
	screen   tcell.Screen
	link     *link
	extended bool   // it takes xterm's extensions, or ignores them
	keyboard int    // the flags that are asked for
	shown    []Cell // the last picture
}

// Flags of the kitty keyboard protocol.
const (
	reportsMotions = 2
	plainKeyboard  = 1 | 4                                   // Esc needs no wait; a key states its place
	fullKeyboard   = plainKeyboard | reportsMotions | 8 | 16 // for every key, with what it types
)

// ErrUnusable says that the terminal cannot be addressed.
var ErrUnusable = errors.New("the terminal cannot be addressed")

// Open takes over the host's terminal. It writes nothing if it fails.
func Open(h *host.Host) (*Terminal, error) {
	if h.Terminal == nil {
		return nil, ErrUnusable
	}
	info, extended, err := describe(h)
	if err != nil {
		return nil, err
	}
	t := &Terminal{link: &link{host: h, charset: h.Env.Charset(), events: make(chan Event, lookahead(h))}, extended: extended, keyboard: plainKeyboard}
	t.link.width, t.link.height = t.Size()
	t.screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(t.link, info)
	if err == nil {
		err = t.screen.Init()
	}
	if err != nil {
		return nil, err
	}
	t.screen.EnableMouse(tcell.MouseButtonEvents, tcell.MouseDragEvents)
	t.screen.EnableFocus()
	t.screen.EnablePaste()
	t.extend(csi+">%du", t.keyboard)
	return t, nil
}

// extend writes one of xterm's or kitty's sequences, unless the terminal would print it.
func (t *Terminal) extend(format string, args ...any) {
	if t.extended {
		fmt.Fprintf(&t.link.unsent, format, args...)
	}
}

// Close gives the terminal back.
func (t *Terminal) Close() {
	t.extend(csi + "<u")
	t.screen.Fini()
}

// Suspend gives the terminal to the shell, if the host may, and returns once it
// is ours again, or the context has ended.
func (t *Terminal) Suspend(ctx context.Context) error {
	t.extend(csi + "<u")
	_ = t.screen.Suspend() // it has no failure to report
	t.link.host.Suspend(ctx)
	if ctx.Err() != nil {
		return nil
	}
	t.shown = nil
	if err := t.screen.Resume(); err != nil {
		return err
	}
	t.extend(csi+">%du", t.keyboard)
	return nil
}

// Events returns the input. The channel is never closed.
func (t *Terminal) Events() <-chan Event { return t.link.events }

// Size returns the window's columns and rows.
func (t *Terminal) Size() (width, height int) { return t.link.host.Terminal.Size() }

// Colors returns the number of colours, which is 0 where none are wanted.
func (t *Terminal) Colors() int { return t.screen.Colors() }

// ASCIIOnly reports whether symbols and box lines would be missing or misplaced.
func (t *Terminal) ASCIIOnly() bool {
	env := t.link.host.Env
	consoleFont := env["TERM"] == "linux" || strings.HasPrefix(env["TERM"], "vt") && !strings.HasPrefix(env["TERM"], "vte")
	return !t.link.charset.IsUTF8() || consoleFont || uniseg.EastAsianAmbiguousWidth != 1
}

// ReportReleases asks for keys' repeats and releases, or for presses alone again.
func (t *Terminal) ReportReleases(on bool) {
	flags, question := plainKeyboard, ""
	if on {
		flags, question = fullKeyboard, csi+"?u"
	}
	if flags != t.keyboard {
		t.keyboard = flags
		t.extend(csi+"=%du%s", flags, question)
		t.link.flush()
	}
}

// SendsReleases reports whether releases are asked for, and the terminal has answered that it sends them.
func (t *Terminal) SendsReleases() bool { return t.keyboard == fullKeyboard && t.link.releases.Load() }

// Copy offers a text to the clipboard, and reports whether the terminal is of a
// kind that can take it. None tells whether it did.
func (t *Terminal) Copy(text string) bool {
	t.extend("\x1b]52;c;%s\x1b\\", base64.StdEncoding.EncodeToString([]byte(text)))
	t.link.flush()
	return t.extended
}

// Redraw makes the next picture start from an erased screen, whatever else has written to it.
func (t *Terminal) Redraw() { t.link.damaged.Store(true) }

// smallChange is a number of cells that fits one packet, which a terminal shows at once unasked.
const smallChange = 32

// Show sends the cells that differ from the last picture, if any do. They come line by line.
func (t *Terminal) Show(width int, cells []Cell) {
	t.fit(width, len(cells)/width)
	changed := 0
	for i, cell := range cells {
		if cell != t.shown[i] && cell.Text != "" {
			t.put(i%width, i/width, cell)
			changed++
		}
	}
	copy(t.shown, cells)
	draw := t.screen.Show
	if t.link.damaged.Swap(false) {
		draw, changed = t.screen.Sync, len(cells)
	}
	switch {
	case changed == 0:
		return
	case changed <= smallChange:
		draw()
	default:
		t.extend(csi + "?2026h") // show it all at once
		draw()
		t.extend(csi + "?2026l")
	}
	t.link.flush()
}

// fit gives tcell's buffer and ours the size of the picture.
func (t *Terminal) fit(width, height int) {
	if width != t.link.width || height != t.link.height {
		t.link.width, t.link.height, t.shown = width, height, nil
		t.screen.Clear()
		t.screen.Show() // only this makes tcell take the size
		for t.screen.HasPendingEvent() {
			t.screen.PollEvent() // its report of that
		}
	}
	if t.shown == nil {
		t.shown = make([]Cell, width*height)
	}
}

func (t *Terminal) put(x, y int, cell Cell) {
	style := tcellStyle(cell.Style)
	if t.link.charset.Holds(cell.Text) {
		t.screen.Put(x, y, cell.Text, style)
		return
	}
	t.screen.Put(x, y, "?", style)
	if uniseg.StringWidth(cell.Text) > 1 {
		t.screen.Put(x+1, y, " ", style)
	}
}

func tcellStyle(style theme.Style) tcell.Style {
	colored := tcell.StyleDefault.Foreground(tcellColor(style.Ink)).Background(tcellColor(style.Fill))
	if style.Attr == 0 { // as in most cells; each call below copies the whole style
		return colored
	}
	return colored.Bold(style.Attr&theme.Bold != 0).Dim(style.Attr&theme.Faint != 0).
		Underline(style.Attr&theme.Underline != 0).Reverse(style.Attr&theme.Reverse != 0)
}

func tcellColor(color theme.Color) tcell.Color {
	if index, ok := color.Index(); ok {
		return tcell.PaletteColor(index)
	}
	if color == 0 {
		return tcell.ColorDefault
	}
	return tcell.NewHexColor(int32(color.RGB()))
}
