package command

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/storage"
)

// A machine runs command lines in process, on a database of its own.
type machine struct {
	testing.TB
	games registry.Registry
	dir   string
	now   time.Time // zero is the real time and zone
}

func newMachine(t testing.TB, list ...games.Game) *machine {
	t.Helper()
	if len(list) == 0 {
		list = []games.Game{climb{}, bare{}}
	}
	all, err := registry.New(list...)
	if err != nil {
		t.Fatal(err)
	}
	m := &machine{TB: t, games: all, dir: t.TempDir()}
	for _, name := range []string{"ARCADE_PLAYER", "ARCADE_LANG", "ARCADE_THEME", "LANGUAGE"} {
		t.Setenv(name, "")
	}
	t.Setenv("LC_ALL", "en_US.UTF-8")
	t.Setenv("USER", "ada")
	return m
}

func (m *machine) path(name string) string { return filepath.Join(m.dir, name) }

func (m *machine) file(name, content string) string {
	m.Helper()
	if err := os.WriteFile(m.path(name), []byte(content), 0o600); err != nil {
		m.Fatal(err)
	}
	return m.path(name)
}

func (m *machine) app(input string, stdout, stderr io.Writer) *app {
	m.Setenv("ARCADE_DB", m.path("arcade.db"))
	m.Setenv("ARCADE_CONFIG", m.path("settings.toml"))
	h := host.Process()
	h.In, h.Out, h.Err = strings.NewReader(input), stdout, stderr
	if !m.now.IsZero() {
		h.Zone, h.Clock = time.UTC, func() time.Time { return m.now }
	}
	return newApp(Program{Games: m.games}, h, nil)
}

type result struct {
	status         int
	stdout, stderr string
}

// run splits the line at spaces; further arguments are taken whole.
func (m *machine) run(input, line string, more ...string) result {
	var stdout, stderr strings.Builder
	status := m.app(input, &stdout, &stderr).run(context.Background(), append(strings.Fields(line), more...))
	return result{status, stdout.String(), stderr.String()}
}

// play runs a command that must succeed in silence, and returns its output.
func (m *machine) play(input, line string, more ...string) string {
	m.Helper()
	r := m.run(input, line, more...)
	if r.status != statusDone || r.stderr != "" {
		m.Fatalf("arcade %s %q: %+v", line, more, r)
	}
	return r.stdout
}

func (m *machine) ok(line string, more ...string) string {
	m.Helper()
	return m.play("", line, more...)
}

// refuses expects one line on standard error, and nothing else.
func (m *machine) refuses(status int, message, line string, more ...string) {
	m.Helper()
	r := m.run("", line, more...)
	if r.status != status || r.stdout != "" || strings.Count(r.stderr, "\n") != 1 || !strings.Contains(r.stderr, message) {
		m.Errorf("arcade %s %.80q: got %+v, want status %d and one line with %q", line, more, r, status, message)
	}
}

type scoresJSON struct {
	Player        string
	Total         int
	Rounds, Stats []map[string]any
}

func (m *machine) scores(flags string, more ...string) scoresJSON {
	m.Helper()
	return decode[scoresJSON](m, m.ok("scores --format json "+flags, more...))
}

// store saves summaries as they are, without a game.
func (m *machine) store(rounds ...storage.Round) {
	m.Helper()
	db, err := storage.Open(m.path("arcade.db"))
	if err != nil {
		m.Fatal(err)
	}
	defer db.Close()
	if _, _, _, err := db.Import(func(yield func(storage.Journal, error) bool) {
		for i, r := range rounds {
			r.Started = time.Date(2026, 12, 25, 10, i, 0, 0, time.UTC)
			if !yield(storage.Journal{Round: r, Moves: []storage.Move{{Text: "nonsense"}}}, nil) {
				return
			}
		}
	}); err != nil {
		m.Fatal(err)
	}
}

func decode[T any](t testing.TB, data string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(data), &value); err != nil {
		t.Fatalf("%v in %q", err, data)
	}
	return value
}

func contains(t testing.TB, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from:\n%s", want, got)
		}
	}
}

func equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got:\n%v\nwant:\n%v", got, want)
	}
}

func onCores(cores int, run func() string) string {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	return run()
}
