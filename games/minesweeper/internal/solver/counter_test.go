package solver_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games/minesweeper/internal/minetest"
	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

func spotOf(c *solver.Counter, v solver.View, i int) solver.Spot { return c.At(i/v.Cols, i%v.Cols) }

func checkChances(t *rapid.T, c *solver.Counter, v solver.View, layouts [][]bool) {
	if got := math.Exp(c.LogLayouts()); !c.Exact() || math.Abs(got-float64(len(layouts))) > 1e-6 {
		t.Fatalf("counted %v layouts (exact: %v), want %d", got, c.Exact(), len(layouts))
	}
	for i := range v.Cells {
		want := minetest.Share(layouts, i)
		mine, safe := c.Chances(spotOf(c, v, i))
		if !(math.Abs(mine-want) < 1e-12) || (mine == 0) != (want == 0) || (safe == 0) != (want == 1) {
			t.Fatalf("cell %d: mine %v, safe %v; want mine %v", i, mine, safe, want)
		}
	}
}

func TestChancesMatchBruteForce(t *testing.T) {
	var c solver.Counter
	rapid.Check(t, func(t *rapid.T) {
		v := minetest.Small(t, 14).View
		// A wrong number or mine count often makes the position impossible.
		switch i := rapid.IntRange(0, len(v.Cells)-1).Draw(t, "cell"); rapid.IntRange(0, 3).Draw(t, "fault") {
		case 1:
			v.Cells[i] = rapid.Int8Range(0, 8).Draw(t, "number")
		case 2:
			v.Mines = rapid.IntRange(0, 15).Draw(t, "mines")
		}
		layouts, err := minetest.Layouts(v), c.Solve(context.Background(), v)
		if errors.Is(err, solver.ErrImpossible) != (len(layouts) == 0) {
			t.Fatalf("error %v with %d layouts", err, len(layouts))
		}
		if err == nil {
			checkChances(t, &c, v, layouts)
		}
	})
}

func TestSuppositionsMatchBruteForce(t *testing.T) {
	var c solver.Counter
	var suppose func(t *rapid.T, v solver.View, layouts [][]bool, depth int)
	suppose = func(t *rapid.T, v solver.View, layouts [][]bool, depth int) {
		for range depth {
			i := rapid.IntRange(0, len(v.Cells)-1).Draw(t, "cell")
			fact := solver.Fact{Spot: spotOf(&c, v, i), Number: rapid.IntRange(0, 3).Draw(t, "number")}
			fact.State = rapid.SampledFrom([]solver.State{solver.Mine, solver.Safe, solver.Clue}).Draw(t, "state")
			if c.State(fact.Spot) == solver.Clue {
				continue
			}
			left := slices.DeleteFunc(slices.Clone(layouts), func(layout []bool) bool {
				number := int(minetest.Board{View: v, Layout: layout}.Number(i))
				return layout[i] != (fact.State == solver.Mine) || fact.State == solver.Clue && number != fact.Number
			})
			if got, want := c.Suppose(fact), float64(len(left))/float64(len(layouts)); math.Abs(got-want) > 1e-9 {
				t.Fatalf("%+v has a share of %v, want %v", fact, got, want)
			}
			if len(left) > 0 {
				c.Weigh()
				checkChances(t, &c, v, left)
				suppose(t, v, left, depth-2)
			}
			c.Retract()
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		v := minetest.Small(t, 14).View
		if err := c.Solve(context.Background(), v); err != nil {
			t.Fatal(err)
		}
		suppose(t, v, minetest.Layouts(v), 6)
	})
}

