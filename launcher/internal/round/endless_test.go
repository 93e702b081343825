package round

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/arcade/arcade/games"
)

// A hog keeps one status for ever.
type hog struct{ status games.Status }

func (hog) Info() games.Info {
	return games.Info{ID: "hog", Name: "Hog", Seats: []string{"Red", "Blue"}, Controls: []games.Control{{Name: "go", Move: "go"}}}
}

func (h hog) Start(games.Options) (games.State, error)         { return h, nil }
func (h hog) Status() games.Status                             { return h.status }
func (hog) Play(string) error                                  { return nil }
func (hog) Draw(*games.Canvas)                                 {}
func (hog) Deal(context.Context, *rand.Rand) (string, error)   { return "go", nil }
func (hog) Choose(context.Context, *rand.Rand) (string, error) { return "go", nil }

func TestAGameThatNeverLetsThePlayerMoveHasCrashed(t *testing.T) {
	for _, test := range []struct {
		status games.Status
		by     games.Mover
		next   func(*Position, context.Context, uint64) (string, error)
	}{
		{games.Status{Phase: games.Dealing}, games.ByChance, (*Position).NextDeal},
		{games.Status{Turn: 2}, games.ByOpponent, (*Position).NextReply},
	} {
		p, err := Load(register(t, hog{test.status}), nil, nil)
		must(t, err)
		for range longestStreak {
			move, err := test.next(p, t.Context(), 1)
			must(t, err)
			must(t, p.Apply(games.Move{Text: move, By: test.by}))
		}
		if _, err := test.next(p, t.Context(), 1); !Fatal(err) {
			t.Errorf("with %+v, the next move gives %v", test.status, err)
		}
	}
}
