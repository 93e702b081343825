package plugin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/arcade/arcade/games"
)

// A tally counts its moves on a board that is huge for viewer 1. Its hint and its deal wait for release.
type tally struct {
	release chan struct{}
	count   int
}

func (*tally) Info() games.Info {
	return games.Info{ID: "tally", Name: "Tally", Controls: []games.Control{{Name: "add", Keys: "space", Move: "add"}}}
}

func (t *tally) Start(games.Options) (games.State, error) { return &tally{release: t.release}, nil }
func (t *tally) Status() games.Status                     { return games.Status{Score: t.count} }

func (t *tally) Play(move string) error {
	if move == "crash" {
		panic("planted")
	}
	if move != "add" {
		return &games.Error{Reason: games.Textf("no %s", move), Quiet: true}
	}
	t.count++
	return nil
}

func (t *tally) Draw(c *games.Canvas) {
	c.Notice = games.Textf("%d", t.count)
	c.Grid = games.Grid{Rows: 1 + 999*c.Viewer, Cols: 1 + 999*c.Viewer, Tile: func(cell games.Cell) games.Tile { return games.Tile{Text: cell.String()} }}
}

func (t *tally) Hint(context.Context) (games.Hint, error) {
	<-t.release
	return games.Hint{}, nil
}

func (t *tally) Deal(context.Context, *rand.Rand) (string, error) {
	<-t.release
	return "", nil
}

// A rig serves a tally on goroutines, and notes what is asked.
type rig struct {
	*testing.T
	game games.Game

	mutex sync.Mutex
	asked []string
}

type tapped struct {
	net.Conn
	*rig
}

func (t tapped) Write(line []byte) (int, error) {
	t.mutex.Lock()
	t.asked = append(t.asked, strings.Split(string(line), `"`)[3])
	t.mutex.Unlock()
	return t.Conn.Write(line)
}

func newRig(t *testing.T) *rig {
	r, served := &rig{T: t}, &tally{release: make(chan struct{})}
	t.Cleanup(func() { close(served.release) })
	client := Client{Run: func() (io.ReadWriteCloser, error) {
		ours, theirs := net.Pipe()
		t.Cleanup(func() { _ = ours.Close() })
		go func() {
			_ = serve(served, theirs, theirs)
			_ = theirs.Close()
		}()
		return tapped{ours, r}, nil
	}}
	described, err := client.Describe()
	must(t, err)
	r.asked = nil
	r.game, err = client.Game(described)
	must(t, err)
	return r
}

// round starts one, and plays it as the launcher does a stored one.
func (r *rig) round(moves int) games.State {
	state, err := r.game.Start(nil)
	must(r, err)
	if moves > 0 {
		state.(games.Proxy).Expect(slices.Repeat([]games.Move{{Text: "add"}}, moves))
	}
	for range moves {
		must(r, state.Play("add"))
	}
	return state
}

func (r *rig) shows(state games.State, count int) {
	r.Helper()
	var canvas games.Canvas
	if state.Draw(&canvas); canvas.Notice.String() != strconv.Itoa(count) || state.Status().Score != count {
		r.Errorf("the round shows %v and has %+v, want %d", canvas.Notice, state.Status(), count)
	}
}

func (r *rig) hasAsked(want string) {
	r.Helper()
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if got := strings.Join(r.asked, " "); got != want {
		r.Errorf("the requests were %q, want %q", got, want)
	}
	r.asked = nil
}

func panicOf(call func()) (text string) {
	defer func() { text = fmt.Sprint(recover()) }()
	call()
	return ""
}

func TestAJournalIsOneRequest(t *testing.T) {
	r := newRig(t)
	r.round(0)
	r.hasAsked("")
	state := r.round(10_000)
	r.hasAsked("info start play")
	r.shows(state, 10_000)
	r.shows(r.round(mostMoves+1), mostMoves+1)
	r.hasAsked("draw start play play draw")
}

func TestExpectedMovesDoNotShowBeforeTheyArePlayed(t *testing.T) {
	r := newRig(t)
	state := r.round(0)
	state.(games.Proxy).Expect([]games.Move{{Text: "add"}, {Text: "add"}, {Text: "add"}, {Text: "odd"}})
	must(t, state.Play("add"))
	r.shows(state, 1)
	must(t, state.Play("add"))
	r.shows(state, 2)
	if refusal, _ := errors.AsType[*games.Error](state.Play("other")); refusal == nil || !refusal.Quiet || refusal.Error() != "no other" {
		t.Errorf("the refusal is %+v", refusal)
	}
	r.shows(state, 2)
	must(t, state.Play("add"))
	r.shows(state, 3)
}

func TestRoundsOutliveTheirNumbers(t *testing.T) {
	r := newRig(t)
	var states []games.State
	for moves := range 2 * mostRounds {
		states = append(states, r.round(moves))
	}
	var all sync.WaitGroup
	for moves, state := range states {
		all.Go(func() { r.shows(state, moves) })
	}
	all.Wait()
	for _, run := range r.game.(*game).pool.idle {
		if len(run.slots) > mostRounds {
			t.Errorf("a run holds %d rounds", len(run.slots))
		}
	}
}

func TestAHugeBoardComesAWindowAtATime(t *testing.T) {
	r := newRig(t)
	canvas := games.Canvas{Viewer: 1}
	r.round(0).Draw(&canvas)
	for _, cell := range []games.Cell{{}, {Row: 63, Col: 63}, {Row: 999, Col: 999}, {Row: 960, Col: 970}, {Row: 64}} {
		if got := canvas.Grid.Tile(cell).Text; got != cell.String() {
			t.Errorf("the tile at %v is %q", cell, got)
		}
	}
	r.hasAsked("info start draw draw draw")
}

func TestAnUnchangedPictureIsAskedForOnce(t *testing.T) {
	r := newRig(t)
	state := r.round(0)
	r.shows(state, 0)
	r.shows(state, 0)
	r.hasAsked("info start draw")
}

func TestACrashEndsOnlyItsOwnRound(t *testing.T) {
	r := newRig(t)
	other, doomed := r.round(3), r.round(1)
	if got := panicOf(func() { _ = doomed.Play("crash") }); !strings.Contains(got, `plug-in tally: it ended before it replied to "play"`) {
		t.Errorf("the fault is %q", got)
	}
	must(t, other.Play("add"))
	r.shows(other, 4)
}

func TestASlowHintHoldsUpNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		state := r.round(2)
		ctx, cancel := context.WithCancel(t.Context())
		var hinting sync.WaitGroup
		hinting.Go(func() {
			if _, err := state.(games.Hinter).Hint(ctx); !errors.Is(err, context.Canceled) {
				t.Errorf("the hint ends with %v", err)
			}
		})
		synctest.Wait()
		r.shows(state, 2)
		cancel()
		hinting.Wait()
		must(t, state.Play("add"))
		r.hasAsked("info start play hint info start play draw play")
	})
}

func TestAnEndlessDealIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dealer := newRig(t).round(0).(games.Dealer)
		got := panicOf(func() { _, _ = dealer.Deal(t.Context(), rand.New(rand.NewPCG(1, 2))) })
		if want := `it did not reply to "deal" within 60 seconds`; !strings.Contains(got, want) {
			t.Errorf("the fault is %q, want %s", got, want)
		}
	})
}
