package solver_test

import (
	"math"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/arcade/arcade/games/minesweeper/internal/minetest"
	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// lattice opens every other cell of every other row, which ties the whole board
// into one wide group.
func lattice(side int) minetest.Board {
	rng, layout := rand.New(rand.NewPCG(1, 0)), make([]bool, side*side)
	isOpen := func(i int) bool { return i/side%2 == 1 && i%side%2 == 1 }
	for i := range layout {
		layout[i] = !isOpen(i) && rng.Float64() < 0.4
	}
	b := minetest.NewBoard(side, side, layout)
	for i := range layout {
		if isOpen(i) {
			b.Cells[i] = b.Number(i)
		}
	}
	return b
}

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestACountHoldsLittleMemoryAndStaysSound(t *testing.T) {
	for _, side := range []int{100, 340, 600} { // the last has too many clues to be grouped
		b, before := lattice(side), liveBytes()
		var c solver.Counter
		if err := c.Solve(t.Context(), b.View); err != nil || c.Exact() {
			t.Fatalf("side %d: error %v, exact %v", side, err, c.Exact())
		}
		if held := liveBytes() - before; held > 40<<20 {
			t.Errorf("side %d: the counter holds %d MiB", side, held>>20)
		}
		var mines, missed float64
		for i, isMine := range b.Layout {
			mine, safe := c.Chances(spotOf(&c, b.View, i))
			mines += mine
			wrong := mine
			if isMine {
				wrong = safe
			}
			if wrong == 1 {
				t.Fatalf("side %d: cell %d is wrongly called certain", side, i)
			}
			missed += wrong
		}
		// Knowing only the density would miss 0.36 of a cell for each.
		if math.Abs(mines/float64(b.Mines)-1) > 0.02 || missed > 0.3*float64(len(b.Cells)) {
			t.Errorf("side %d: the chances add up to %v of %d mines, and miss %v", side, mines, b.Mines, missed)
		}
	}
}
