package play_test

import (
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/screen/screentest"
)

// A bench accepts any move of the controls that it is given.
type bench []games.Control

func (b bench) Info() games.Info                         { return games.Info{ID: "bench", Name: "Bench", Controls: b} }
func (b bench) Start(games.Options) (games.State, error) { return b, nil }
func (bench) Play(string) error                          { return nil }
func (bench) Status() games.Status                       { return games.Status{} }

func (bench) Draw(c *games.Canvas) {
	c.Grid = games.Grid{Rows: 3, Cols: 3, Tile: func(games.Cell) games.Tile { return games.Tile{} }}
	c.Panel = [][]games.Span{{{Text: games.Textf("Next ██▄")}}}
}

func TestCapitalsActAsSmallLettersUnlessBound(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, bench{
		{Name: "letter", Keys: "a-w", Move: "letter {key}"},
		{Name: "stop", Keys: "x", Move: "stop"},
		{Name: "wipe", Keys: "F", Move: "wipe"},
	})
	p.Begin("bench", nil, 1)
	p.Press("q Q H X F")
	equal(t, p.Moves(), "letter q, letter q, letter h, stop, wipe")
}

func TestCapitalsStillMoveACursor(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, bench{{Name: "letter", Keys: "a-z", Move: "set {row} {col} {key}"}})
	p.Begin("bench", nil, 1)
	p.Press("H A")
	equal(t, p.Moves(), "set 2 1 a")
}

func TestFooterJoinsTheArrowsOnlyIfAllFourSteer(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, bench{
		{Name: "left", Keys: "left", Move: "left"},
		{Name: "right", Keys: "right", Move: "right"},
		{Name: "turn", Keys: "up", Move: "turn"},
	})
	p.Begin("bench", nil, 1)
	p.Sees("← left  → right  ↑ turn")
	p.Begin("2048", nil, 2)
	p.Sees("←↑↓→ move")
}

func TestResultOffersBackThoughTheGameTookItsKey(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	if err := p.Settings.Set("games.toy.keys.win", "q"); err != nil {
		t.Fatal(err)
	}
	p.Begin("toy", nil, 1)
	p.Press("q")
	p.Sees("You win!", "q back")
}

func TestPanelBlocksHaveAnASCIIForm(t *testing.T) {
	for theme, want := range map[string]string{"dark": "Next ██▄", "ascii": "Next ###"} {
		p := newPlayer(t, lobby.Choices{Theme: theme}, bench{{Name: "wait", Keys: "space", Move: "wait"}})
		p.Begin("bench", nil, 1)
		p.Sees(want)
	}
}
