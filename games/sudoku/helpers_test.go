package sudoku

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
)

// sample is an easy puzzle from this game's generator.
const (
	sample         = "..1..9.5....56.19.....3..262.8..5...73.9.6.15...3..4.887..9.....63.52....5.8..6.."
	sampleSolution = "641279853327568194985134726218745369734986215596321478872693541163452987459817632"
)

func start(t testing.TB, level string) *round {
	t.Helper()
	state, err := New().Start(games.Options{difficulty: level})
	if err != nil {
		t.Fatal(err)
	}
	return state.(*round)
}

func dealt(t testing.TB, level string, seed uint64) *round {
	t.Helper()
	r := start(t, level)
	move, err := r.Deal(t.Context(), rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		t.Fatal(err)
	}
	play(t, r, move)
	return r
}

func play(t testing.TB, r *round, moves ...string) {
	t.Helper()
	for _, move := range moves {
		if err := r.Play(move); err != nil {
			t.Fatalf("%q: %v", move, err)
		}
	}
}

// Flawed puzzles.
var (
	unsolvable = "3" + sample[1:] // no digit is repeated
	several    = sample[:27] + strings.Repeat(".", 54)
)

func sampleRound(t testing.TB, moves ...string) *round {
	t.Helper()
	r := start(t, "easy")
	play(t, r, dealPrefix+sample)
	play(t, r, moves...)
	return r
}
