package minesweeper

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"pgregory.net/rapid"
)

func drawSize(t *rapid.T, longest int) size {
	rows, cols := rapid.IntRange(1, longest).Draw(t, "rows"), rapid.IntRange(1, longest).Draw(t, "cols")
	return size{rows, cols, rapid.IntRange(0, rows*cols-1).Draw(t, "mines")}
}

func TestFirstClickIsSafeEverywhere(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, rule := range []string{firstOpening, firstSafe} {
		for _, mines := range []int{0, 5, 20 - 9, 20 - 8, 20 - 4, 20 - 3, 20 - 1} {
			s := size{4, 5, mines}
			for i := range s.cells() {
				r := startRound(t, s.options(), games.Options{"first-click": rule})
				playAll(t, r, "open "+s.cell(i).String())
				dealTo(t, r, rng)
				room := s.cells() - len(slices.Collect(s.block(i)))
				if r.view[i] == hidden || rule == firstOpening && mines <= room && r.view[i] != 0 {
					t.Errorf("%s, %d mines, cell %v: %s", rule, mines, s.cell(i), lineView(r))
				}
			}
		}
	}
}

// TestLayoutsAreUniform counts whole layouts, which shows any dependence
// between cells as well as any bias toward one.
func TestLayoutsAreUniform(t *testing.T) {
	for _, test := range []struct {
		rule           string
		mines, layouts int
	}{
		{firstAny, 2, 66}, {firstAny, 10, 66}, {firstSafe, 3, 165}, {firstSafe, 9, 55},
		{firstOpening, 3, 56}, {firstOpening, 6, 28}, {firstOpening, 9, 55},
	} {
		const each = 400
		rng, seen := rand.New(rand.NewPCG(2, 2)), map[string]float64{}
		r := startRound(t, size{3, 4, test.mines}.options(), games.Options{"first-click": test.rule})
		playAll(t, r, "open 1 1")
		for range each * test.layouts {
			deal, _ := r.Deal(t.Context(), rng)
			seen[deal]++
		}
		chiSquared, freedom := 0.0, float64(test.layouts-1)
		for _, count := range seen {
			chiSquared += (count - each) * (count - each) / each
		}
		if len(seen) != test.layouts || chiSquared > freedom+4*math.Sqrt(2*freedom) {
			t.Errorf("%+v: %d layouts, chi-squared %.0f", test, len(seen), chiSquared)
		}
	}
}

func TestDealSpellsItsLayout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSize(t, 60)
		layout := s.scatter(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), nil)
		// parseDeal also checks the number of mines.
		if got, _, err := s.parseDeal(dealMove(layout, nil)); err != nil || !slices.Equal(got, layout) {
			t.Fatalf("%s: %v", dealMove(layout, nil), err)
		}
	})
}

func TestStoredDealKeepsItsMeaning(t *testing.T) {
	r := startRound(t, size{2, 20, 3}.options())
	playAll(t, r, "open 1 10", "deal ab1k")
	if got, want := strings.Join(r.layoutRows(), " "), "*.*................. ...................*"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBadDealChangesNothing(t *testing.T) {
	r := startRound(t, size{3, 3, 2}.options())
	if r.Play("deal bb") == nil {
		t.Error("a deal was taken before the first click")
	}
	playAll(t, r, "open 1 1")
	for _, move := range []string{
		"open 2 2", "deal", "deal ", "deal -", "deal b", "deal bbb", "deal bh", "deal bb1", "deal bB", "deal ab", "deal bb 1 1",
		"deal b" + strings.Repeat("9", 40) + "a",
	} {
		if r.Play(move) == nil || r.phase != games.Dealing || r.layout != nil {
			t.Fatalf("%q was taken", move)
		}
	}
}

func TestMadeOpeningNeedsNoClick(t *testing.T) {
	r := startRound(t, intermediate.options(), games.Options{"first-click": firstMade})
	dealTo(t, r, rand.New(rand.NewPCG(3, 3)))
	if r.phase != games.Playing || r.view[r.index(r.middle())] != 0 {
		t.Errorf("phase %d: %s", r.phase, lineView(r))
	}
}

func TestTooManyMinesAreRefused(t *testing.T) {
	options, _ := New().Info().Resolve(size{3, 3, 9}.options())
	if _, err := New().Start(options); err == nil || !strings.Contains(err.Error(), "at most 8") {
		t.Errorf("Start: %v", err)
	}
	if _, err := (game{}).Generate(t.Context(), options, nil, 1); err == nil {
		t.Error("Generate took them")
	}
}
