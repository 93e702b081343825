package screen

import (
	"os"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/rivo/uniseg"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A terminal is a tcell screen, with what it needs to be left safely.
type terminal struct {
	screen tcell.Screen
	line   *ttyLine
	events chan tcell.Event
	shown  []ui.Cell // what the terminal has
	width  int
}

// openTerminal takes over the tty. It draws nothing if it fails.
func openTerminal(tty tcell.Tty) (*terminal, error) {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	// tcell's own UTF-8 decoder spins for ever on one invalid byte.
	tcell.RegisterEncoding("UTF-8", unicode.UTF8)
	tcell.RegisterEncoding("UTF8", unicode.UTF8)
	tcell.RegisterEncoding("GBK", simplifiedchinese.GBK)
	tcell.RegisterEncoding("GB2312", simplifiedchinese.GBK)
	tcell.RegisterEncoding("GB18030", simplifiedchinese.GB18030)
	line := &ttyLine{Tty: tty, holding: true}
	info, err := describeTerminal()
	if err != nil {
		return nil, err
	}
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(line, info)
	if err != nil {
		return nil, err
	}
	if err := screen.Init(); err != nil {
		return nil, err
	}
	screen.EnableMouse(tcell.MouseButtonEvents, tcell.MouseDragEvents)
	screen.EnableFocus()
	screen.EnablePaste()
	t := &terminal{screen: screen, line: line, events: make(chan tcell.Event, 64)}
	go screen.ChannelEvents(t.events, nil)
	return t, nil
}

// describeTerminal returns the terminal's entry, less what would slow the start.
func describeTerminal() (*terminfo.Terminfo, error) {
	known, err := tcell.LookupTerminfo(os.Getenv("TERM"))
	if err != nil {
		return nil, err
	}
	info := *known
	info.PadChar = ""               // with it, tcell sleeps for a real VT100's sake at every move of the cursor
	info.Columns, info.Lines = 1, 1 // a first buffer of this size, which the window's then replaces
	return &info, nil
}

// NewTheme fits a theme to what this terminal can show.
func (t *terminal) NewTheme(name string) *theme.Theme {
	kind := os.Getenv("TERM")
	consoleFont := kind == "linux" || strings.HasPrefix(kind, "vt") // has few symbols
	wideSymbols := uniseg.EastAsianAmbiguousWidth != 1
	return theme.New(name, t.screen.Colors(), !t.isUnicode() || consoleFont || wideSymbols)
}

func (t *terminal) isUnicode() bool {
	return strings.EqualFold(strings.ReplaceAll(t.screen.CharacterSet(), "-", ""), "UTF8")
}

func (t *terminal) ShowsChinese() bool {
	return t.isUnicode() || strings.HasPrefix(strings.ToUpper(t.screen.CharacterSet()), "GB")
}

// show sends the cells that have changed, if any have.
func (t *terminal) show(f *ui.Frame) {
	t.line.send(nil)
	changed := len(t.shown) != len(f.Cells) || t.width != f.W
	if changed {
		// Most of a frame is blank, and Fill is far cheaper than Put.
		t.shown, t.width = make([]ui.Cell, len(f.Cells)), f.W
		ui.FillCells(t.shown, f.Blank)
		t.screen.Fill(' ', tcellStyle(f.Blank.Style))
	}
	var (
		last      theme.Style
		converted tcell.Style
	)
	for i := range f.Cells {
		c := &f.Cells[i]
		if *c == t.shown[i] {
			continue
		}
		if t.shown[i] = *c; c.Text == "" {
			continue
		}
		if c.Style != last {
			last, converted = c.Style, tcellStyle(c.Style)
		}
		t.screen.Put(i%f.W, i/f.W, c.Text, converted)
		changed = true
	}
	if changed {
		t.screen.Show()
	}
}

// redraw starts again from an erased screen, whatever else has written to it.
func (t *terminal) redraw() {
	t.screen.Sync()
	t.forget()
}

// forget makes the next show send every cell.
func (t *terminal) forget() { t.shown = nil }

func tcellStyle(style theme.Style) tcell.Style {
	return tcell.StyleDefault.Foreground(tcellColor(style.Ink)).Background(tcellColor(style.Fill)).
		Bold(style.Attr&theme.Bold != 0).Dim(style.Attr&theme.Faint != 0).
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

// release gives the terminal back. tcell waits there for two goroutines, a
// reader and a parser, which block while the queue after each is full. So input
// is cut off, the reader is let hand over what it holds, and events are taken
// until the parser has stopped too. Fini would end the taking too soon.
func (t *terminal) release() {
	t.line.deaf.Store(true)
	t.line.send(nil)
	done := make(chan struct{})
	go func() {
		for t.line.delivering.Load() {
			time.Sleep(time.Millisecond)
		}
		_ = t.screen.Suspend() // it has no failure to report
		close(done)
	}()
	for {
		select {
		case <-t.events:
		case <-done:
			return
		}
	}
}

func (t *terminal) close() {
	t.release()
	t.screen.Fini()
}

// suspend gives the terminal to the shell, and returns once it is ours again.
func (t *terminal) suspend() error {
	t.release()
	stopProcess()
	t.line.deaf.Store(false)
	t.forget()
	return t.screen.Resume()
}
