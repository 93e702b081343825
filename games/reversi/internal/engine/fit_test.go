package engine

import (
	"bytes"
	"compress/gzip"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/arcade/arcade/games/internal/effort"
	"github.com/arcade/arcade/games/reversi/internal/board"
)

var refit = flag.Bool("fit", false, "fit the weights afresh and write weights.gz")

// TestFit starts from weights of zero. Each generation plays itself, and the
// weights are then fitted to the latest games. It takes about seven minutes:
//
//	go test ./games/reversi/internal/engine -run 'TestFit$' -fit -v -timeout 0
func TestFit(t *testing.T) {
	if !*refit {
		t.Skip("needs -fit")
	}
	depths := slices.Concat(slices.Repeat([]int{1}, 6), slices.Repeat([]int{2}, 10), slices.Repeat([]int{3}, 6), slices.Repeat([]int{4}, 3))
	m, _ := fit(t, depths, 10_000)
	var file bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&file, gzip.BestCompression)
	_, _ = writer.Write(m.pack())
	writer.Close()
	if err := os.WriteFile("weights.gz", file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestFittingLearnsToBeatChance(t *testing.T) {
	m, rng := fit(t, []int{1, 1, 1}, 600)
	w, wins := unpack(m.pack()), 0
	_ = effort.Run(t.Context(), func(meter *effort.Meter) {
		s := searcher{Meter: meter, weights: w, table: newTable(4)}
		for range 100 {
			p, ours := board.Start(), true
			for ; !p.Over(); ours = !ours {
				switch {
				case p.Moves() == 0:
					p = p.Pass()
				case ours:
					p = p.Play(s.choose(p, Skill{Depth: 1, Positions: 1000}, nil).Move)
				default:
					p = p.Play(anyMove(p, rng))
				}
			}
			if ours && p.Margin() > 0 || !ours && p.Margin() < 0 {
				wins++
			}
		}
	})
	if wins < 75 {
		t.Errorf("won %d of 100", wins)
	}
}

func fit(t *testing.T, depths []int, gamesEach int) (*model, *rand.Rand) {
	m, rng := &model{ternary: newTernary(), twins: twins()}, rand.New(rand.NewPCG(1, 1))
	var samples []sample
	for generation, depth := range depths {
		fresh := len(samples)
		err := effort.Run(t.Context(), func(meter *effort.Meter) {
			s := searcher{Meter: meter, weights: unpack(m.pack()), table: newTable(12)}
			skill := Skill{Depth: depth, Positions: 1e6, Whim: Disc, SolveFrom: 8 + depth, SolvePositions: 1e8}
			for range gamesEach {
				samples = append(samples, s.selfPlay(skill, rng)...)
			}
		})
		if err != nil {
			t.Fatal(err)
		}
		t.Logf("generation %d, depth %d: off by %.2f discs on its new games", generation, depth, m.miss(samples[fresh:]))
		samples = samples[len(samples)/8:] // the oldest games were the worst played
		m.learn(samples, 0.004/(1+float32(generation)/6), rng)
	}
	m.learn(samples, 0.0003, rng)
	return m, rng
}

// A sample is a position with the score that it turned out to deserve.
type sample struct {
	position board.Position
	score    float32
}

func anyMove(p board.Position, rng *rand.Rand) board.Square {
	moves := slices.Collect(p.Moves().All())
	return moves[rng.IntN(len(moves))]
}

// selfPlay plays a game with some moves at random, so that the weights also know
// what bad play looks like. A position's score blends the search's own with
// that of the next position, as far as the next random move: TD(λ).
func (s *searcher) selfPlay(skill Skill, rng *rand.Rand) []sample {
	const lambda = 0.75
	var game []sample
	var trust []float32
	p, opening := board.Start(), 2+rng.IntN(10)
	for !p.Over() && p.Empty().Len() > 4 {
		if p.Moves() == 0 {
			game, trust = append(game, sample{position: p}), append(trust, 1)
			p = p.Pass()
			continue
		}
		choice := s.choose(p, skill, rng)
		game, trust = append(game, sample{p, float32(choice.Score)}), append(trust, lambda)
		if len(game) <= opening || choice.Exact || rng.IntN(14) == 0 {
			choice.Move, trust[len(trust)-1] = anyMove(p, rng), 0
		}
		p = p.Play(choice.Move)
	}
	next := float32(s.search(p, 4, -infinity, infinity))
	for i := len(game) - 1; i >= 0; i-- {
		game[i].score += trust[i] * (-next - game[i].score)
		next = game[i].score
	}
	return game
}

// A model splits each weight into a part for its stage and a part for all
// stages, through which a rare filling learns from the whole game.
type model struct {
	ternary
	twins []int32
	parts [stageSize][stages + 1]float32
}

func (m *model) predict(p board.Position, f *features) (sum float32) {
	m.features(p, f)
	stage := stageOf(p)
	for i := range f {
		f[i] = m.twins[f[i]]
		sum += m.parts[f[i]][stage] + m.parts[f[i]][stages]
	}
	return sum
}

// learn makes one pass of stochastic gradient descent.
func (m *model) learn(samples []sample, rate float32, rng *rand.Rand) {
	var f features
	for _, n := range rng.Perm(len(samples)) {
		s := samples[n]
		step, stage := rate*(s.score-m.predict(s.position, &f)), stageOf(s.position)
		for _, i := range &f {
			m.parts[i][stage] += step
			m.parts[i][stages] += step
		}
	}
}

func (m *model) miss(samples []sample) float64 {
	var f features
	var squares float64
	for _, s := range samples {
		miss := float64(s.score-m.predict(s.position, &f)) / Disc
		squares += miss * miss
	}
	return math.Sqrt(squares / float64(len(samples)))
}

func (m *model) pack() (packed []byte) {
	for stage := range stages {
		for i, twin := range m.twins {
			if int(twin) == i {
				weight := math.Round(float64(m.parts[i][stage] + m.parts[i][stages]))
				packed = append(packed, byte(int8(min(max(weight, -127), 127))))
			}
		}
	}
	return packed
}
