package play_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/screen/play"
	"github.com/arcade/arcade/launcher/internal/screen/screentest"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

var expert = games.Options{"rows": "16", "cols": "30", "mines": "99"}

func TestWinShowsThePointsAndOneKeyPlaysAgain(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	p.Press("7 1 space !")
	p.Sees("You win!", `Points \+50`, "Total 50")
	first := p.Playing().Round()
	p.Press("enter")
	if p.Playing().Round() == first || p.Playing().Over() {
		t.Fatal("Enter did not start another round")
	}
	p.Press("q")
	p.Sees("Points: 50", "won 1 of 1")
	equal(t, p.Stored(), "won 50")
}

func TestPauseHelpAndMenuHideTheBoardAndStopTheClock(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	v := p.Begin("toy", nil, 1)
	if v.Round().Running() || !v.Due().IsZero() {
		t.Fatal("the clock runs before the first move")
	}
	p.Press("space")
	for _, keys := range [][2]string{{"p", "space"}, {"?", "esc"}, {"esc", "enter"}} {
		p.Press(keys[0])
		if v.Round().Running() || !v.Due().IsZero() || strings.Contains(p.Picture(), "@") {
			t.Fatalf("after %s the clock runs or the board shows:\n%s", keys[0], p.Picture())
		}
		p.Press(keys[1])
		equal(t, v.Round().Running(), true)
	}
	equal(t, p.Moves(), "poke 2 2")
}

func TestThePlayerIsAskedBeforeARoundBecomesPractice(t *testing.T) {
	for _, name := range []string{"t", "u", "g", "r"} {
		p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
		v := p.Begin("toy", nil, 1)
		p.Press("space " + name)
		p.Sees("makes the round practice")
		p.Press("n")
		equal(t, v.Round().Record.Practice, false)
		p.Press(name + " y")
		equal(t, v.Round().Record.Practice, true)
	}
}

func TestASecondPressPlaysTheHint(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	p.Begin("toy", nil, 1)
	p.Press("t t")
	p.Sees("Try the corner")
	p.Press("t !")
	equal(t, p.Moves(), "poke 1 1, win")
	equal(t, p.Stored(), "won 0")
}

func TestUndoingALossLeavesItOnRecord(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	p.Begin("toy", nil, 1)
	p.Press("space x u")
	p.Sees("stays on record")
	p.Press("y !")
	equal(t, p.Stored(), "lost 50, won 0")
}

func TestKeysDuringADealAreQueued(t *testing.T) {
	deal := make(chan error)
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{Deals: deal})
	p.Begin("toy", nil, 1)
	for name := range strings.FieldsSeq("space right space") {
		p.Window.Press(screentest.Key(name))
	}
	p.Render()
	p.Sees("Dealing")
	deal <- nil
	p.Settle()
	equal(t, p.Moves(), "poke 2 2, poke 2 3")
}

func TestAFailedDealOffersAnOrdinaryRound(t *testing.T) {
	deal := make(chan error, 1)
	deal <- &games.Error{Reason: games.Textf("too fussy"), Instead: games.Options{"fussy": "false"}}
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{Deals: deal})
	p.Begin("toy", nil, 1)
	p.Press("left space")
	p.Sees("Too fussy", "ordinary round")
	p.Press("y")
	equal(t, p.Moves(), "poke 2 1")
	equal(t, p.Stored(), "unfinished 0")
}

func TestACrashEndsTheRoundAndNotTheArcade(t *testing.T) {
	for _, in := range []string{"play", "tile", "hint"} {
		p := newPlayer(t, lobby.Choices{}, screentest.Toy{CrashIn: in})
		p.Begin("toy", nil, 1)
		p.Press(map[string]string{"play": "space space", "tile": "space", "hint": "space t y"}[in])
		p.Sees("Welcome", "crashed: boom in "+in)
		equal(t, p.Stored(), "unfinished 0")
		if strings.Contains(p.Picture(), "Continue") {
			t.Errorf("the round that crashed in %s is offered again", in)
		}
	}
}

