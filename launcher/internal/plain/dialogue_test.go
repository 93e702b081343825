package plain

import (
	"errors"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
)

func TestNumbersMayBeSpreadOverLinesInAnyWay(t *testing.T) {
	for _, input := range []string{
		"3\n4 5\n2\n1 1\n1 2\n1 3\n", "3 4 5 2 1 1 1 2 1 3", "3\n4\n5\n2\n1\n1\n1\n2\n1\n3\n", "3 4\n5 2 1\n1 1 2 1\n3\n",
		"3\r\n4,5\r\n\r\n2\r\n  1 ,1 \r\n1\t2\r\n1 3\r\n", "3\r4 5\r2\r1 1\r1 2\r1 3\r", "\ufeff３\n４，５\n２\n１　１\n01 2\nSTEP 1 3\n",
	} {
		a := newArcade(t)
		var screen strings.Builder
		a.must(run(t.Context(), a.lobby(), lobby.Opening{}, strings.NewReader(input), &screen))
		a.want(screen.String(), "Points: 0", "4x5, depth 2", "1  o o o * *", "You won!", "Points: 30")
		a.wantNo(screen.String(), "Sorry")
	}
}

func TestABadNumberDropsTheRestOfItsLine(t *testing.T) {
	a := newArcade(t)
	screen := a.menu("3 3 3 1 9 9 1 1")
	a.want(screen, "row 9 is out of range", "Move:")
	a.wantNo(screen, "1  o")
}

func TestWaysToPickAGameAndALevel(t *testing.T) {
	for _, line := range []string{"1 1", "lamps tiny", "Lamps Out TINY", "关灯 极小", "1 glow 1", "1 size=1 small"} {
		a := newArcade(t)
		a.want(a.menu(line, "1 1"), "Lamps Out (tiny)", "All dark.", "You earn 10 points. Your total is 10.")
	}
	a := newArcade(t)
	a.want(a.menu("1 source=file", "3", "back", "dice"), "source must be one of chance", `no level "3"`, "Welcome", "Rolls: 0")
}

func TestTheEndOfInputKeepsTheRound(t *testing.T) {
	a := newArcade(t)
	a.want(a.menu("3 yard", "1 1"), "arcade play --resume 1")
	a.want(a.menu("3", "continue", "1 2"), "Type continue", "Type continue", "Continuing Pit (yard).", "1  o o *")
	a.want(a.menu("continue", "1 3", "continue"), "You earn 30 points", "Points: 30", "no unfinished round")
}

func TestARoundWithNoMoveIsNotKept(t *testing.T) {
	a := newArcade(t)
	a.wantNo(a.menu("3 yard", "q"), "is kept")
	a.want(a.menu("scores"), "No rounds yet")
}

func TestAnOpeningPlaysOneRound(t *testing.T) {
	a := newArcade(t)
	l := a.lobby()
	pit := l.Games.ByID("pit")
	screen := a.open(l, lobby.Opening{Game: pit, Notice: errors.New("round 7 no longer replays")}, "yard", "1 1", "3 3", "unread")
	a.want(screen, "round 7 no longer replays", "Enter rows", "You lost.")
	a.wantNo(screen, "Welcome", "unread")
	for _, want := range []string{"You earn 30 points", "You know this puzzle already"} {
		r, err := l.StartSeed(pit, nil, 1)
		a.must(err)
		a.want(a.open(l, lobby.Opening{Round: r}, "1 1 1 2 1 3"), want)
	}
}

func TestDaily(t *testing.T) {
	a := newArcade(t)
	a.want(a.menu("daily", "9", "3", "1 1", "menu", "3 daily", "1 2 1 3", "daily pit"),
		"Streak: 0", "no game 9", "Pit (the daily of 2", "Continuing", "You earn 30", "Streak: 1", "3  Pit        won", "You know this puzzle already")
}

func TestAHintSaysWhatItCosts(t *testing.T) {
	a := newArcade(t)
	screen := a.menu("1 1", "hint", "hint", "switch 1 1")
	a.want(screen, "> hint\nThis round is now practice", "> hint\nHint: That one is lit.\nSuggested: switch 1 1", "Practice earns 0 points")
	a.wantNo(screen, "record!")
	a.wantNo(a.menu("1 size=9 2", "1 1", "undo", "odds"), "now practice")
}

func TestEncore(t *testing.T) {
	a := newArcade(t)
	screen := a.menu("dice", "roll", "roll", "roll", "roll", "y", "roll", "fold", "dice", "roll", "roll", "roll", "n")
	a.want(screen, "You won!", "Keep playing?", "answer y or n", "Rolls: 4", "You lost.", "Your win stands.", "You earn", "Keep playing?", "> n\n\nWelcome")
	a.wantNo(screen, "Roll button")
}

