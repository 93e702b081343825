package generator

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games/sokoban/internal/board"
	"github.com/arcade/arcade/games/sokoban/internal/solver"
)

// The solver shares no search code with the generator, so each checks the other.
func TestLevelsFitTheirGrade(t *testing.T) {
	for grade, seeds := range map[Grade]uint64{Easy: 300, Medium: 60, Hard: 20} {
		seen := map[string]bool{}
		for seed := range seeds {
			level, pushes, err := Generate(t.Context(), grade, rand.New(rand.NewPCG(seed, 0)))
			if err != nil {
				t.Fatal(err)
			}
			result, _ := solver.Solve(t.Context(), level, solver.Glance)
			if result.Outcome != solver.Shortest || board.Pushes(result.Steps) != pushes {
				t.Fatalf("claims %d pushes, but the solver gives %+v for\n%s", pushes, result, level)
			}
			if detour := pushes - alone(level, level.Boxes(), map[int]bool{}); pushes < grade.MinPushes || pushes > grade.MaxPushes || detour < grade.MinDetour {
				t.Errorf("%d pushes with a detour of %d do not fit %+v:\n%s", pushes, detour, grade, level)
			}
			if 2*level.Astray() <= len(level.Boxes()) || level.Rows > 10 || seen[level.String()] {
				t.Errorf("half solved, too tall for large sprites at 80x24, or a repeat:\n%s", level)
			}
			seen[level.String()] = true
		}
	}
}

// alone is the plain twin of distances.direct.
func alone(p *board.Position, boxes []int, taken map[int]bool) int {
	if len(boxes) == 0 {
		return 0
	}
	best := 1000
	pushes := map[int]int{boxes[0]: 0}
	for queue := []int{boxes[0]}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if p.Goal[at] && !taken[at] {
			taken[at] = true
			best = min(best, pushes[at]+alone(p, boxes[1:], taken))
			taken[at] = false
		}
		for _, d := range board.Directions {
			next := at + p.Offset(d)
			if _, known := pushes[next]; !known && p.Inside[next] && p.Inside[at-p.Offset(d)] {
				pushes[next], queue = pushes[at]+1, append(queue, next)
			}
		}
	}
	return best
}

func TestFloodAgreesWithPlainGrowth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		open := cells(rng.Uint64()|rng.Uint64()|1) & rectangle(maxRows, maxCols)
		from := open.pick(rng)
		want := from
		for range 64 {
			want |= want.beside() & open
		}
		if got := from.flood(open); got != want {
			t.Fatalf("got %b, want %b", got, want)
		}
	})
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Generate(ctx, Hard, rand.New(rand.NewPCG(1, 0))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