func TestRealTimeWaitsPausesAndResumesPaused(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	v := p.Begin("snake", nil, 1)
	equal(t, v.Ticking(), false)
	p.Press("up")
	before := len(v.Round().Tape().Moves)
	p.Wait()
	equal(t, v.Round().Tape().Moves[before].Text, games.TickMove)
	for _, disturb := range []func(){
		func() { p.Blur(); p.Render() },
		func() { p.Resize(20, 8); p.Resize(80, 24) },
		func() { p.Press("q c") },
	} {
		equal(t, p.Playing().Ticking(), true)
		disturb()
		p.Sees("Paused")
		equal(t, p.Playing().Ticking(), false)
		p.Press("space")
	}
}

func TestAutoplayFinishesAndTheReplayGoesToAndFro(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	v := p.Begin("minesweeper", games.Options{"no-guess": "true"}, 1)
	for p.Press("g y + + + + +"); v.Table().Piloting(); {
		p.Wait()
	}
	p.Sees("You win!", "practice", "3BV/s")
	p.Press("v end")
	replay := p.Top().(*play.Replay)
	p.Sees("Won", "Mines 0")
	p.Press("left")
	equal(t, replay.Tape().Status().Phase, games.Playing)
	p.Press("home right right")
	equal(t, replay.Tape().Played(), 3) // the first click and its deal, after the practice mark
	p.Press("+ + space")
	p.Sees("4x")
	replay.Skip(time.Hour)
	replay.Wake()
	equal(t, replay.Tape().Done() && !replay.Playing(), true)
}

func TestAReplayRemarksOnASoundMove(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.Begin("words", nil, 1)
	p.Press("p e o n y enter")
	p.ClickText("replay")
	p.Press("end")
	for !strings.Contains(p.Picture(), "PEONY was the answer") {
		select {
		case apply := <-p.Finished():
			apply()
			p.Render()
		case <-time.After(time.Minute):
			t.Fatalf("no review came:\n%s", p.Picture())
		}
	}
	if strings.Contains(p.Picture(), "next risk") {
		t.Errorf("a sound move counts as a risk:\n%s", p.Picture())
	}
}

func TestPastedTextIsNotPlayed(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	p.Begin("toy", nil, 1)
	for name := range strings.FieldsSeq("space x q") {
		p.Window.Press(ui.Key{Name: name, Pasted: true})
	}
	equal(t, p.Moves(), "")
}

func TestAHintTakesTheCursorToItsTarget(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	for id, keys := range map[string]string{"nonogram": "t t", "sudoku": "t t t"} { // Sudoku nudges first
		v := p.Begin(id, nil, 1)
		p.Press(keys)
		equal(t, v.Marks[v.Cursor], games.Target)
	}
}

func TestStoppingAsksFirst(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	v := p.Begin("2048", nil, 1)
	p.Press("X y")
	p.Sees("nothing to score")
	for v.Round().Status().Score == 0 {
		p.Press("left down right")
	}
	p.Press("X n")
	equal(t, v.Over(), false)
	p.Press("X y")
	equal(t, v.Over(), true)
}

func TestCluesOfTwoDigitsNeverTouch(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	l := p.Begin("nonogram", games.Options{"rows": "30", "cols": "30"}, 1).Layout
	if l.W < 3 || !l.Labelled() {
		t.Errorf("cells are %d wide, numbered %t:\n%s", l.W, l.Labelled(), p.Picture())
	}
}

func TestEscOrAMoveCancelsASlowHint(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{Ponders: true})
	v := p.Begin("toy", nil, 1)
	p.Press("t")
	for _, keys := range [][2]string{{"y", "esc"}, {"t", "space"}} {
		p.Window.Press(screentest.Key(keys[0]))
		p.Render()
		p.Sees("Thinking")
		p.Window.Press(screentest.Key(keys[1]))
		if v.Table().Busy() != referee.Idle || p.Top() != v {
			t.Fatalf("%s did not cancel the hint", keys[1])
		}
	}
	equal(t, p.Moves(), "poke 2 2")
}

func TestAFreshStartDoesNotWashOffAHint(t *testing.T) {
	for _, keys := range []string{"t y q", "t y t q"} { // with no move made, and with one
		choices := lobby.Choices{DB: filepath.Join(t.TempDir(), "arcade.db")}
		p := newPlayer(t, choices)
		p.Begin("sudoku", nil, 7)
		p.Press(keys)
		p = newPlayer(t, choices)
		equal(t, p.Begin("sudoku", nil, 7).Round().Record.Practice, true)
		equal(t, p.Begin("sudoku", nil, 8).Round().Record.Practice, false)
	}
}
