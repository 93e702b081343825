package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

func cellsOf(bits, length int) []puzzle.Cell {
	cells := make([]puzzle.Cell, length)
	for i := range cells {
		cells[i] = puzzle.Empty - puzzle.Cell(bits>>i&1)
	}
	return cells
}

// plainSettle is the twin of Settle: it tries every filling of the line.
func plainSettle(clue puzzle.Clue, line []puzzle.Cell) (agreed []puzzle.Cell) {
	for bits := range 1 << len(line) {
		filling := cellsOf(bits, len(line))
		fits := slices.EqualFunc(line, filling, func(known, tried puzzle.Cell) bool { return known == puzzle.Unknown || known == tried })
		if !fits || !slices.Equal(puzzle.ClueOf(filling), clue) {
			continue
		}
		if agreed == nil {
			agreed = filling
		}
		for i := range agreed {
			if agreed[i] != filling[i] {
				agreed[i] = puzzle.Unknown
			}
		}
	}
	return agreed
}

func TestSettleAgreesWithTryingEverything(t *testing.T) {
	var liner Liner
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		length := 1 + rng.IntN(9)
		clue, line := puzzle.ClueOf(cellsOf(rng.Int(), length)), cellsOf(rng.Int(), length)
		for range 2 * rng.IntN(length+1) {
			line[rng.IntN(length)] = puzzle.Unknown
		}
		want, got := plainSettle(clue, line), slices.Clone(line)
		possible := liner.Settle(clue, got)
		if possible != (want != nil) || possible && !slices.Equal(got, want) || !possible && !slices.Equal(got, line) {
			t.Fatalf("%v in %v: got %v, %v; want %v", clue, line, got, possible, want)
		}
	}
}

func TestSearchAgreesWithTryingEveryGrid(t *testing.T) {
	size := puzzle.Size{Rows: 4, Cols: 4}
	cluesOf := func(bits int) puzzle.Puzzle { return puzzle.Of(puzzle.Grid{Size: size, Cells: cellsOf(bits, 16)}) }
	counts := map[string]int{}
	for bits := range 1 << 16 {
		counts[cluesOf(bits).String()]++
	}
	for bits := 0; bits < 1<<16; bits += 7 {
		p := cluesOf(bits)
		if bits%2 == 0 { // keeps the totals, and often leaves no solution
			p.Clues[0], p.Clues[1] = p.Clues[1], p.Clues[0]
		}
		for _, probes := range []bool{false, true} {
			s := search{sheet: newSheet(p, puzzle.NewGrid(size)), ctx: t.Context(), budget: Brief, probes: probes}
			if s.deduce() {
				s.explore()
			}
			if want := min(counts[p.String()], 2); len(s.Solutions) != want || s.GaveUp {
				t.Fatalf("%v, probes %v: %d solutions, want %d", p, probes, len(s.Solutions), want)
			}
		}
	}
}

func noise(side int, seed uint64) puzzle.Puzzle {
	rng, grid := rand.New(rand.NewPCG(seed, 0)), puzzle.NewGrid(puzzle.Size{Rows: side, Cols: side})
	for cell := range grid.Cells {
		grid.Cells[cell] = puzzle.Cell(1 + rng.IntN(2))
	}
	return puzzle.Of(grid)
}

func TestSolutionsMeetTheClues(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := noise(rapid.IntRange(1, 18).Draw(t, "side"), rapid.Uint64().Draw(t, "seed"))
		result, err := Solve(t.Context(), p, puzzle.NewGrid(p.Size), Brief)
		if err != nil || len(result.Solutions) == 0 {
			t.Fatalf("%v: %+v, %v", p, result, err)
		}
		for _, solution := range result.Solutions {
			if got := puzzle.Of(solution); got.String() != p.String() {
				t.Fatalf("got %v, want %v", got, p)
			}
		}
	})
}

func TestSearchGivesUpPastItsBudget(t *testing.T) {
	p := noise(80, 1)
	if result, err := Solve(t.Context(), p, puzzle.NewGrid(p.Size), Brief/100); err != nil || !result.GaveUp {
		t.Errorf("got %+v, %v", result, err)
	}
}

// BenchmarkGivingUp is the longest that a hint or the opening of a file searches.
func BenchmarkGivingUp(b *testing.B) {
	p := noise(80, 1)
	for b.Loop() {
		if result, _ := Solve(b.Context(), p, puzzle.NewGrid(p.Size), Brief); !result.GaveUp {
			b.Fatal("solved")
		}
	}
}
