package play_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/screen/screentest"
	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

// A runner is a real-time game that takes any move but "wall".
type runner struct{ bench }

func (r runner) Start(games.Options) (games.State, error) { return r, nil }
func (runner) Status() games.Status                       { return games.Status{Tick: time.Hour} }

func (runner) Play(move string) error {
	if move == "wall" {
		return &games.Error{Reason: games.Textf("a wall is there"), Quiet: true}
	}
	return nil
}

func beginRun(t *testing.T, kitty bool) *screentest.Player {
	p := newPlayer(t, lobby.Choices{}, runner{bench{
		{Name: "left", Keys: "left", Move: "left", Repeat: true},
		{Name: "right", Keys: "right", Move: "right", Repeat: true},
		{Name: "turn", Keys: "up", Move: "turn"},
		{Name: "wall", Keys: "x", Move: "wall"},
	}})
	p.Terminal.Kitty = kitty
	equal(t, p.Settings.Set(keymap.RepeatDelay, 400), nil)
	equal(t, p.Settings.Set(keymap.RepeatRate, 100), nil)
	p.Begin("bench", nil, 1)
	return p
}

func send(p *screentest.Player, name string, motion term.Motion) {
	p.Window.Press(ui.Key{Name: name, Place: name, Motion: motion})
}

// pass lets time go by, and returns all the moves with their times in milliseconds.
func pass(p *screentest.Player, span time.Duration) string {
	end := time.Now().Add(span)
	for due := p.Due(); !due.IsZero() && !due.After(end); due = p.Due() {
		p.Wait()
	}
	time.Sleep(time.Until(end))
	var moves []string
	for _, move := range p.Playing().Round().Tape().Moves {
		moves = append(moves, fmt.Sprint(move.Text, " ", move.At.Milliseconds()))
	}
	return strings.Join(moves, ", ")
}

func TestAHeldMoveGoesOnThroughATurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := beginRun(t, true)
		p.Press("left")
		pass(p, 450*time.Millisecond)
		send(p, "left", term.Repeat)
		p.Press("up")
		send(p, "up", term.Repeat)
		pass(p, 200*time.Millisecond)
		send(p, "left", term.Release)
		equal(t, pass(p, time.Second), "left 0, left 400, turn 450, left 500, left 600")
	})
}

func TestOfOppositeKeysTheLaterWins(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := beginRun(t, true)
		p.Press("left right")
		pass(p, 450*time.Millisecond)
		send(p, "right", term.Release)
		equal(t, pass(p, 450*time.Millisecond), "left 0, right 0, right 400, left 850")
	})
}

func TestNoKeyStaysHeldOnceTheFocusIsLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := beginRun(t, true)
		p.Press("left")
		p.Blur()
		p.Press("space")
		equal(t, pass(p, time.Second), "left 0")
	})
}

func TestWithoutReleasesEachPressIsOneMoveAndAWallIsQuiet(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := beginRun(t, false)
		p.Press("left left x")
		equal(t, pass(p, time.Second), "left 0, left 0")
		equal(t, strings.Contains(p.Picture(), "wall is there"), false)
	})
}

func TestTheClockNeverStopsWithTheBoardInView(t *testing.T) {
	for _, test := range []struct{ game, keys string }{
		{"sudoku", "t"}, {"sudoku", ":"}, {"sudoku", "p"}, {"snake", "up :"}, {"snake", "up t"}, {"snake", "up t n"}, {"snake", "up : esc"},
	} {
		p := newPlayer(t, lobby.Choices{})
		v := p.Begin(test.game, nil, 1)
		p.Press(test.keys)
		corner := v.Layout.Place(games.Cell{})
		inView := p.Frame.At(corner.X-1, corner.Y) != p.Frame.Blank || p.Frame.At(corner.X, corner.Y) != p.Frame.Blank
		if inView != v.Round().Running() {
			t.Errorf("%v: in view %t, running %t:\n%s", test, inView, v.Round().Running(), p.Picture())
		}
	}
}
