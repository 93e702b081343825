package command

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/host/hosttest"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/storage"
)

// A console stands for the streams of a person at a terminal.
type console struct{ strings.Builder }

func (*console) Read([]byte) (int, error) { panic("the full screen reads the terminal") }
func (*console) Columns() int             { return 80 }

func TestTwoHostsPlayAtOnceAndLeaveEachOtherAlone(t *testing.T) {
	dir := t.TempDir()
	db, err := storage.Open(filepath.Join(dir, "arcade.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	all, err := registry.New(builtin.Games()...)
	if err != nil {
		t.Fatal(err)
	}
	people := []struct {
		name         string
		env          host.Env
		window       *hosttest.Terminal
		flags        int
		shows, never string // patterns
	}{
		{
			"ada", host.Env{"TERM": "xterm-256color", "ARCADE_THEME": "dark"}, hosttest.NewTerminal(80, 24),
			3, `(?s)Minesweeper.*48;5;.*\[24;`, `扫|48;2;|\[40;\d+H`,
		},
		{
			"王芳", host.Env{"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "zh_CN.UTF-8", "ARCADE_THEME": "light"}, hosttest.NewTerminal(120, 40),
			7, `(?s)48;2;2\d\d;.*扫.*\[40;\d+H`, `Minesweeper|48;5;`,
		},
	}
	var statuses [2]chan int
	for i, p := range people {
		streams := &console{}
		h := &host.Host{In: streams, Out: streams, Err: streams, Terminal: p.window, Env: p.env, Player: p.name, SettingsPath: filepath.Join(dir, p.name)}
		statuses[i] = make(chan int, 1)
		go func() {
			statuses[i] <- Run(t.Context(), Program{Games: all}, h, db, []string{"play", "minesweeper", "--level=expert"})
		}()
	}
	for _, p := range people {
		for start := time.Now(); p.window.Output() == ""; time.Sleep(time.Millisecond) {
			if time.Since(start) > time.Minute {
				t.Fatalf("%s is shown nothing", p.name)
			}
		}
	}
	// The second goes on playing after the first has left.
	people[1].window.Type("fl")
	people[0].window.Type("flflf\x03")
	first := <-statuses[0]
	people[1].window.Type(strings.Repeat("fl", 6) + "\x03")
	if second := <-statuses[1]; first != 0 || second != 0 {
		t.Errorf("the statuses are %d and %d", first, second)
	}
	for _, p := range people {
		if output := p.window.Output(); !regexp.MustCompile(p.shows).MatchString(output) || regexp.MustCompile(p.never).MatchString(output) {
			t.Errorf("%s was shown %q", p.name, output)
		}
		var moves []int
		for stored, err := range db.Rounds(storage.Filter{Player: p.name}) {
			if err != nil {
				t.Fatal(err)
			}
			moves = append(moves, stored.Moves)
		}
		if len(moves) != 1 || moves[0] != p.flags {
			t.Errorf("%s has rounds of %v moves, want one of %d", p.name, moves, p.flags)
		}
	}
}
