package noguess

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games/minesweeper/internal/minetest"
)

func (s Shape) first() int { return s.FirstRow*s.Cols + s.FirstCol }

func (s Shape) scatter(rng *rand.Rand) minetest.Board {
	return minetest.Scatter(rng, s.Rows, s.Cols, s.Mines, append(minetest.Neighbours(s.Rows, s.Cols, s.first()), s.first())...)
}

func checkDeal(t rapid.TB, shape Shape, seed uint64) {
	layout, err := Deal(context.Background(), rand.New(rand.NewPCG(seed, 0)), shape)
	if err != nil {
		t.Fatalf("%+v, seed %d: %v", shape, seed, err)
	}
	b := minetest.NewBoard(shape.Rows, shape.Cols, layout)
	room := len(layout) - 1 - len(minetest.Neighbours(b.Rows, b.Cols, shape.first()))
	if b.Mines != shape.Mines || b.Mines <= room && b.Number(shape.first()) != 0 {
		t.Fatalf("%+v, seed %d: %d mines, and a %d at the first click", shape, seed, b.Mines, b.Number(shape.first()))
	}
	if !minetest.PlainlyClears(b, shape.first()) {
		t.Fatalf("%+v, seed %d: the board needs a guess", shape, seed)
	}
}

func TestBoardsNeedNoGuess(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shape := Shape{Rows: rapid.IntRange(5, 20).Draw(t, "rows"), Cols: rapid.IntRange(5, 30).Draw(t, "cols")}
		shape.Mines = shape.Rows * shape.Cols * (35 - rapid.IntRange(0, 35).Draw(t, "percent under 35")) / 100
		shape.FirstRow, shape.FirstCol = rapid.IntRange(0, shape.Rows-1).Draw(t, "row"), rapid.IntRange(0, shape.Cols-1).Draw(t, "col")
		checkDeal(t, shape, rapid.Uint64().Draw(t, "seed"))
	})
}

func TestDenseExpertFromEveryCell(t *testing.T) {
	for i := range 16 * 30 {
		checkDeal(t, Shape{16, 30, 170, i / 30, i % 30}, uint64(i))
	}
}

func TestExtremeShapes(t *testing.T) {
	for _, shape := range []Shape{
		{200, 200, 8250, 0, 0}, {100, 100, 2000, 50, 50}, {1, 1, 0, 0, 0}, {1, 30, 5, 0, 3}, {2, 40, 12, 1, 20},
		{9, 9, 80, 4, 4}, {9, 9, 72, 4, 4}, {9, 9, 71, 4, 4}, {9, 9, 77, 0, 0}, {16, 30, 240, 8, 15},
	} {
		checkDeal(t, shape, 1)
	}
}

func TestHopelessShapesAreRefused(t *testing.T) {
	for _, shape := range []Shape{{2, 2, 1, 0, 0}, {9, 9, 73, 4, 4}} {
		if _, err := Deal(t.Context(), rand.New(rand.NewPCG(1, 0)), shape); !errors.Is(err, ErrNotFound) {
			t.Errorf("%+v: got %v", shape, err)
		}
	}
}

func TestDealObeysACancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, shape := range []Shape{{9, 9, 10, 4, 4}, {300, 300, 30000, 0, 0}} {
		if _, err := Deal(ctx, rand.New(rand.NewPCG(1, 0)), shape); !errors.Is(err, context.Canceled) {
			t.Errorf("%+v: got %v", shape, err)
		}
	}
}

func TestReusedMemoryLeavesNoTrace(t *testing.T) {
	for _, shape := range []Shape{{16, 30, 99, 3, 3}, {16, 30, 170, 3, 3}} {
		first, _ := Deal(t.Context(), rand.New(rand.NewPCG(1, 0)), shape)
		again, err := Deal(t.Context(), rand.New(rand.NewPCG(1, 0)), shape)
		if err != nil || !slices.Equal(first, again) {
			t.Errorf("%+v: one seed gave two boards (%v)", shape, err)
		}
	}
}

func TestClearsAgreesWithPlainReasoning(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shape := Shape{9, 9, rapid.IntRange(10, 22).Draw(t, "mines"), rapid.IntRange(0, 8).Draw(t, "row"), 4}
		b := shape.scatter(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))
		got, err := Clears(context.Background(), shape, b.Layout)
		if want := minetest.PlainlyClears(b, shape.first()); got != want || err != nil {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
}

// A sample sums a measure over boards.
type sample struct{ n, sum, squares float64 }

func (s *sample) add(x float64) { s.n, s.sum, s.squares = s.n+1, s.sum+x, s.squares+x*x }
func (s sample) mean() float64  { return s.sum / s.n }

// variance is that of the mean.
func (s sample) variance() float64 { return (s.squares/s.n - s.mean()*s.mean()) / s.n }

// looks samples the mines on the edge and the pairs of mines that touch.
type looks [2]sample

func (l *looks) add(b minetest.Board) {
	var edge, touching float64
	for i, mine := range b.Layout {
		if mine {
			touching += float64(b.Number(i)) / 2
			if len(minetest.Neighbours(b.Rows, b.Cols, i)) < 8 {
				edge++
			}
		}
	}
	l[0].add(edge)
	l[1].add(touching)
}

func TestLevelsLookLikeRejectionSampling(t *testing.T) {
	const boards = 2000
	for _, shape := range []Shape{{9, 9, 10, 4, 4}, {16, 16, 40, 8, 8}, {16, 30, 99, 8, 15}} {
		rng := rand.New(rand.NewPCG(7, 0))
		var dealt, fair looks
		for range boards {
			layout, err := Deal(t.Context(), rng, shape)
			if err != nil {
				t.Fatal(err)
			}
			dealt.add(minetest.NewBoard(shape.Rows, shape.Cols, layout))
		}
		for fair[0].n < boards {
			b := shape.scatter(rng)
			if cleared, _ := Clears(t.Context(), shape, b.Layout); cleared {
				fair.add(b)
			}
		}
		for i, name := range []string{"mines on the edge", "touching pairs"} {
			got, want := dealt[i].mean(), fair[i].mean()
			t.Logf("%dx%d: %.2f %s, against %.2f", shape.Rows, shape.Cols, got, name, want)
			if math.Abs(got-want) > 4*math.Sqrt(dealt[i].variance()+fair[i].variance()) {
				t.Errorf("%dx%d: the %s differ by over four standard errors", shape.Rows, shape.Cols, name)
			}
		}
	}
}
