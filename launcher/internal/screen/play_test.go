package screen

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
)

var expert = games.Options{"rows": "16", "cols": "30", "mines": "99"}

func TestWinShowsThePointsAndOneKeyPlaysAgain(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, toy{})
	p.press("7 1 space !")
	p.sees("You win!", `Points \+50`, "Total 50", "New record!")
	first := p.playing()
	p.press("enter")
	if p.playing() == first || p.playing().over() {
		t.Fatal("Enter did not start another round")
	}
	p.press("q")
	p.sees("Points: 50", "won 1 of 1")
	equal(t, p.stored(), "won 50")
}

func TestPauseHelpAndMenuHideTheBoardAndStopTheClock(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, toy{})
	v := p.begin("toy", nil, 1)
	if v.round.Running() || !v.due().IsZero() {
		t.Fatal("the clock runs before the first move")
	}
	p.press("space")
	for _, keys := range [][2]string{{"p", "space"}, {"?", "esc"}, {"esc", "enter"}} {
		p.press(keys[0])
		if v.round.Running() || !v.due().IsZero() || strings.Contains(p.picture(), "@") {
			t.Fatalf("after %s the clock runs or the board shows:\n%s", keys[0], p.picture())
		}
		p.press(keys[1])
		equal(t, v.round.Running(), true)
	}
	equal(t, p.moves(), "poke 2 2")
}

func TestThePlayerIsAskedBeforeARoundBecomesPractice(t *testing.T) {
	for _, name := range []string{"t", "u", "g", "r"} {
		p := newPlayer(t, lobby.Choices{}, toy{})
		v := p.begin("toy", nil, 1)
		p.press("space " + name)
		p.sees("makes the round practice")
		p.press("n")
		equal(t, v.round.Record.Practice, false)
		p.press(name + " y")
		equal(t, v.round.Record.Practice, true)
	}
}

func TestASecondPressPlaysTheHint(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, toy{})
	p.begin("toy", nil, 1)
	p.press("t t")
	p.sees("Try the corner")
	p.press("t !")
	equal(t, p.moves(), "poke 1 1, win")
	equal(t, p.stored(), "won 0")
}

func TestUndoingALossLeavesItOnRecord(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, toy{})
	p.begin("toy", nil, 1)
	p.press("space x u")
	p.sees("stays on record")
	p.press("y !")
	equal(t, p.stored(), "lost 50, won 0")
}

func TestKeysDuringADealAreQueued(t *testing.T) {
	deal := make(chan error)
	p := newPlayer(t, lobby.Choices{}, toy{deal: deal})
	p.begin("toy", nil, 1)
	for name := range strings.FieldsSeq("space right space") {
		p.handle(keyEvent(name))
	}
	p.render()
	p.sees("Dealing")
	deal <- nil
	p.settle()
	equal(t, p.moves(), "poke 2 2, poke 2 3")
}

func TestAFailedDealOffersAnOrdinaryRound(t *testing.T) {
	deal := make(chan error, 1)
	deal <- &games.Error{Reason: games.Textf("too fussy"), Instead: games.Options{"fussy": "false"}}
	p := newPlayer(t, lobby.Choices{}, toy{deal: deal})
	p.begin("toy", nil, 1)
	p.press("left space")
	p.sees("Too fussy", "ordinary round")
	p.press("y")
	equal(t, p.moves(), "poke 2 1")
	equal(t, p.stored(), "unfinished 0")
}

func TestACrashEndsTheRoundAndNotTheArcade(t *testing.T) {
	for _, in := range []string{"play", "tile", "hint"} {
		p := newPlayer(t, lobby.Choices{}, toy{crashIn: in})
		p.begin("toy", nil, 1)
		p.press(map[string]string{"play": "space space", "tile": "space", "hint": "space t y"}[in])
		p.sees("Welcome", "crashed: boom in "+in)
		equal(t, p.stored(), "unfinished 0")
		if strings.Contains(p.picture(), "Continue") {
			t.Errorf("the round that crashed in %s is offered again", in)
		}
	}
}

