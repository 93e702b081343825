package player

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/arcade/arcade/games/minesweeper/internal/minetest"
	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// A simulator measures the chance of winning with far less noise than playing
// does. It never dies: it multiplies in each guess's safety, and if the cell is
// a mine goes on with a like layout in which it is not.
type simulator struct {
	player
	seed  uint64
	known map[uint64]float64 // rollouts of one game often meet again
}

// A layout says by spot where the mines are.
type layout []bool

// start deals a game and opens its first cell.
func (m *simulator) start(seed uint64, rows, cols, mines int, opening bool) layout {
	first, free := 0, []int{0}
	if opening {
		first = min(2+cols/30, 3) * (cols + 1)
		free = append(minetest.Neighbours(rows, cols, first), first)
	}
	b := minetest.Scatter(rand.New(rand.NewPCG(seed, 0)), rows, cols, mines, free...)
	m.seed, m.known = seed, map[uint64]float64{}
	m.Load(b.View)
	l := make(layout, m.Spots())
	for i, mine := range b.Layout {
		l[m.At(i/cols, i%cols)] = mine
	}
	m.Decide(m.At(first/cols, first%cols), solver.Safe)
	return l
}

func (m *simulator) number(l layout, s solver.Spot) (n int) {
	for _, step := range m.Steps() {
		n += int(one(l[s+step]))
	}
	return n
}

// advance opens the cell decided last and all that follows from it, and reports
// whether that wins.
func (m *simulator) advance(l layout) bool {
	for opened := len(m.Decided()) - 1; ; {
		m.Propagate()
		if decided := m.Decided(); opened < len(decided) {
			for _, s := range decided[opened:] {
				if m.State(s) == solver.Safe {
					m.Open(s, m.number(l, s))
				}
			}
			opened = len(decided)
		} else if m.MinesLeft() == 0 || m.MinesLeft() == m.Unknown() {
			return true
		} else if found, _ := m.ComparePairs(); !found {
			if m.count(); !m.Settle() {
				return false
			}
		}
	}
}

func (m *simulator) count() {
	if err := m.Count(context.Background()); err != nil {
		panic(err)
	}
}

// rollout estimates the chance of winning from a cell just decided to be safe.
func (m *simulator) rollout(l layout) (chance float64) {
	if m.advance(l) {
		return 1
	}
	var name uint64
	for s, mine := range l {
		name = (name^uint64(m.State(solver.Spot(s)))^8*uint64(one(mine)))*0x9e3779b97f4a7c15 + name>>32
	}
	if known, ok := m.known[name]; ok {
		return known
	}
	defer func() { m.known[name] = chance }()
	if region, ok := m.Endgame(m.layouts); ok {
		if _, wins, ok := m.endgame.run(&m.Position, region, m.search); ok {
			return float64(wins) / float64(len(region.Layouts))
		}
	}
	s, ok := solver.Spot(0), false
	if _, sealed := m.Sealed(m.layouts); sealed {
		s, ok = m.bySearch(context.Background())
	}
	if !ok {
		s = m.byLookingAhead(context.Background())
	}
	safety := m.Suppose(solver.Fact{Spot: s, State: solver.Safe})
	m.Retract()
	l = m.spare(l, s)
	m.Decide(s, solver.Safe)
	return safety * m.rollout(l)
}

// spare turns a random layout into a random one of those that leave s safe,
// changing as little as it can.
func (m *simulator) spare(old layout, s solver.Spot) layout {
	if !old[s] {
		return old
	}
	var frontier, interior []solver.Spot
	for other := range solver.Spot(m.Spots()) {
		if other != s && m.IsInterior(other) {
			interior = append(interior, other)
		} else if other != s && m.State(other) == solver.Unknown {
			frontier = append(frontier, other)
		}
	}
	depth := 0
	suppose := func(s solver.Spot, mine bool) float64 {
		depth++
		return m.Suppose(solver.Fact{Spot: s, State: [...]solver.State{solver.Safe, solver.Mine}[int(one(mine))]})
	}
	retractTo := func(n int) {
		for ; depth > n; depth-- {
			m.Retract()
		}
	}

	// Cell by cell, the old value stays unless it has become less likely.
	before := slices.Repeat([]float64{1}, len(frontier))
	suppose(s, true)
	for i, other := range frontier {
		if m.State(other) == solver.Unknown {
			before[i] = suppose(other, old[other])
		}
	}
	retractTo(0)
	l, rng := slices.Clone(old), rand.New(rand.NewPCG(m.seed, uint64(s)<<32+uint64(m.Unknown())))
	l[s] = false
	missing := 1
	suppose(s, false)
	for i, other := range frontier {
		if m.State(other) == solver.Unknown && suppose(other, old[other]) <= before[i]*rng.Float64() {
			retractTo(depth - 1)
			suppose(other, !old[other])
		}
		l[other] = m.State(other) == solver.Mine
		missing += int(one(old[other]) - one(l[other]))
	}
	retractTo(0)
	for missing != 0 {
		if other := interior[rng.IntN(len(interior))]; l[other] == (missing < 0) {
			missing += int(2*one(l[other]) - 1)
			l[other] = !l[other]
		}
	}
	return l
}
