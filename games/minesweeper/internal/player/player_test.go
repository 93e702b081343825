package player

import (
	"context"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games/minesweeper/internal/minetest"
	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// plainWins returns how many of the layouts the best play wins after opening a
// cell, by trying every order of the cells that are left.
func plainWins(v solver.View, layouts [][]bool, cell int, left []int) (wins int) {
	left = slices.DeleteFunc(slices.Clone(left), func(i int) bool { return i == cell })
	var groups [9][][]bool
	for _, layout := range layouts {
		if !layout[cell] {
			number := minetest.Board{View: v, Layout: layout}.Number(cell)
			groups[number] = append(groups[number], layout)
		}
	}
	for _, group := range groups {
		best := min(len(group), 1)
		for i := 0; i < len(left) && best < len(group); i++ {
			best = max(best, plainWins(v, group, left[i], left))
		}
		wins += best
	}
	return wins
}

func TestSmallPositionsArePlayedPerfectly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := minetest.Small(t, 8)
		plan, err := Next(context.Background(), b.View)
		if err != nil || b.Cleared() != (len(plan.Open) == 0) {
			t.Fatalf("got %+v, %v", plan, err)
		}
		layouts := minetest.Layouts(b.View)
		var covered []int
		for i, shown := range b.Cells {
			if shown == solver.Covered {
				covered = append(covered, i)
			}
		}
		for _, i := range plan.Mines {
			if minetest.Share(layouts, i) != 1 {
				t.Fatalf("cell %d need not be a mine", i)
			}
		}
		for _, chosen := range plan.Open {
			wins := plainWins(b.View, layouts, chosen, covered)
			for _, other := range covered {
				if better := plainWins(b.View, layouts, other, covered); better > wins {
					t.Fatalf("cell %d wins %d layouts, but cell %d wins %d", chosen, wins, other, better)
				}
			}
		}
	})
}

// The search is too slow for most positions, but shows on small ones that the
// rules which overrule the weights give nothing away.
func TestForcedGuessesIncludeABestOne(t *testing.T) {
	m, forced := &simulator{}, 0
	for seed := range uint64(1500) {
		if m.advance(m.start(seed, 8, 8, 13, true)) {
			continue
		}
		region, ok := m.Endgame(fewLayouts)
		if !ok {
			continue
		}
		_, most, _ := m.endgame.run(&m.Position, region, math.MaxInt)
		m.listCandidates()
		for _, spots := range [][]solver.Spot{m.weighCoinTosses(), m.forcedChain()} {
			wins := 0
			for _, s := range spots {
				wins = max(wins, m.endgame.afterOpening(region.Layouts, slices.Index(region.Cells, s), 1<<len(region.Cells)-1, 0))
			}
			if forced += min(len(spots), 1); len(spots) > 0 && wins != most {
				t.Errorf("seed %d: the forced guesses win at most %d layouts, and the best wins %d", seed, wins, most)
			}
		}
	}
	if forced < 100 {
		t.Errorf("only %d forced guesses came up", forced)
	}
}

// Always opening the safest cell wins about 36%. The estimate here is good to
// about a point, so this catches broken features or weights, not small losses.
func TestExpertWinRate(t *testing.T) {
	const games = 1500
	m, won := &simulator{player: player{effort: rolloutEffort}}, 0.0
	for seed := range uint64(games) {
		won += 100 * m.rollout(m.start(seed, 16, 30, 99, false)) / games
	}
	if won < 39.5 || won > 43.5 {
		t.Errorf("won %.1f%%, want about 41%%", won)
	}
}

func TestHugeBoardsGetAGuessWithinTheBudget(t *testing.T) {
	for _, side := range []int{60, 300} {
		m := &simulator{player: player{effort: fullEffort}}
		if m.advance(m.start(1, side, side, side*side/4, true)) {
			t.Fatal("the board needs no guess")
		}
		if s := m.guess(t.Context()); m.State(s) != solver.Unknown || m.Work() > 2*solver.DefaultBudget {
			t.Errorf("side %d: guessed a spot in state %d after %d steps", side, m.State(s), m.Work())
		}
	}
}
