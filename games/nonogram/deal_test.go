package nonogram

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
	"github.com/arcade/arcade/games/nonogram/internal/solver"
)

func dealt(tb testing.TB, options games.Options, seed uint64) puzzle.Puzzle {
	return playtest.Start(tb, New(), options, seed).Deal().State.(*state).puzzle
}

// checkFair checks that a level's puzzle needs no guess and fits 80x24.
func checkFair(t *testing.T, p puzzle.Puzzle) {
	t.Helper()
	if _, solved := solver.ByLines(p); !solved {
		t.Errorf("%v cannot be solved by lines", p)
	}
	for _, clue := range p.Clues[p.Rows:] {
		if len(clue) > 4 {
			t.Errorf("%v has a column of %d numbers", p, len(clue))
		}
	}
}

func TestPicturesAreFair(t *testing.T) {
	for _, p := range pictures() {
		checkFair(t, puzzle.Of(p.grid()))
	}
}

func TestLevelsDealFairAndVariedPuzzles(t *testing.T) {
	for _, level := range New().Info().Levels {
		seen, named := map[string]bool{}, 0
		for seed := range uint64(300) {
			p := dealt(t, level.Options, seed)
			checkFair(t, p)
			seen[p.String()] = true
			grid, _ := solver.ByLines(p)
			if _, ok := recognize(grid); ok {
				named++
			}
		}
		if len(seen) < 200 || named < 20 || named > 100 {
			t.Errorf("%s: %d different puzzles in 300, %d of them named", level.Name, len(seen), named)
		}
	}
}

func TestAnySizeDealsAPuzzleThatLinesSolve(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		side := rapid.IntRange(1, 60)
		p := dealt(t, sized(side.Draw(rt, "rows"), side.Draw(rt, "cols")), rapid.Uint64().Draw(rt, "seed"))
		_, solved := solver.ByLines(p)
		if filled, _ := p.Totals(); !solved || filled == 0 {
			rt.Fatalf("dealt %v", p)
		}
	})
}

// In noise of this density, about half of all neighbours differ.
func TestShapesAreNotNoise(t *testing.T) {
	for seed := range uint64(200) {
		runs := 0
		for _, clue := range dealt(t, sized(15, 15), seed).Clues {
			runs += len(clue)
		}
		if edges := 2 * runs; edges > 30*16*2/5 {
			t.Errorf("seed %d: %d of %d edges part a filled cell from an empty one", seed, edges, 30*16)
		}
	}
}

func BenchmarkDeal(b *testing.B) { playtest.BenchmarkDeals(b, New()) }

// BenchmarkGenerate sets 15x15 shapes beside those of Simon Tatham's Pattern.
func BenchmarkGenerate(b *testing.B) {
	for b.Loop() {
		start := playtest.CPU()
		for seed := range uint64(200) {
			dealt(b, games.Options{"rows": "15", "cols": "15", "subject": "shape"}, seed)
		}
		b.ReportMetric((playtest.CPU()-start).Seconds()*1000/200, "cpu-ms/puzzle")
		if spent, ok := playtest.Peer(b, "sgt-pattern", "--generate", "200", "15x15"); ok {
			b.ReportMetric(playtest.Millis(spent)/200, "peer-cpu-ms/puzzle")
		}
	}
}
