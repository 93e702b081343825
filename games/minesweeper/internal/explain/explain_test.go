package explain

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arcade/arcade/games/minesweeper/internal/minetest"
	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// allows reports, by trying every layout, whether the clues can be met with
// the given mines and with the target as it is said to be.
func allows(v solver.View, clues, mines []int, target int, mine bool) bool {
	b := minetest.Board{View: v, Layout: make([]bool, len(v.Cells))}
	b.Layout[target] = mine
	for _, i := range mines {
		b.Layout[i] = true
	}
	set := append([]int{target}, mines...)
	var try func(clues []int) bool
	try = func(clues []int) bool {
		if len(clues) == 0 {
			return true
		}
		for _, i := range minetest.Neighbours(v.Rows, v.Cols, clues[0]) {
			if v.Cells[i] == solver.Covered && !slices.Contains(set, i) {
				set, b.Layout[i] = append(set, i), true
				fits := try(clues)
				b.Layout[i] = false
				fits = fits || try(clues)
				set = set[:len(set)-1]
				return fits
			}
		}
		return b.Number(clues[0]) == v.Cells[clues[0]] && try(clues[1:])
	}
	return try(clues)
}

func checkStep(t *testing.T, b minetest.Board, step Step) {
	t.Helper()
	target, mine := step.Targets[0], step.Kind == PairMines
	if b.Layout[target] != mine || slices.ContainsFunc(step.Mines, func(i int) bool { return !b.Layout[i] }) {
		t.Fatalf("%+v is false", step)
	}
	if step.Kind == WrongFlag && len(step.Clues) == 0 {
		return
	}
	byCount := step.Kind == AllFound || step.Kind == AllNeeded || step.Kind == MineCount
	if allows(b.View, step.Clues, step.Mines, target, !mine) != byCount {
		t.Fatalf("%+v: the clues alone should settle it just when the count is not named", step)
	}
	for i := 0; i < len(step.Clues) && !byCount; i++ {
		if !allows(b.View, slices.Delete(slices.Clone(step.Clues), i, i+1), step.Mines, target, !mine) {
			t.Fatalf("%+v does not need clue %d", step, step.Clues[i])
		}
	}
}

func TestEveryStepRestsOnJustTheCluesThatItNames(t *testing.T) {
	seen := map[Kind]bool{}
	var truth solver.Counter
	for seed := range uint64(500) {
		rng := rand.New(rand.NewPCG(seed, 0))
		b := minetest.Scatter(rng, 8, 8, 14, 0, 1, 8, 9)
		flags := map[int]bool{rng.IntN(len(b.Cells)): true}
		for b.Open(0); !b.Cleared(); {
			if err := truth.Solve(t.Context(), b.View); err != nil {
				t.Fatal(err)
			}
			step, err := Simplest(t.Context(), b.View, &truth, func(i int) bool { return flags[i] })
			if err != nil {
				t.Fatal(err)
			}
			if seen[step.Kind] = true; step.Kind == NoSafeCell {
				break
			}
			checkStep(t, b, step)
			if flags[step.Targets[0]] = step.Kind == PairMines; step.Kind != PairMines {
				b.Open(step.Targets[0])
			}
		}
		if b.Cleared() != minetest.PlainlyClears(minetest.NewBoard(b.Rows, b.Cols, b.Layout), 0) {
			t.Fatalf("seed %d: the steps stopped short of what reasoning can do", seed)
		}
	}
	for kind := range MineCount + 1 {
		if !seen[kind] {
			t.Errorf("no board needed a step of kind %d", kind)
		}
	}
}
