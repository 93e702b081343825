package engine

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/games/reversi/internal/board"
)

// randomPosition plays at random until so many squares are empty and there is a move.
func randomPosition(rng *rand.Rand, empties int) board.Position {
	for p := board.Start(); ; {
		switch {
		case p.Over() || p.Empty().Len() < empties:
			p = board.Start()
		case p.Moves() == 0:
			p = p.Pass()
		case p.Empty().Len() == empties:
			return p
		default:
			p = p.Play(anyMove(p, rng))
		}
	}
}

func plainSolve(p board.Position) int {
	if p.Over() {
		return p.Margin()
	}
	if p.Moves() == 0 {
		return -plainSolve(p.Pass())
	}
	best := -64
	for move := range p.Moves().All() {
		best = max(best, -plainSolve(p.Play(move)))
	}
	return best
}

func TestSolverAgreesWithPlainMinimax(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range 300 {
		p := randomPosition(rng, 1+i%10)
		got, err := Choose(t.Context(), p, Skill{Depth: 4, Positions: 1e4, SolveFrom: 10, SolvePositions: 1e7}, nil)
		want := plainSolve(p)
		if err != nil || !got.Exact || got.Score != want*Disc || -plainSolve(p.Play(got.Move)) != want {
			t.Fatalf("%x: %+v, %v; want %d", p, got, err, want)
		}
	}
}

func TestASolveThatRunsOutIsNotCalledExact(t *testing.T) {
	p := randomPosition(rand.New(rand.NewPCG(3, 4)), 24)
	got, err := Choose(t.Context(), p, Skill{Depth: 4, Positions: 1e4, SolveFrom: 24, SolvePositions: 1e4}, nil)
	if err != nil || got.Exact || !p.Moves().Has(got.Move) {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestPatternsAgreeWithTheirSquares(t *testing.T) {
	patterns := []string{
		"b2 a1 b1 c1 d1 e1 f1 g1 h1 g2", "a1 b1 c1 a2 b2 c2 a3 b3 c3",
		"a2 b2 c2 d2 e2 f2 g2 h2", "a3 b3 c3 d3 e3 f3 g3 h3", "a4 b4 c4 d4 e4 f4 g4 h4",
		"a1 b2 c3 d4 e5 f6 g7 h8", "b1 c2 d3 e4 f5 g6 h7", "c1 d2 e3 f4 g5 h6", "d1 e2 f3 g4 h5",
	}
	rng, digits := rand.New(rand.NewPCG(5, 6)), newTernary()
	for i := range 100 {
		p := randomPosition(rng, 1+i%50)
		var want []int32
		for turns := range 4 {
			start := int32(0)
			for _, pattern := range patterns {
				index, power := start, int32(1)
				for name := range strings.FieldsSeq(pattern) {
					square, _ := board.ParseSquare(name)
					for range turns {
						square = square%8*8 + 7 - square/8
					}
					if p.Own.Has(square) {
						index += power
					} else if p.Foe.Has(square) {
						index += 2 * power
					}
					power *= 3
				}
				want, start = append(want, index), start+power
			}
		}
		var got features
		digits.features(p, &got)
		if !slices.Equal(got[:len(want)], want) {
			t.Fatalf("%x: %v, want %v", p, got, want)
		}
	}
}

func TestAMirrorImageRatesTheSame(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	mirror := func(s board.Set) (image board.Set) {
		for square := range s.All() {
			image |= (square ^ 7).Set()
		}
		return image
	}
	for i := range 100 {
		p := randomPosition(rng, 1+i%55)
		if a, b := fitted().rate(p), fitted().rate(board.Position{Own: mirror(p.Own), Foe: mirror(p.Foe)}); a != b {
			t.Fatalf("%x rates %d, its image %d", p, a, b)
		}
	}
}