func TestQLeavesUnlessTheGameTakesIt(t *testing.T) {
	a := newArcade(t)
	a.want(a.menu("dice", "q", "roll", "quit"), "Rolls: 1")
	for _, lines := range [][]string{{"q"}, {"3", "q"}, {"3 3 3", "Q"}, {"3 yard", "q"}, {"daily", "quit"}} {
		a.wantNo(a.menu(append(lines, "unread")...), "unread")
	}
}

func TestRealTimeGoesAStepALine(t *testing.T) {
	a := newArcade(t)
	a.want(a.menu("drift 1", "paddle", "", "tick", "board", "swim", "jump"),
		"an empty line is a step", "now practice", "Ticks 1", "Ticks 2", "Ticks 3", "Ticks 3", "not a move", "Ticks 3\nYou lost.", "Practice earns 0", "Points: 0")
}

func TestARealTimeRoundFromTheScreenStaysPaidUntilItMoves(t *testing.T) {
	a := newArcade(t)
	l := a.lobby()
	r, err := l.Start(l.Games.ByID("drift"), nil)
	a.must(errors.Join(err, r.Play("paddle"), r.Tick()))
	a.wantNo(a.open(l, lobby.Opening{Round: r}, "swim", "help", "q"), "now practice")
	a.want(a.menu("continue", "jump"), "now practice", "Points: 0")
}

func TestAFailedDealOffersAnotherRound(t *testing.T) {
	a := newArcade(t)
	a.want(a.menu("3 fussy yard", "2 2", "y"), "no pit is good enough", "Play with fussy off instead?", "Pit (yard)", "2  * o *")
	a.want(a.menu("3 fussy yard", "2 2", "n", "scores"), "> n\n\nWelcome", "all):\n  1  Pit (yard)  unfinished  0.00s  0 points\nGame")
}

func TestACrashEndsOnlyTheRound(t *testing.T) {
	for _, move := range []string{"boom", "smudge"} {
		a := newArcade(t)
		screen := a.menu("dice", "roll", move, "scores")
		a.want(screen, "the game crashed: ", " dice\n", "Welcome", "Dice  unfinished")
		a.wantNo(screen, "continue", "is kept")
		l := a.lobby()
		if _, err := a.talk(l, lobby.Opening{Game: l.Games.ByID("dice")}, move); !errors.Is(err, registry.ErrCrash) {
			t.Errorf("with a game named, the error is %v", err)
		}
	}
}

func TestARoundThatWentOnElsewhereIsLeft(t *testing.T) {
	a := newArcade(t)
	a.menu("3 yard", "1 1")
	l := a.lobby()
	r, err := l.Resume(1)
	a.must(err)
	a.menu("continue", "1 2")
	screen, err := a.talk(l, lobby.Opening{Round: r}, "2 2", "unread")
	if a.wantNo(screen, "unread", "is kept"); !errors.Is(err, round.ErrTaken) {
		t.Errorf("error = %v", err)
	}
}

func TestFaultsAreToldAndPlayGoesOn(t *testing.T) {
	a := newArcade(t)
	a.write("settings.toml", "quiet = true\ntheme = 'pink'\n")
	a.write("arcade.db", "These are somebody's notes, and no database at all.")
	screen := a.menu("3 yard", "1 1 1 2 1 3")
	a.want(screen, "settings.toml, line 2", "Nothing is being saved: arcade.db is", "(not saving) Move:", "Row 1, column 1: trodden",
		"Your total is 30.", "Points: 30", "Nothing is being saved")
	a.wantNo(screen, "1  * * *")
}

// hostile has escape codes in every text that it can.
type hostile struct{ games.Game }

func (h hostile) Info() games.Info {
	info := h.Game.Info()
	info.Name, info.Tagline, info.Rules, info.Options[0].Prompt = "\x1b[2J", "\x1b[2J", "\x1b[2J", "\x1b[2J"
	info.Controls[0].Help = "\x1b[2J"
	return info
}

func TestNoTextCanCommandTheTerminal(t *testing.T) {
	a := newArcade(t)
	a.games = []games.Game{hostile{a.games[2]}}
	a.want(a.menu("\x1b[A", "clear", "1", "help", "\x1b[A", "3", "3", "1", "help", "\x1b[A", "1 1", "clear", "menu", "scores"), "?[2J (yard)  unfinished")
}
