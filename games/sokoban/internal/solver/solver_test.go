package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games/sokoban/internal/board"
)

// plainFewest is the solver's plain twin: it tries every step, with no pruning.
// It returns the fewest pushes that solve the position, or -1.
func plainFewest(start *board.Position) int {
	seen := map[string]bool{}
	for pushes, layer := 0, []*board.Position{start}; len(layer) > 0; pushes++ {
		var pushed []*board.Position
		for ; len(layer) > 0; layer = layer[1:] {
			p := layer[0]
			if p.Solved() {
				return pushes
			}
			key := p.String()
			if seen[key] {
				continue
			}
			seen[key] = true
			for _, d := range board.Directions {
				next := p.Clone()
				if push, err := next.Step(d); push {
					pushed = append(pushed, next)
				} else if err == nil {
					layer = append(layer, next)
				}
			}
		}
		layer = pushed
	}
	return -1
}

// scatter makes a small level by pulling boxes off their goals, and then makes
// a few careless steps, so that some are solvable and some are not.
func scatter(rng *rand.Rand) *board.Position {
	const rows, cols = 6, 7
	cells := []byte(strings.Repeat("#", rows*cols))
	var floor []int
	for at := cols; at < (rows-1)*cols; at++ {
		if at%cols > 0 && at%cols < cols-1 && (len(floor) < 5 || rng.IntN(8) > 0) {
			cells[at], floor = ' ', append(floor, at)
		}
	}
	rng.Shuffle(len(floor), func(i, j int) { floor[i], floor[j] = floor[j], floor[i] })
	for i, char := range []byte("@****"[:3+rng.IntN(3)]) {
		cells[floor[i]] = char
	}
	var lines []string
	for row := range rows {
		lines = append(lines, string(cells[row*cols:][:cols]))
	}
	p, _ := board.Parse(lines)
	for range 200 {
		d := board.Directions[rng.IntN(4)]
		if behind := p.Player - p.Offset(d); !p.Wall[behind] && !p.Box[behind] {
			p.Rewind(string(d.Letter(p.Box[p.Player+p.Offset(d)] && rng.IntN(3) > 0)))
		}
	}
	for range rng.IntN(12) {
		_, _ = p.Step(board.Directions[rng.IntN(4)])
	}
	return p
}

func TestAgreesWithPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range 3 {
			p := scatter(rng)
			want := plainFewest(p)
			result, err := Solve(context.Background(), p, Glance)
			if err != nil || want < 0 && result.Outcome != Unsolvable ||
				want >= 0 && (result.Outcome != Shortest || board.Pushes(result.Steps) != want) {
				t.Fatalf("got %+v, %v; want %d pushes for\n%s", result, err, want, p)
			}
			s := newSearch(context.Background(), p)
			if s.budget = Full; p.Solved() || s.hopeless() {
				continue
			}
			outcome := s.guided()
			if outcome == Solved {
				if _, ok := spell(p.Clone(), s.pushes()); !ok {
					t.Fatalf("the guided search's pushes do not solve\n%s", p)
				}
			} else if outcome != Unsolvable || want >= 0 {
				t.Fatalf("the guided search ends with %d; want %d pushes for\n%s", outcome, want, p)
			}
		}
	})
}

// hall returns an open level with a row of boxes, each some way above its goal.
func hall(boxes int) *board.Position {
	row := func(cell string) string { return "# " + strings.Repeat(cell+" ", boxes) + "#" }
	wall := strings.Repeat("#", 2*boxes+3)
	p, _ := board.Parse([]string{wall, "#@" + row(" ")[2:], row("$"), row(" "), row(" "), row("."), row(" "), wall})
	return p
}

func TestBudgetsAndCancel(t *testing.T) {
	p := hall(35) // wider than a word of the bit sets
	if result, err := Solve(t.Context(), p, Glance); result.Outcome != GaveUp || err != nil {
		t.Errorf("a glance gives %+v, %v", result, err)
	}
	result, err := Solve(t.Context(), p, Full)
	if result.Outcome != Solved || err != nil {
		t.Fatalf("the full search gives %+v, %v", result, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Solve(ctx, p, Full); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gives %v", err)
	}
	if _, err := p.Follow(result.Steps); err != nil || !p.Solved() {
		t.Errorf("%s does not solve the level: %v", result.Steps, err)
	}
}

func TestASearchEndsWhenItsMemoryIsSpent(t *testing.T) {
	s := newSearch(t.Context(), hall(12))
	s.budget, s.reserved = Full, mostBytes-1<<20
	if outcome := s.breadthFirst(); outcome != GaveUp || s.work > s.budget/10 || s.bytes() > 2<<20 {
		t.Errorf("outcome %d after %d of work, with %d bytes", outcome, s.work, s.bytes())
	}
}

func TestFloodAgreesWithWalking(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cols := rapid.SampledFrom([]int{5, 13, 63, 64, 65, 128, 150}).Draw(t, "cols")
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		rows := []string{strings.Repeat("#", cols), "#@" + strings.Repeat("*", cols-3) + "#"}
		for range 6 {
			row := []byte(rows[0])
			for col := 1; col < cols-1; col++ {
				row[col] = "    #*"[rng.IntN(6)]
			}
			rows = append(rows, string(row))
		}
		p, _ := board.Parse(append(rows, rows[0]))
		s := newSearch(context.Background(), p)
		s.lay(s.ends[forward], true)
		areas := s.floor.areas(nil)
		p.Player = areas[rng.IntN(len(areas))]
		for range 40 {
			if next := p.Player + s.offsets[rng.IntN(4)]; s.floor.open.has(next) {
				p.Player = next
			}
		}
		s.floor.flood(s.floor.reach, p.Player)
		for at := range p.Box {
			if _, want := p.PathTo(at); s.floor.reach.has(at) != want {
				t.Fatalf("cell %d: want %v in\n%s", at, want, p)
			}
		}
	})
}

func TestMatchingIsCheapest(t *testing.T) {
	const count, cells = 4, 9
	var cheapest func(mr *matcher, boxes []uint16, taken int) int
	cheapest = func(mr *matcher, boxes []uint16, taken int) int {
		if len(boxes) == 0 {
			return 0
		}
		best := 1 << 30
		for target := range count {
			if taken>>target&1 == 0 {
				best = min(best, int(mr.distance[int(boxes[0])*count+target])+cheapest(mr, boxes[1:], taken|1<<target))
			}
		}
		return best
	}
	rapid.Check(t, func(t *rapid.T) {
		mr, m := newMatcher(count, cells), newMatching(count)
		for i := range mr.distance {
			mr.distance[i] = rapid.SampledFrom([]uint16{0, 1, 2, 5, 9, 30, unreachable}).Draw(t, "distance")
		}
		boxes := []uint16{0, 1, 2, 3}
		mr.match(m, boxes)
		for range 5 {
			if got, want := mr.cost(m, boxes), cheapest(mr, boxes, 0); got != want {
				t.Fatalf("cost %d, want %d", got, want)
			}
			box := rapid.IntRange(0, count-1).Draw(t, "box")
			boxes[box] = rapid.Uint16Range(0, cells-1).Draw(t, "cell")
			mr.rematch(m, boxes, box)
		}
	})
}
