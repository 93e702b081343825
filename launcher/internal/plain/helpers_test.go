package plain

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/toys"
)

// An arcade is one player's settings and database, for any number of runs.
type arcade struct {
	testing.TB
	dir    string
	games  []games.Game
	lang   string
	env    host.Env
	player string
}

func newArcade(t testing.TB, list ...games.Game) *arcade {
	a := &arcade{TB: t, dir: t.TempDir(), games: list, lang: "en", player: "ada"}
	if list == nil {
		a.games = toys.All()
	}
	a.env = host.Env{"LC_ALL": "C.UTF-8"}
	return a
}

func (a *arcade) must(err error) {
	a.Helper()
	if err != nil {
		a.Fatal(err)
	}
}

func (a *arcade) write(name, content string) string {
	path := filepath.Join(a.dir, name)
	a.must(os.WriteFile(path, []byte(content), 0o600))
	return path
}

func (a *arcade) lobby() *lobby.Lobby {
	all, err := registry.New(a.games...)
	a.must(err)
	h := host.Process() // which hears signals
	h.Env, h.SettingsPath = a.env, filepath.Join(a.dir, "settings.toml")
	l := lobby.Open(h, all)
	a.must(l.Choose(lobby.Choices{DB: filepath.Join(a.dir, "arcade.db"), Player: a.player, Lang: a.lang}))
	a.Cleanup(func() { l.Close() })
	return l
}

func run(ctx context.Context, l *lobby.Lobby, opening lobby.Opening, in io.Reader, out io.Writer) error {
	l.Host.In, l.Host.Out = in, out
	return Run(ctx, l, opening)
}

// A typist types a line whenever one is read, and echoes it as a terminal
// would, so that the output reads as a dialogue.
type typist struct {
	screen *strings.Builder
	next   func() (line string, ok bool)
	line   strings.Reader
}

func (t *typist) Read(buffer []byte) (int, error) {
	if t.line.Len() == 0 {
		line, ok := t.next()
		if !ok {
			return 0, io.EOF
		}
		t.screen.WriteString("> " + line[:min(len(line), 40)] + "\n")
		t.line.Reset(line + "\n")
	}
	return t.line.Read(buffer)
}

var seconds = regexp.MustCompile(`\d+\.\d\ds`)

// talk runs a dialogue, and returns it with every time as 0.00s.
func (a *arcade) talk(l *lobby.Lobby, opening lobby.Opening, lines ...string) (string, error) {
	var screen strings.Builder
	err := run(a.Context(), l, opening, &typist{screen: &screen, next: func() (line string, ok bool) {
		if ok = len(lines) > 0; ok {
			line, lines = lines[0], lines[1:]
		}
		return line, ok
	}}, &screen)
	if strings.Contains(regexp.MustCompile(`(?m)^> .*`).ReplaceAllString(screen.String(), ""), "\x1b") {
		a.Errorf("an escape code in %q", screen.String())
	}
	return seconds.ReplaceAllString(strings.ReplaceAll(screen.String(), a.dir+string(filepath.Separator), ""), "0.00s"), err
}

// open runs a dialogue that must end well.
func (a *arcade) open(l *lobby.Lobby, opening lobby.Opening, lines ...string) string {
	a.Helper()
	screen, err := a.talk(l, opening, lines...)
	a.must(err)
	return screen
}

func (a *arcade) menu(lines ...string) string {
	a.Helper()
	return a.open(a.lobby(), lobby.Opening{}, lines...)
}

// want checks that the parts appear in this order.
func (a *arcade) want(screen string, parts ...string) {
	a.Helper()
	rest := screen
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			a.Fatalf("missing or out of order:\n%s\nin:\n%.6000s", part, screen)
		}
	}
}

func (a *arcade) wantNo(screen string, parts ...string) {
	a.Helper()
	for _, part := range parts {
		if strings.Contains(screen, part) {
			a.Errorf("%q in:\n%.6000s", part, screen)
		}
	}
}
