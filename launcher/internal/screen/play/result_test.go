package play_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/screen/screentest"
	"github.com/arcade/arcade/storage"
)

func TestAWinHasAFlourishThatEndsOrIsSkipped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
		for seed, end := range []func(){func() { p.Press("z") }, func() { pass(p, 2*time.Second) }} {
			p.Begin("toy", nil, uint64(seed))
			p.Press("!")
			pass(p, 500*time.Millisecond)
			p.Sees("You win!", `Points \+50`, "◆")
			end()
			equal(t, strings.Contains(p.Picture(), "◆") || !p.Due().IsZero(), false)
		}
		p.Begin("toy", nil, 2)
		p.Press("x")
		equal(t, p.Due().IsZero(), true)
	})
}

func TestARecordNeedsOneToBreak(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
		for seed, test := range []struct {
			player, toBeat, placing string
			seconds                 time.Duration
			record                  bool
		}{
			{"ada", "toy", "You win!", 5, false},
			{"bob", `To beat 5.00.* \(ada\)`, "Place 2 of 2", 7, false},
			{"bob", `To beat 5.00.* \(ada\)`, "Place 1 of 2", 3, true},
		} {
			p.Lobby.Player = test.player
			p.Begin("toy", nil, uint64(seed))
			p.Sees("(?i)" + test.toBeat)
			p.Press("space")
			time.Sleep(test.seconds * time.Second)
			p.Press("!")
			p.Sees(test.placing)
			equal(t, strings.Contains(p.Picture(), "New record!"), test.record)
		}
	})
}

func TestADailyIsSharedAndLeadsToTheNext(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	p.Press("y 7 !")
	p.Sees("Streak: 1", "enter next daily: Minesweeper")
	p.Press("s")
	p.Sees("arcade play toy --da", "clipboard")
	equal(t, strings.Contains(p.Terminal.Clipboard, "arcade play toy --da"), true)
	p.Press("q enter")
	p.Sees("Minesweeper daily")
	p.Press("q")
	p.Sees("Welcome") // and not the result that led here
}

func TestTheComputerThinksAndReplies(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	v := p.Begin("fourinarow", nil, 1)
	p.Sees(`Your move \(Red\)`)
	for name := range strings.FieldsSeq("4 5 left") {
		p.Window.Press(screentest.Key(name))
	}
	p.Render()
	p.Sees(`computer \(Yellow\) is thinking`)
	p.Settle()
	p.Sees("Your move")
	equal(t, p.Moves(), "drop 4") // the key out of turn made no move
	equal(t, v.Cursor.Col, 3)
}

func TestTwoPeopleShareTheKeyboard(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.Lobby.Seating = round.Seating{Seat: 1, Opponent: "bob"}
	p.Begin("fourinarow", nil, 1)
	p.Press("1")
	p.Sees(`bob \(Yellow\) to move`)
	p.Press("4 1 4 7 4 7 4")
	p.Sees("bob wins!", "Wins so far", `Red lost the game with move \d\. Column 7`)
	equal(t, strings.Contains(p.Picture(), "Points"), false)
}

// An ended game is won by its first move, and closes with a note.
type ended struct {
	bench
	grid games.Grid
	note string
	won  bool
}

func (e ended) Start(games.Options) (games.State, error) { return &e, nil }
func (e *ended) Draw(c *games.Canvas)                    { c.Grid = e.grid }

func (e *ended) Play(string) error {
	e.won = true
	return nil
}

func (e *ended) Status() games.Status {
	if e.won {
		return games.Status{Phase: games.Won}
	}
	return games.Status{}
}

func (e *ended) Summary(time.Duration) games.Summary {
	return games.Summary{Note: games.Textf("%s", e.note)}
}

func TestTheResultCoversNoPartOfATallBoard(t *testing.T) {
	grid := gridOf(slices.Repeat([]string{"ooooooooo"}, 9)...)
	grid.Look = games.Ruled
	p := newPlayer(t, lobby.Choices{}, ended{bench: poke, grid: grid, note: strings.Repeat("long ", 40) + "end"})
	p.Begin("bench", nil, 1)
	p.Press("space")
	p.Sees("─ You win! ─", "┗━", `\? shows all of it`)
	p.Resize(80, 30)
	p.Sees("long end")
}

func TestAFriendsRoundShowsTheirFigureAndThenBothResults(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	r, err := p.Lobby.StartSeed(p.Lobby.Games.ByID("toy"), nil, 1)
	equal(t, err, nil)
	r.Rival = &storage.Round{Player: "bob", Game: "toy", Outcome: storage.Won, Elapsed: 9 * time.Second}
	p.Open(lobby.Opening{Round: r})
	p.Sees(`To beat 9.00s \(bob\)`)
	p.Press("!")
	p.Sees(`│ You: won, Time \S+ │`, `│ bob: won, Time 9.00s. │`)
}
