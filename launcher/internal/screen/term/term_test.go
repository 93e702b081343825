package term

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/host/hosttest"
	"github.com/arcade/arcade/launcher/internal/theme"
)

type window struct {
	*Terminal
	tty *hosttest.Terminal
}

func open(t *testing.T, env host.Env) window {
	t.Helper()
	tty := hosttest.NewTerminal(4, 2)
	terminal, err := Open(&host.Host{Terminal: tty, Env: env})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(terminal.Close)
	return window{terminal, tty}
}

// show returns what it takes to show some cells, and dots in the rest of the window.
func (w window) show(first ...Cell) string {
	width, height := w.Size()
	cells := slices.Repeat([]Cell{{Text: "."}}, width*height)
	copy(cells, first)
	before := len(w.tty.Output())
	w.Show(width, cells)
	return w.tty.Output()[before:]
}

func TestColorsComeFromTheHostAlone(t *testing.T) {
	for _, c := range []struct {
		env    host.Env
		colors int
		sends  string
	}{
		{host.Env{"TERM": "screen-truecolor"}, 1 << 24, "38;2;"},
		{host.Env{"TERM": "screen-256color"}, 256, "38;5;"},
		{host.Env{"TERM": "tmux-direct"}, 1 << 24, "38;2;"},
		{host.Env{"TERM": "xterm-direct", "TCELL_TRUECOLOR": "disable"}, 256, "38;5;"},
		{host.Env{"TERM": "xterm-256color", "COLORTERM": "truecolor"}, 1 << 24, "38;2;"},
		{host.Env{"TERM": "xterm-256color", "NO_COLOR": "1"}, 0, "x"},
		{host.Env{"TERM": "xterm"}, 8, "[37;"},
		{host.Env{"TERM": "-V"}, 256, "38;5;"},
	} {
		w := open(t, c.env)
		style := theme.New(theme.Dark, theme.Display{Colors: w.Colors()}).UI(theme.Plain, theme.Page)
		if sent := w.show(Cell{"x", style}); w.Colors() != c.colors || !strings.Contains(sent, c.sends) {
			t.Errorf("%v: %d colours, sent %q", c.env, w.Colors(), sent)
		}
	}
}

func TestATerminalThatCannotBeAddressedIsLeftAlone(t *testing.T) {
	for _, name := range []string{"", "dumb", "no-such-terminal"} {
		tty := hosttest.NewTerminal(80, 24)
		_, err := Open(&host.Host{Terminal: tty, Env: host.Env{"TERM": name}, May: host.Owner()})
		if err == nil || tty.Output() != "" {
			t.Errorf("%q: %v, wrote %q", name, err, tty.Output())
		}
	}
}

func TestTextIsInTheHostsCharacterSet(t *testing.T) {
	for locale, want := range map[string]string{"zh_CN.UTF-8": "雷", "zh_CN.GBK": "\xc0\xd7", "C": "? .."} {
		w := open(t, host.Env{"TERM": "xterm", "LANG": locale})
		if sent := w.show(Cell{Text: "雷"}, Cell{}); !strings.Contains(sent, want) {
			t.Errorf("%s: sent %q", locale, sent)
		}
	}
}

func TestOnlyChangesAreSentUntilTheWindowIsDisturbed(t *testing.T) {
	w := open(t, host.Env{"TERM": "xterm"})
	dots := func(when string, want int, first ...Cell) {
		t.Helper()
		if sent := w.show(first...); strings.Count(sent, ".") != want {
			t.Errorf("%s: sent %q, want %d dots", when, sent, want)
		}
	}
	dots("at first", 8)
	if sent := w.show(); sent != "" {
		t.Errorf("no change: sent %q", sent)
	}
	dots("one change", 0, Cell{Text: "x"})
	dots("and back", 1)
	w.Redraw()
	dots("Ctrl-L", 8)
	if err := w.Suspend(t.Context()); err != nil {
		t.Fatal(err)
	}
	dots("after a suspend", 8)
	for i := range 600 { // more than tcell's queue holds
		width := 4 + i/2%2
		w.tty.Resize(width, 2)
		if event := <-w.Events(); event != (Resize{}) {
			t.Fatalf("got %+v", event)
		}
		dots("a resize, to the same size or another", 2*width)
	}
}

func TestReleasesCountOnceTheTerminalHasAgreed(t *testing.T) {
	w := open(t, host.Env{"TERM": "xterm-kitty"})
	w.ReportReleases(true)
	if !strings.HasSuffix(w.tty.Output(), "\x1b[=31u\x1b[?u") || w.SendsReleases() {
		t.Fatalf("wrote %q", w.tty.Output())
	}
	w.tty.Type("\x1b[?31u\x1b[1;1:3D")
	if key := (<-w.Events()).(Key); key.Motion != Release || !w.SendsReleases() {
		t.Errorf("got %+v, releases %v", key, w.SendsReleases())
	}
	w.ReportReleases(false)
	w.Copy("hi")
	if !strings.HasSuffix(w.tty.Output(), "\x1b[=5u\x1b]52;c;aGk=\x1b\\") || w.SendsReleases() {
		t.Errorf("wrote %q", w.tty.Output())
	}
}

func TestEscArrivesAloneAndAClosedTerminalIsGone(t *testing.T) {
	w := open(t, host.Env{"TERM": "xterm"})
	w.tty.Type("\x1b\x1b")
	got := []Event{<-w.Events(), <-w.Events()}
	w.tty.HangUp()
	got = append(got, <-w.Events())
	if !slices.Equal(got, []Event{namedKey("esc"), namedKey("esc"), Gone{}}) {
		t.Errorf("got %+v", got)
	}
}

func TestCtrlCOvertakesAFloodButNotTyping(t *testing.T) {
	for typed, want := range map[int]int{flood: flood, 3000: 0} {
		w := open(t, host.Env{"TERM": "xterm"})
		for range typed {
			w.tty.Type("u")
		}
		w.tty.Type("\x03\x1b[?31u") // the answer makes no event, and shows that the rest is read
		for !w.link.releases.Load() {
			runtime.Gosched()
		}
		got := 0
		for <-w.Events() != namedKey("ctrl-c") {
			got++
		}
		if got != want {
			t.Errorf("of %d keys, %d came before Ctrl-C, want %d", typed, got, want)
		}
	}
}

type (
	faultyTerminal struct{ host.Terminal }
	faultyLine     struct{ host.Line }
)

func (t faultyTerminal) Raw() (host.Line, error) {
	line, err := t.Terminal.Raw()
	return faultyLine{line}, err
}

func (faultyLine) Resized() <-chan struct{} { panic("a fault") }

func TestAPanicInReadingIsAnEvent(t *testing.T) {
	terminal, err := Open(&host.Host{Terminal: faultyTerminal{hosttest.NewTerminal(4, 2)}, Env: host.Env{"TERM": "xterm"}})
	if err != nil {
		t.Fatal(err)
	}
	defer terminal.Close()
	if fault, _ := (<-terminal.Events()).(Fault); !strings.HasPrefix(string(fault), "a fault") {
		t.Errorf("got %q", fault)
	}
}
