package board

import (
	"math/rand/v2"
	"testing"
)

// plainFlips walks the eight directions square by square.
func plainFlips(p Position, square Square) (flips Set) {
	for _, way := range [][2]Square{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}} {
		var run Set
		for row, col := square/Size+way[0], square%Size+way[1]; row >= 0 && row < Size && col >= 0 && col < Size; row, col = row+way[0], col+way[1] {
			at := row*Size + col
			if p.Own.Has(at) {
				flips |= run
			}
			if !p.Foe.Has(at) {
				break
			}
			run |= at.Set()
		}
	}
	return flips
}

func TestMovesAndFlipsAgreeWithAPlainWalk(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		filled, own := Set(rng.Uint64()|rng.Uint64()), Set(rng.Uint64()&rng.Uint64())
		p := Position{Own: filled & own, Foe: filled &^ own}
		var moves Set
		for square := range p.Empty().All() {
			want := plainFlips(p, square)
			if got := p.Flips(square); got != want {
				t.Fatalf("%x at %v flips %x, want %x", p, square, got, want)
			}
			if want != 0 {
				moves |= square.Set()
			}
		}
		if p.Moves() != moves {
			t.Fatalf("%x has the moves %x, want %x", p, p.Moves(), moves)
		}
	}
}

// perft counts the games of a length. A pass takes a turn, and a finished game counts once.
func perft(p Position, depth int) (leaves int) {
	moves := p.Moves()
	switch {
	case depth == 0, moves == 0 && p.Over():
		return 1
	case moves == 0:
		return perft(p.Pass(), depth-1)
	case depth == 1:
		return moves.Len()
	}
	for square := range moves.All() {
		leaves += perft(p.Play(square), depth-1)
	}
	return leaves
}

// The counts are those that Aart Bik published.
func TestPerft(t *testing.T) {
	for depth, want := range []int{1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800} {
		if got := perft(Start(), depth); got != want {
			t.Errorf("depth %d: %d leaves, want %d", depth, got, want)
		}
	}
}

func BenchmarkPerft12(b *testing.B) {
	for b.Loop() {
		if got := perft(Start(), 12); got != 1939886636 {
			b.Fatal(got)
		}
	}
}

func TestEmptySquaresGoToTheWinner(t *testing.T) {
	for p, want := range map[Position]int{{Own: 0b111, Foe: 1 << 63}: 62, {Own: 1 << 63, Foe: 0b111}: -62, {Own: 1, Foe: 1 << 63}: 0} {
		if got := p.Margin(); got != want {
			t.Errorf("%x: margin %d, want %d", p, got, want)
		}
	}
}
