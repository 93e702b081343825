package plain

import (
	"testing"

	"github.com/arcade/arcade/games"
)

// A parrot takes any move, and shows the last.
type parrot struct{ heard string }

func (parrot) Info() games.Info {
	return games.Info{ID: "parrot", Name: "Parrot", Controls: []games.Control{{Name: "hello", Keys: "h", Move: "hello"}}}
}

func (p parrot) Start(games.Options) (games.State, error) { return &p, nil }
func (p *parrot) Status() games.Status                    { return games.Status{} }

func (p *parrot) Play(move string) error {
	p.heard = move
	return nil
}

func (p *parrot) Draw(canvas *games.Canvas) {
	canvas.Counters = []games.Figure{{Label: "Heard", Value: "<" + p.heard + ">"}}
	canvas.Grid = games.Grid{Rows: 1, Cols: 1, Tile: func(games.Cell) games.Tile { return games.Tile{ASCII: "."} }}
}

func TestAGamesOwnMoveWinsOverALaterWord(t *testing.T) {
	for _, move := range []string{"check", "share", "resign", "back"} {
		a := newArcade(t, parrot{})
		a.want(a.menu("parrot", move), "Heard <"+move+">")
	}
}