func TestRealTimeWaitsPausesAndResumesPaused(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	v := p.begin("snake", nil, 1)
	equal(t, v.ticking(), false)
	p.press("up")
	before := len(v.round.Tape().Moves)
	v.tickAt = time.Now()
	v.wake()
	equal(t, v.round.Tape().Moves[before].Text, games.TickMove)
	for _, disturb := range []func(){
		func() { p.handle(tcell.NewEventFocus(false)); p.render() },
		func() { p.resize(20, 8); p.resize(80, 24) },
		func() { p.press("q c") },
	} {
		equal(t, p.playing().ticking(), true)
		disturb()
		p.sees("Paused")
		equal(t, p.playing().ticking(), false)
		p.press("space")
	}
}

func TestAutoplayFinishesAndTheReplayGoesToAndFro(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	v := p.begin("minesweeper", games.Options{"no-guess": "true"}, 1)
	for p.press("g y"); v.pilot != nil; p.settle() {
		v.steer()
	}
	p.sees("You win!", "practice", "3BV/s")
	p.press("v end")
	replay := p.top().(*replayView)
	p.sees("Won", "Mines 0")
	p.press("left")
	equal(t, replay.tape.Status().Phase, games.Playing)
	p.press("home right right")
	equal(t, replay.tape.Played(), 3) // the first click and its deal, after the practice mark
	p.press("+ + space")
	p.sees("4x")
	replay.since = time.Now().Add(-time.Hour)
	replay.wake()
	equal(t, replay.tape.Done() && !replay.playing, true)
}

func TestPastedTextIsNotPlayed(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, toy{})
	p.begin("toy", nil, 1)
	p.handle(tcell.NewEventPaste(true))
	p.press("space x q")
	p.handle(tcell.NewEventPaste(false))
	equal(t, p.moves(), "")
}

func TestAHintTakesTheCursorToItsTarget(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	for _, id := range []string{"nonogram", "sudoku"} {
		v := p.begin(id, nil, 1)
		p.press("t t")
		equal(t, v.marks[v.cursor], games.Target)
	}
}

func TestStoppingAsksFirst(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	v := p.begin("2048", nil, 1)
	p.press("X y")
	p.sees("nothing to score")
	for v.round.Status().Score == 0 {
		p.press("left down right")
	}
	p.press("X n")
	equal(t, v.over(), false)
	p.press("X y")
	equal(t, v.over(), true)
}

func TestCluesOfTwoDigitsNeverTouch(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	l := p.begin("nonogram", games.Options{"rows": "30", "cols": "30"}, 1).layout
	if l.w < 3 || !l.numbered {
		t.Errorf("cells are %d wide, numbered %t:\n%s", l.w, l.numbered, p.picture())
	}
}

func TestEscOrAMoveCancelsASlowHint(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, toy{ponders: true})
	v := p.begin("toy", nil, 1)
	p.press("t")
	for _, keys := range [][2]string{{"y", "esc"}, {"t", "space"}} {
		p.handle(keyEvent(keys[0]))
		p.render()
		p.sees("Thinking")
		p.handle(keyEvent(keys[1]))
		if v.thinking != nil || p.top() != v {
			t.Fatalf("%s did not cancel the hint", keys[1])
		}
	}
	equal(t, p.moves(), "poke 2 2")
}

func TestAFreshStartDoesNotWashOffAHint(t *testing.T) {
	for _, keys := range []string{"t y q", "t y t q"} { // with no move made, and with one
		choices := lobby.Choices{DB: filepath.Join(t.TempDir(), "arcade.db")}
		p := newPlayer(t, choices)
		p.begin("sudoku", nil, 7)
		p.press(keys)
		p = newPlayer(t, choices)
		equal(t, p.begin("sudoku", nil, 7).round.Record.Practice, true)
		equal(t, p.begin("sudoku", nil, 8).round.Record.Practice, false)
	}
}
