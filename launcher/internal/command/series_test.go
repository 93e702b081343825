package command

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/round"
)

func TestSeedsOfASeriesAreFixed(t *testing.T) {
	// SplitMix64's first outputs from the state 0.
	for i, want := range []uint64{0, 0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		equal(t, seedAt(0, i), want)
	}
	equal(t, seedAt(42, 0), 42)
}

func TestGenerateIsTheSameOnAnyNumberOfCores(t *testing.T) {
	m := newMachine(t)
	var want strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&want, "climb %d\n", round.Chance(seedAt(7, i), 0).IntN(1e9))
	}
	for _, cores := range []int{1, 5} {
		if onCores(cores, func() string { return m.ok("generate climb --count 5000 --seed 7") }) != want.String() {
			t.Errorf("other puzzles on %d cores", cores)
		}
	}
}

func TestGenerateStopsAtACrash(t *testing.T) {
	r := newMachine(t).run("", "generate climb --rope --count 10")
	equal(t, r.status, statusFailed)
	equal(t, strings.Count(r.stdout, "\n"), 2)
	equal(t, r.stderr, "arcade: the game crashed: the rope broke\n")
}

func TestAutoplayCountsWinsAndStoresNothing(t *testing.T) {
	m := newMachine(t)
	won := 0
	for i := range 3000 {
		won += 1 - round.Chance(seedAt(7, i), 0).IntN(1e9)%2
	}
	run := func() string { return m.ok("autoplay climb --level alp --games 3000 --seed 7 --format json") }
	equal(t, onCores(5, run), onCores(1, run))
	contains(t, run(), `"level":"alp"`, fmt.Sprintf(`"seed":"7","games":3000,"won":%d,"lost":%d,"unfinished":0,`, won, 3000-won))
	contains(t, m.ok("autoplay climb --games 3000 --seed 7"), fmt.Sprintf("%.2f%% (95%% interval: ", float64(won)/30))
	if files, _ := os.ReadDir(m.dir); len(files) > 0 {
		t.Errorf("created %v", files)
	}
}

// interrupting presses Ctrl-C, as it were, at the start of its 2,000th round.
type interrupting struct {
	climb
	started *int
	mu      *sync.Mutex
	cancel  func()
}

func (g interrupting) Start(options games.Options) (games.State, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if *g.started++; *g.started == 2000 {
		g.cancel()
	}
	return g.climb.Start(options)
}

func TestAnInterruptedAutoplayPrintsTheResultSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	m := newMachine(t, interrupting{started: new(int), mu: new(sync.Mutex), cancel: cancel})
	var stdout, stderr strings.Builder
	// One core, so that the first games cannot still be under way.
	onCores(1, func() string {
		equal(t, m.app("", &stdout, &stderr).run(ctx, strings.Fields("autoplay climb --games 2000000000 --seed 1 --format json")), statusFailed)
		return ""
	})
	equal(t, stderr.String(), "arcade: interrupted\n")
	played := decode[struct{ Games int }](t, stdout.String()).Games
	equal(t, stdout.String(), m.ok(fmt.Sprint("autoplay climb --seed 1 --format json --games ", played)))
}

func TestAnalyzeGoesOnPastBrokenPuzzles(t *testing.T) {
	m := newMachine(t)
	list := m.file("list", "climb 0\nclimb x\nclimb -1\nclimb 49 山\x1b\nclimb crash\n")
	r := m.run("", "analyze climb --format json --lang zh", list)
	equal(t, r.status, statusFailed)
	equal(t, r.stdout, `{"number":1,"height":100,"list":[0]}
{"number":2,"error":"not a number"}
{"number":3,"error":"the game crashed: runtime error: integer divide by zero"}
{"number":4,"height":2,"list":[49],"title":"山\u001b"}
{"number":5,"error":"the game crashed: the reader fell"}
`)
	contains(t, r.stderr, "第 2 题：不是数字")

	r = m.run("", "analyze", list)
	equal(t, r.status, statusFailed)
	equal(t, r.stdout, "number  height  title\n     1     100\n     4       2  山?\n")
	equal(t, strings.Count(r.stderr, "\n"), 3)
}

func TestAnalyzeSeveralFilesAndStandardInput(t *testing.T) {
	m := newMachine(t)
	t.Chdir(m.dir)
	m.file("a", "climb 1\r\nclimb 3")
	equal(t, m.run("climb 4\n", "analyze climb a missing -"), result{
		statusFailed,
		"file  number  height\na          1      50\na          2      25\n-          1      20\n",
		"arcade: missing: no such file\n",
	})
	page := "number  height  solution\n     %d      %d  -\n /\\\n/? \\\n"
	equal(t, m.ok("analyze climb a --solve"), fmt.Sprintf(page+"\n"+page, 1, 50, 2, 25))
	m.refuses(statusFailed, "a.txt: no such file", "analyze a.txt")
	m.refuses(statusFailed, "try arcade import", "analyze climb", m.file("export", played(t).ok("export")))
}

func TestAnalyzeALongListWhoseKeysChange(t *testing.T) {
	m := newMachine(t)
	table := m.ok("analyze", m.file("list", strings.Repeat("climb 1\n", 100_000)+"climb 1 last\n"))
	equal(t, strings.Count(table, "number"), 2)
	equal(t, strings.Count(table, "      50"), 100_001)
	contains(t, table[len(table)-100:], "\n\nnumber  height  title\n100001      50  last\n")
}

func TestWhatABuiltInGameGeneratesIsReadBack(t *testing.T) {
	m := newMachine(t, builtin.Games()...)
	for _, game := range m.games {
		if !has[games.Generator](game) || !analyzes(game) {
			continue
		}
		file := m.file(game.ID, m.ok("generate "+game.ID+" --count 3 --seed 1"))
		equal(t, strings.Count(m.ok("analyze "+game.ID+" --format json", file), "\n"), 3)
		m.ok("play --number 3 --file", file)
		for _, other := range m.games {
			if other != game && analyzes(other) {
				m.refuses(statusFailed, "try arcade analyze "+game.ID, "analyze "+other.ID, file)
			}
		}
	}
}

func TestProgressIsWipedBeforeOtherOutput(t *testing.T) {
	var terminal strings.Builder
	p := &progress{terminal: &terminal, total: 40, began: time.Now().Add(-time.Minute), timer: time.NewTimer(time.Hour)}
	p.add(30)
	p.show()
	fmt.Fprintln(wiping{p, &terminal}, "result")
	const line = "30 of 40 done, about 0:20 left"
	equal(t, terminal.String(), "\r"+line+"\r"+strings.Repeat(" ", len(line+"^C"))+"\rresult\n")
}
