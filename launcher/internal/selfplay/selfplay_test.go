package selfplay

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/storage"
)

// A script is a game that autoplays the same moves at every turn. Each "up" or
// tick scores, and 3 wins.
type script struct {
	moves  []string
	status games.Status
}

func (s script) Info() games.Info                         { return games.Info{} }
func (s script) Start(games.Options) (games.State, error) { return &s, nil }
func (s *script) Status() games.Status                    { return s.status }
func (s *script) Draw(*games.Canvas)                      {}

func (s *script) Autoplay(context.Context) ([]string, error) { return s.moves, nil }

func (s *script) Play(move string) error {
	switch move {
	case "up", games.TickMove:
		if s.status.Score++; s.status.Score == 3 {
			s.status.Phase, s.status.Points, s.status.Encore = games.Won, 50, "up"
		}
	case "crash":
		panic("ouch")
	case "illegal":
		return games.UnknownMove(move)
	}
	return nil
}

func TestPlay(t *testing.T) {
	realTime := games.Status{Tick: time.Hour}
	for name, c := range map[string]struct {
		script
		want       Result
		stuck, err string
	}{
		"stops at the first win": {script: script{moves: []string{"up", "up"}}, want: Result{storage.Won, 50, 3, 3, nil}},
		"ticks after each turn":  {script: script{[]string{"wait"}, realTime}, want: Result{storage.Won, 50, 3, 3, nil}},
		"ticks without a move":   {script: script{status: realTime}, want: Result{storage.Won, 50, 3, 0, nil}},
		"has no move":            {stuck: "finds no move"},
		"goes round in circles":  {script: script{moves: []string{"wait"}}, want: Result{Moves: longest}, stuck: "had not ended"},
		"cheats":                 {script: script{moves: []string{"illegal"}}, err: `refused its own move "illegal"`},
		"crashes":                {script: script{moves: []string{"crash"}}, err: "crashed: ouch"},
		"cannot deal":            {script: script{status: games.Status{Phase: games.Dealing}}, err: "no Deal method"},
	} {
		got, err := Play(t.Context(), &registry.Game{Impl: c.script}, nil, 1)
		stuck := got.Stuck
		if got.Stuck = nil; got != c.want || !says(stuck, c.stuck) || !says(err, c.err) {
			t.Errorf("a game that %s: got %+v, stuck: %v, error: %v", name, got, stuck, err)
		}
	}
}

func says(err error, words string) bool {
	return err == nil && words == "" || err != nil && words != "" && strings.Contains(err.Error(), words)
}

func TestPlayStopsOnCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Play(ctx, &registry.Game{Impl: script{moves: []string{"wait"}}}, nil, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// The bounds are the two rates from which the one observed lies 1.96 standard errors away.
func TestWilsonInterval(t *testing.T) {
	for totals, want := range map[Totals]string{
		{Games: 10}:           "0.0000 0.0000 0.2775",
		{Games: 10, Won: 10}:  "1.0000 0.7225 1.0000",
		{Games: 100, Won: 50}: "0.5000 0.4038 0.5962",
		{Games: 263, Won: 81}: "0.3080 0.2553 0.3662",
	} {
		rate, low, high := totals.WinRate()
		if got := fmt.Sprintf("%.4f %.4f %.4f", rate, low, high); got != want {
			t.Errorf("%d of %d: got %s, want %s", totals.Won, totals.Games, got, want)
		}
	}
}
