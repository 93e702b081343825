package plain

import (
	"strings"
	"testing"

	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/puzzles"
	"github.com/arcade/arcade/launcher/internal/round"
)

func (a *arcade) file(content string, number int, lines ...string) (string, error) {
	l := a.lobby()
	file, err := puzzles.Open(l.Games, nil, a.write("set.txt", content), "play")
	a.must(err)
	return a.talk(l, lobby.Opening{File: file, Number: number}, lines...)
}

const lampFile = "lamps\n1 First \x1b[2J\n111\n10/00\n01/00\n"

func TestAFileGoesOnToTheNextUnsolvedPuzzle(t *testing.T) {
	a := newArcade(t)
	screen, err := a.file(lampFile, 0, "2", "9", "", "1 1", "1 1", "2 2")
	a.must(err)
	a.want(screen, "set.txt: puzzle 2: line 3", "4 puzzles, of which you have solved 0", "1  First ?[2J\n  2  set.txt #2  broken",
		"Enter for 1", "Sorry: set.txt: puzzle 2", "from 1 to 4", "Puzzle 1 of 4", "Warning: every lamp is lit", "You earn 10",
		"Puzzle 3 of 4", "You earn 40", "Puzzle 4 of 4", "is kept")

	screen, err = a.file(lampFile, 0, "1", "back", "", "2 2 1 2", "unread")
	a.must(err)
	a.want(screen, "solved 2", "First ?[2J  solved", "Enter for 4", "You know this puzzle already", "Enter for 4", "Continuing", "total is 90", "Every puzzle")
	a.wantNo(screen, "unread")
}

func TestANumberPlaysOnePuzzle(t *testing.T) {
	a := newArcade(t)
	screen, err := a.file(lampFile, 3, "1 1", "unread")
	a.must(err)
	a.want(screen, "Puzzle 3 of 4", "You won!")
	a.wantNo(screen, "unread", "Puzzle 4")
	if _, err := a.file(lampFile, 2); err == nil || !strings.Contains(err.Error(), "puzzle 2: line 3") {
		t.Errorf("a broken puzzle gives %v", err)
	}
}

func TestAnotherRoundsWinDoesNotSolveThePuzzle(t *testing.T) {
	a := newArcade(t)
	screen, err := a.file(lampFile, 0, "1", "new", "1 1", "unread")
	a.must(err)
	a.wantNo(screen, "Puzzle 3", "unread")
}

func TestALongFileIsListedBriefly(t *testing.T) {
	a := newArcade(t)
	screen, err := a.file("lamps\n"+strings.Repeat("1\n11\n", 5000), 0, "list")
	a.must(err)
	a.want(screen, "4990 more puzzles are broken", "10  set.txt #10", "> list", "20  set.txt #20")
	if lines := strings.Count(screen, "\n"); lines > 40 {
		t.Errorf("it takes %d lines", lines)
	}
}

func TestReplay(t *testing.T) {
	a := newArcade(t)
	a.menu("3 yard", "1 1", "1 2", "undo", "2 2", "3 3", "3 yard", "1 1", "1 2")
	watch := func(id int64) string {
		l := a.lobby()
		_, tape, err := l.Load(id)
		a.must(err)
		playback, err := round.NewPlayback(tape)
		a.must(err)
		return a.open(l, lobby.Opening{Playback: playback}, "unread")
	}
	a.want(watch(1), `Replay of Pit (yard)
Played by ada
 0.00s  step 1 1
 0.00s  step 1 2  [a guess] Who knows?
 0.00s  undo
 0.00s  step 2 2  [a guess] Who knows?
 0.00s  step 3 3  [a needless risk] The pit is always there.
   1 2 3
1  o * *
2  * o *
3  * * o
The map:`, "Result: lost. Time: 0.00s\nThe last move: The pit is always there.\n")
	unfinished := watch(2)
	a.want(unfinished, "step 1 2\n", "Result: unfinished")
	a.wantNo(unfinished, "guess", "map", "unread")
}
