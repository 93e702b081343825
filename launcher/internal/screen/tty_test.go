package screen

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A fakeTty has the given input, then silence, and keeps what is written to it.
type fakeTty struct {
	input   io.Reader
	written bytes.Buffer
	drained chan struct{}
}

func (f *fakeTty) Start() error        { f.drained = make(chan struct{}); return nil }
func (f *fakeTty) Stop() error         { return nil }
func (f *fakeTty) Close() error        { return nil }
func (f *fakeTty) Drain() error        { close(f.drained); return nil }
func (f *fakeTty) NotifyResize(func()) {}

func (f *fakeTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 100, Height: 40}, nil
}

func (f *fakeTty) Write(p []byte) (int, error) { return f.written.Write(p) }

func (f *fakeTty) Read(p []byte) (int, error) {
	if f.input != nil {
		return f.input.Read(p)
	}
	<-f.drained
	return 0, io.EOF
}

// onTty moves a player from the simulated screen to tcell's real one.
func onTty(t testing.TB, p *player) *fakeTty {
	t.Setenv("TERM", "xterm-256color")
	t.Setenv("COLORTERM", "")
	t.Setenv("NO_COLOR", "")
	t.Setenv("LC_ALL", "C.UTF-8")
	tty := &fakeTty{}
	term, err := openTerminal(tty)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(term.close)
	p.term = term
	p.applySettings()
	return tty
}

func TestAltKeysThatOpenAControlStringDoNotSwallowInput(t *testing.T) {
	line := &ttyLine{Tty: &fakeTty{input: bytes.NewBufferString("\x1b]a\x1b_b\x1b^c\x1bXd\x1b[A\x1b")}}
	got, err := io.ReadAll(line)
	equal(t, err, nil)
	equal(t, string(got), "]a_b^cXd\x1b[A\x1b")
}

func BenchmarkCursorMove(b *testing.B) {
	for name, options := range map[string]games.Options{"expert": expert, "1000x1000": {"rows": "1000", "cols": "1000"}} {
		b.Run(name, func(b *testing.B) {
			p := newPlayer(b, lobby.Choices{})
			tty := onTty(b, p)
			p.begin("minesweeper", options, 1)
			keys := []tcell.Event{keyEvent("right"), keyEvent("left")}
			for i := 0; b.Loop(); i++ {
				tty.written.Reset()
				p.handle(keys[i%2])
				p.render()
				p.term.show(&p.frame)
			}
			b.ReportMetric(float64(tty.written.Len()), "bytes")
		})
	}
}

func TestFirstFrameEncoding(t *testing.T) {
	var f frame
	f.reset(6, 2, theme.New(theme.Dark, 256, false))
	f.write(1, 0, "a中b", theme.Style{Attr: theme.Bold | theme.Reverse})
	f.write(5, 0, "c", theme.New(theme.Dark, 8, false).UI(theme.Good, theme.Selected))
	f.write(0, 1, "d", theme.New(theme.Light, 1<<24, false).UI(theme.Plain, theme.Page))
	equal(t, strings.ReplaceAll(string(f.encode()), "\x1b", "^"), "^[1;1H^[0;38;5;254;48;5;233m ^[0;1;7ma中^[1;5Hb^[0;32;44mc"+
		"^[2;1H^[0;38;2;31;36;48;48;2;251;250;247md^[0;38;5;254;48;5;233m     ")
}
