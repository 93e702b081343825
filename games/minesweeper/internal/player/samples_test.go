package player

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// A sample is a position that needed a guess, with a rollout after each of
// several guesses, all on the same layout as far as that allows.
type sample struct {
	View    solver.View
	Guesses []solver.Spot
	Numbers []int // that they showed
	Chances []float64
}

// trainingSeed lies far from the seeds that benchmarks and players count up from.
const trainingSeed = 1 << 48

var rolloutEffort = effort{shortlist: 4, layouts: 300, search: 100_000}

// samplesFrom plays one game. Most are on expert, and the rest keep the
// weights sound on other boards.
func (m *simulator) samplesFrom(game uint64) (samples []sample) {
	shape := [...][3]int{{9, 9, 10}, {16, 16, 40}, {16, 16, 40}, {9, 9, 20}, {16, 16, 60}, 19: {}}[game/2%20]
	if shape[0] == 0 {
		shape = [3]int{16, 30, 99}
	}
	l := m.start(trainingSeed+game, shape[0], shape[1], shape[2], game%2 == 0)
	rng := rand.New(rand.NewPCG(m.seed, 1))
	for m.effort = rolloutEffort; !m.advance(l); {
		if _, searchable := m.Endgame(m.layouts); searchable {
			break
		}
		guess, searched := m.bySearch(context.Background())
		if !searched {
			guesses := m.guessesToTry(rng)
			if guess = guesses[0]; len(guesses) > 1 {
				samples = append(samples, m.sample(l, guesses, shape))
			}
		}
		if l[guess] {
			break
		}
		m.Decide(guess, solver.Safe)
	}
	return samples
}

// guessesToTry returns the four best guesses, the best first, and two others.
func (m *simulator) guessesToTry(rng *rand.Rand) (guesses []solver.Spot) {
	m.listCandidates()
	if len(m.candidates) == 0 {
		return []solver.Spot{m.safest()}
	}
	choices := m.choices(context.Background(), 10)
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(b.score, a.score) })
	for _, c := range choices[:min(4, len(choices))] {
		guesses = append(guesses, c.spot)
	}
	for _, among := range []int{min(12, len(m.candidates)), len(m.candidates)} {
		if s := m.candidates[rng.IntN(among)].spot; !slices.Contains(guesses, s) {
			guesses = append(guesses, s)
		}
	}
	return guesses
}

func (m *simulator) sample(l layout, guesses []solver.Spot, shape [3]int) sample {
	s := sample{View: solver.View{Rows: shape[0], Cols: shape[1], Mines: shape[2]}, Guesses: guesses}
	for i := range shape[0] * shape[1] {
		shown := solver.Covered
		if spot := m.At(i/shape[1], i%shape[1]); m.State(spot) == solver.Clue {
			shown = m.number(l, spot)
		}
		s.View.Cells = append(s.View.Cells, int8(shown))
	}
	var saved solver.Position
	saved.CopyFrom(&m.Position)
	for _, guess := range guesses {
		if l[guess] {
			m.count()
		}
		spared := m.spare(l, guess)
		m.Decide(guess, solver.Safe)
		s.Numbers, s.Chances = append(s.Numbers, m.number(spared, guess)), append(s.Chances, m.rollout(spared))
		m.CopyFrom(&saved)
	}
	return s
}
