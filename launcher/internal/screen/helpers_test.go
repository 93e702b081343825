package screen

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

// A player drives the front end as the event loop does, one event at a time.
type player struct {
	*app
	t   testing.TB
	sim tcell.SimulationScreen
}

func newPlayer(t testing.TB, choices lobby.Choices, extra ...games.Game) *player {
	t.Helper()
	dir := t.TempDir()
	t.Setenv("ARCADE_CONFIG", filepath.Join(dir, "settings.toml"))
	t.Setenv("TERM", "xterm")
	list := builtin.Games()
	if len(extra) > 0 {
		list = append(list[:6], extra...) // a toy is game 7, however many are built in
	}
	all, err := registry.New(list...)
	if err != nil {
		t.Fatal(err)
	}
	l := lobby.New(all)
	if choices.DB == "" {
		choices.DB = filepath.Join(dir, "arcade.db")
	}
	if choices.Lang == "" {
		choices.Lang = "en"
	}
	choices.Player = "ada"
	if err := l.Choose(choices); err != nil {
		t.Fatal(err)
	}
	sim := tcell.NewSimulationScreen("UTF-8")
	if err := sim.Init(); err != nil {
		t.Fatal(err)
	}
	sim.SetSize(80, 24)
	ctx, cancel := context.WithCancel(context.Background())
	p := &player{app: newApp(ctx, l, &terminal{screen: sim, line: &ttyLine{}}), t: t, sim: sim}
	t.Cleanup(func() { p.closeViews(); cancel(); _ = l.Close() })
	p.open(lobby.Opening{})
	p.settle()
	return p
}

// begin starts a round as the command line would.
func (p *player) begin(id string, options games.Options, seed uint64) *playView {
	p.t.Helper()
	p.start(p.StartSeed(p.Games.ByID(id), options, seed))
	p.settle()
	return p.playing()
}

func (p *player) playing() *playView {
	p.t.Helper()
	v, ok := p.top().(*playView)
	if !ok {
		p.t.Fatalf("no round is on show:\n%s", p.picture())
	}
	return v
}

// settle waits for the jobs of the top view, and draws.
func (p *player) settle() {
	for busy := true; busy && !p.done; {
		switch v := p.top().(type) {
		case *playView:
			busy = v.dealing != nil || v.thinking != nil
		case *waitView:
		default:
			busy = false
		}
		if busy {
			(<-p.results)()
		}
	}
	p.render()
}

// press sends keys by name, with spaces between them.
func (p *player) press(names string) {
	for name := range strings.FieldsSeq(names) {
		p.handle(keyEvent(name))
		p.settle()
	}
}

func (p *player) typeText(s string) {
	for _, char := range s {
		p.handle(tcell.NewEventKey(tcell.KeyRune, char, 0))
	}
	p.press("enter")
}

func keyEvent(name string) *tcell.EventKey {
	var mods tcell.ModMask
	if rest, ok := strings.CutPrefix(name, "shift-"); ok {
		name, mods = rest, tcell.ModShift
	}
	for code, known := range tcell.KeyNames {
		if strings.ToLower(known) == name {
			return tcell.NewEventKey(code, 0, mods)
		}
	}
	if name == "space" {
		name = " "
	}
	return tcell.NewEventKey(tcell.KeyRune, []rune(name)[0], 0)
}

// mouseAt reports each of the button states in turn, at one place.
func (p *player) mouseAt(x, y int, states ...tcell.ButtonMask) {
	for _, buttons := range states {
		p.handle(tcell.NewEventMouse(x, y, buttons, 0))
		p.settle()
	}
}

func (p *player) mouseOn(row, col int, states ...tcell.ButtonMask) {
	area := p.playing().layout.place(games.Cell{Row: row - 1, Col: col - 1})
	p.mouseAt(area.x, area.y, states...)
}

func (p *player) clickText(label string) {
	p.t.Helper()
	for y, line := range strings.Split(p.picture(), "\n") {
		if before, _, found := strings.Cut(line, label); found {
			p.mouseAt(text.Width(before), y, leftButton, 0)
			return
		}
	}
	p.t.Fatalf("no %q to click:\n%s", label, p.picture())
}