func TestEndgameAndDeadCellsMatchBruteForce(t *testing.T) {
	var c solver.Counter
	rapid.Check(t, func(t *rapid.T) {
		v := minetest.Small(t, 13).View
		if err := c.Solve(context.Background(), v); err != nil {
			t.Fatal(err)
		}
		layouts := minetest.Layouts(v)
		region, ok := c.Endgame(len(layouts))
		if !ok || len(region.Layouts) != len(layouts) {
			t.Fatalf("listed %d layouts, want %d", len(region.Layouts), len(layouts))
		}
		for _, layout := range layouts {
			var set uint64
			for bit, s := range region.Cells {
				if layout[c.Index(s)] {
					set |= 1 << bit
				}
			}
			if !slices.Contains(region.Layouts, set) {
				t.Fatalf("layout %v is not listed", layout)
			}
		}
		for _, s := range region.Cells {
			numbers := map[int8]bool{}
			for _, layout := range layouts {
				if !layout[c.Index(s)] {
					numbers[minetest.Board{View: v, Layout: layout}.Number(c.Index(s))] = true
				}
			}
			if c.Dead(s) && len(numbers) > 1 {
				t.Fatalf("cell %d is called dead but can show %v", c.Index(s), numbers)
			}
		}
	})
}

// With over 1,000 unknown cells the counts are kept as logarithms.
func TestLargeBoardsStayExact(t *testing.T) {
	// Each "H1H1H" holds its middle mine or its outer two, and one mine is over:
	// it makes one of them the second kind, or else lies in the interior.
	const units, interior = 120, 5000
	v := minetest.Parse(units+1, strings.Repeat("H1H1H", units)+strings.Repeat("H", interior))
	var c solver.Counter
	if err := c.Solve(t.Context(), v); err != nil || !c.Exact() {
		t.Fatalf("error %v, exact %v", err, c.Exact())
	}
	for _, col := range []int{0, 5*units - 1, 5 * units} {
		if mine, _ := c.Chances(c.At(0, col)); math.Abs(mine-1.0/(units+interior)) > 1e-12 {
			t.Errorf("column %d is a mine by %v, want 1/%d", col, mine, units+interior)
		}
	}
}

func TestEstimatesAreCloseAndClaimNoFalseProof(t *testing.T) {
	for seed := range uint64(10) {
		b := minetest.Sprinkled(rand.New(rand.NewPCG(seed, 0)), 16, 30, 99, 0.25)
		exact, rough := solver.Counter{}, solver.Counter{Budget: 1}
		if err := errors.Join(exact.Solve(t.Context(), b.View), rough.Solve(t.Context(), b.View)); err != nil {
			t.Fatal(err)
		}
		if !exact.Exact() || rough.Exact() {
			t.Fatalf("seed %d: exact is %v with the full budget and %v with none", seed, exact.Exact(), rough.Exact())
		}
		var gap float64
		for i := range b.Cells {
			s := spotOf(&exact, b.View, i)
			if claim := rough.Certain(s); claim != solver.Unknown && claim != exact.Certain(s) {
				t.Errorf("seed %d: cell %d is wrongly called certain", seed, i)
			}
			want, _ := exact.Chances(s)
			got, _ := rough.Chances(s)
			gap += math.Abs(got-want) / float64(len(b.Cells))
		}
		if !(gap < 0.05) {
			t.Errorf("seed %d: estimates are off by %v on average", seed, gap)
		}
	}
}

func TestHugePositionsAreBoundedAndCancellable(t *testing.T) {
	b := minetest.Sprinkled(rand.New(rand.NewPCG(1, 0)), 400, 400, 33000, 0.25)
	var c solver.Counter
	if err := c.Solve(t.Context(), b.View); err != nil || c.Exact() || c.Work() > 3*solver.DefaultBudget {
		t.Fatalf("error %v, exact %v, work %d", err, c.Exact(), c.Work())
	}
	var mines float64
	for i := range b.Cells {
		mine, _ := c.Chances(spotOf(&c, b.View, i))
		mines += mine
	}
	if !(math.Abs(mines-float64(b.Mines)) < 1) {
		t.Errorf("the chances add up to %v mines, want %d", mines, b.Mines)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := c.Solve(ctx, b.View); !errors.Is(err, context.Canceled) || c.Work() > solver.DefaultBudget/100 {
		t.Errorf("after a cancel: error %v, work %d", err, c.Work())
	}
}
