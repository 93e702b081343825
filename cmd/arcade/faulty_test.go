//go:build unix

package main

import (
	"context"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
)

// faultyMain, in the environment, turns the test binary into an arcade of one
// faulty game. Its value names the method that panics.
const faultyMain = "ARCADE_TEST_PANIC"

type faultyGame struct{}

func (faultyGame) Info() games.Info {
	return games.Info{
		ID: "faulty", Name: "Faulty", Tagline: "Panics at the third step", Rules: "Step.",
		Controls: []games.Control{{Name: "step", Help: "step", Keys: "space", Move: "step"}},
	}
}

func (faultyGame) Start(games.Options) (games.State, error) { return &faultyState{}, nil }

type faultyState struct{ steps int }

func (s *faultyState) panics(method string) bool {
	return s.steps >= 3 && os.Getenv(faultyMain) == method
}

func (s *faultyState) trip(method string) {
	if s.panics(method) {
		panic("planted in " + method)
	}
}

func (s *faultyState) Play(string) error {
	s.steps++
	s.trip("Play")
	return nil
}

func (s *faultyState) Status() games.Status {
	if s.trip("Status"); s.panics("Deal") {
		return games.Status{Phase: games.Dealing}
	}
	return games.Status{}
}

func (s *faultyState) Deal(ctx context.Context, _ *rand.Rand) (string, error) {
	s.trip("Deal")
	return "deal", ctx.Err()
}

func (s *faultyState) Hint(ctx context.Context) (games.Hint, error) {
	s.trip("Hint")
	return games.Hint{Moves: []string{"step"}}, ctx.Err()
}

func (s *faultyState) Draw(c *games.Canvas) {
	s.trip("Draw")
	c.Grid = games.Grid{Rows: 1, Cols: 1, Tile: func(games.Cell) games.Tile {
		s.trip("Tile")
		return games.Tile{Text: strconv.Itoa(s.steps)}
	}}
}

func TestAPanickingGameEndsOnlyItsRound(t *testing.T) {
	self, err := os.Executable()
	must(t, err)
	for _, method := range []string{"Play", "Status", "Draw", "Tile", "Deal", "Hint"} {
		t.Run(method, func(t *testing.T) {
			t.Parallel()
			h := newHome(t).with(faultyMain + "=" + method)
			h.program = []string{self}
			s := h.start("play", "faulty", "--seed=1").atBoard()
			s.checkTaken()
			if s.send("   "); method == "Hint" {
				s.send("ty")
			}
			s.see("planted in " + method).atMenu().send("q").ends()

			r := h.try("step\nstep\nstep\nhint\n", "play", "faulty", "--seed=2")
			if r.status != 1 || strings.Count(r.stderr, "\n") != 1 || !strings.Contains(r.stderr, "planted in "+method) {
				t.Errorf("line mode gave %+v, want status 1 and one line", r)
			}
			if rounds := h.scores().Rounds; len(rounds) != 2 || rounds[0].Moves < 2 || rounds[1].Moves < 2 {
				t.Errorf("want both journals up to the fault, got %+v", rounds)
			}
		})
	}
}