func (p *player) resize(w, h int) {
	p.sim.SetSize(w, h)
	p.handle(tcell.NewEventResize(w, h))
	p.settle()
}

// outwait lets a result stand long enough for any key to count.
func (p *player) outwait() { p.playing().endedAt = time.Time{} }

func (p *player) picture() string {
	var picture strings.Builder
	for i, c := range p.frame.cells {
		if picture.WriteString(c.text); (i+1)%p.frame.w == 0 {
			picture.WriteByte('\n')
		}
	}
	return picture.String()
}

// sees checks the screen against patterns, in which a space is any run of spaces.
func (p *player) sees(patterns ...string) {
	p.t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile(strings.ReplaceAll(pattern, " ", " +")).MatchString(p.picture()) {
			p.t.Fatalf("the screen lacks %q:\n%s", pattern, p.picture())
		}
	}
}

// moves returns the player's moves in the round on show.
func (p *player) moves() string {
	var moves []string
	for _, move := range p.playing().round.Tape().Moves {
		if move.By == games.ByPlayer {
			moves = append(moves, move.Text)
		}
	}
	return strings.Join(moves, ", ")
}

// stored sums up the database's rounds, oldest first.
func (p *player) stored() string {
	p.t.Helper()
	db, err := p.DB()
	if err != nil {
		p.t.Fatal(err)
	}
	var rounds []string
	for r, err := range db.Rounds(storage.Filter{OldestFirst: true}) {
		if err != nil {
			p.t.Fatal(err)
		}
		rounds = append(rounds, fmt.Sprintf("%s %d", r.Outcome, r.Points))
	}
	return strings.Join(rounds, ", ")
}

func equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}

// A toy takes any move, and ends, waits or crashes where a test tells it to.
type toy struct {
	deal    chan error // Deal waits for it, if it is set
	crashIn string
	ponders bool // over a hint, until it is cancelled
}

type toyRound struct {
	toy
	phase games.Phase
	moved bool
}

func (toy) Info() games.Info {
	return games.Info{ID: "toy", Name: "Toy", Hidden: true, Options: []games.Option{{Name: "fussy", Default: "true"}}, Controls: []games.Control{
		{Name: "poke", Keys: "space click", Move: "poke {row} {col}"},
		{Name: "win", Keys: "!", Move: "win"},
		{Name: "lose", Keys: "x", Move: "lose"},
	}}
}

func (g toy) Start(options games.Options) (games.State, error) {
	if !options.Bool("fussy") {
		g.deal = nil
	}
	return &toyRound{toy: g}, nil
}

func (r *toyRound) crash(in string) {
	if r.crashIn == in {
		panic("boom in " + in)
	}
}

func (r *toyRound) Play(move string) error {
	if r.moved {
		r.crash("play")
	}
	r.phase = map[string]games.Phase{"win": games.Won, "lose": games.Lost}[move]
	if !r.moved && r.deal != nil {
		r.phase = games.Dealing
	}
	r.moved = true
	return nil
}

func (r *toyRound) Status() games.Status { return games.Status{Phase: r.phase, Points: 50} }

func (r *toyRound) Deal(ctx context.Context, _ *rand.Rand) (string, error) {
	select {
	case err := <-r.deal:
		return "dealt", err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (r *toyRound) Hint(ctx context.Context) (games.Hint, error) {
	r.crash("hint")
	if r.ponders {
		<-ctx.Done()
		return games.Hint{}, ctx.Err()
	}
	return games.Hint{Moves: []string{"poke 1 1"}, Reason: games.Textf("Try the corner.")}, nil
}

func (r *toyRound) Draw(c *games.Canvas) {
	c.Grid = games.Grid{Rows: 3, Cols: 3, Tile: func(games.Cell) games.Tile {
		if r.moved {
			r.crash("tile")
		}
		return games.Tile{Text: "@"}
	}}
}
