//go:build unix

package main

import (
	"fmt"
	"os"
	"testing"

	"github.com/arcade/arcade/games"
)

// A hand is one way to work the screen.
type hand struct {
	name       string
	pickLevel  func(*session)
	open, flag func(*session, games.Cell) string
}

var hands = []hand{
	{
		"keys", func(s *session) { s.send(enter).see("Beginner").send(enter) },
		func(_ *session, c games.Cell) string { return cursorTo(c) + " " },
		func(_ *session, c games.Cell) string { return cursorTo(c) + "f" },
	},
	{
		"mouse", func(s *session) { s.clickOn("Minesweeper").clickOn("Beginner") },
		func(s *session, c games.Cell) string { return s.locate()(c).click(leftButton) },
		func(s *session, c games.Cell) string { return s.locate()(c).click(rightButton) },
	},
	{
		"typed", func(s *session) { s.send("1").see("Beginner").send("1") },
		func(_ *session, c games.Cell) string { return typed(c.String()) },
		func(_ *session, c games.Cell) string { return typed("flag " + c.String()) },
	},
}

// begin goes from the menu to the first click on a beginner's board, and finds out where the mines are.
func (by hand) begin(s *session) *twin {
	s.Helper()
	before := len(s.scores().Rounds)
	by.pickLevel(s.atMenu())
	s.see("Mines 10", "esc menu")
	s.send(by.open(s, games.Cell{Row: 8, Col: 8}))
	eventually(s, "the first move", func() bool { return len(s.scores().Rounds) > before })
	return s.twinOfLatest()
}

func TestFromTheMenuToAWinAndALoss(t *testing.T) {
	for _, by := range hands {
		t.Run(by.name, func(t *testing.T) {
			t.Parallel()
			h := newHome(t)
			s := h.start().see("Welcome, ada", "Points: 0")
			w := by.begin(s)
			keys := by.flag(s, w.mines()[0])
			for _, c := range w.sweep() {
				keys += by.open(s, c)
			}
			s.send(keys).see("You win!", "Points +47", "Total 47", "3BV/s", "Efficiency")
			s.send("q").see("Points: 47", "won 1 of 1").send("q").ends()

			s = h.start().see("Points: 47", "won 1 of 1")
			mines := by.begin(s).mines()
			s.send(by.flag(s, mines[0])).see("Mines 9")
			s.send(by.open(s, mines[0]), by.open(s, mines[1])).see("Game over", "Points +0", "Total 47", "✹")
			s.send("q").see("Points: 47", "won 1 of 2").send("q").ends()

			l := h.scores()
			if len(l.Rounds) != 2 || l.Total != 47 {
				t.Fatalf("want two rounds and 47 points, got %+v", l)
			}
			if lost := l.Rounds[0]; lost.Outcome != "lost" || lost.Points != 0 || lost.Moves != 4 {
				t.Errorf("want a loss at the fourth move, since the third was on a flag, got %+v", lost)
			}
			if won := l.Rounds[1]; won.Outcome != "won" || won.Level != "beginner" || won.Points != 47 || won.Moves != 2+len(w.moves) {
				t.Errorf("want a beginner's win in %d moves, got %+v", 2+len(w.moves), won)
			}
			expect(t, h.run("scores"), "Minesweeper beginner won", "Minesweeper beginner lost", "Points: 47")
		})
	}
}

func TestEachWayToChord(t *testing.T) {
	t.Parallel()
	for name, chord := range map[string]func(spot) string{
		"key":           func(spot) string { return "c" },
		"middle button": func(at spot) string { return at.click(middleButton) },
		"left button":   func(at spot) string { return at.click(leftButton) },
		"both buttons": func(at spot) string {
			return at.press(leftButton) + at.press(rightButton) + at.release(leftButton) + at.release(rightButton)
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			s := h.start("play", "minesweeper", "--file", h.write("board.txt", "*..\n...\n...\n")).atBoard()
			middle := s.locate()(games.Cell{Row: 1, Col: 1})
			s.send(typed("flag 1 1"), typed("2 2"), chord(middle)).see("You win!").quit()
		})
	}
}

func TestTheMenuRefusesAnUnknownNumberAndRemembersTheChoice(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	s := h.start().atMenu().send("0").see("There is no game 0", "Welcome")
	s.send("1").see("Custom").send("4").see("type a number")
	s.send("3", down, "3", down, "9", enter).see("Too many mines", "at most 8")
	s.send("\x7f8", enter).see("Mines 8", "esc menu").send(" ").see("You win!", "Points +10")
	s.send("n").see("Mines 8", "esc menu").send(" ").see("You win!", "Total 20").quit()

	s = h.start().atMenu().send(enter).see("Custom").send(enter).see("type a number")
	s.send(enter).see("Mines 8", "esc menu").quit()
}

func TestTheDatabaseAppearsInTheDataDirectory(t *testing.T) {
	t.Parallel()
	h := newHome(t).with("ARCADE_DB=")
	h.feed("1 1\n", quickWin...)
	info, err := os.Stat(h.path("data/arcade"))
	must(t, err)
	if info.Mode().Perm() != 0o700 {
		t.Errorf("the directory's mode is %v", info.Mode())
	}
	if total := h.scores("--db", h.path("data/arcade/arcade.db")).Total; total != quickPoints {
		t.Errorf("the total there is %d, want %d", total, quickPoints)
	}
}

// quickWin starts a round that any first click wins, for quickPoints.
var quickWin = []string{"play", "minesweeper", "--rows=3", "--cols=3", "--mines=8"}

const quickPoints = 10

// quickWinFromMenu is the same round in line mode's dialogue.
const quickWinFromMenu = "1\n3 3\n8\n1 1\n"

func pointsLine(total int) string { return fmt.Sprintf("Points: %d ", total) }
