package player

import (
	"slices"

	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// A coin toss is a pair of layouts that no clue outside them can ever tell
// apart. Half of such layouts are lost whatever the player does.

// forcedChain returns the cells of a coin toss that is certain to be there: a
// chain in which mines and safe cells alternate, one way or the other.
func (p *player) forcedChain() []solver.Spot {
	p.sides = zeroed(p.sides, p.Spots())
	for _, clue := range p.Clues() {
		if p.UnknownAround(clue) != 2 {
			continue
		}
		for s := range p.Around(clue) {
			if p.sides[s] == 0 {
				if chain := p.chainFrom(s); p.balanced(chain) {
					return chain
				}
			}
		}
	}
	return nil
}

// chainFrom follows the clues that have one mine in two cells, and puts the
// cells that it meets on side 1 or -1.
func (p *player) chainFrom(start solver.Spot) []solver.Spot {
	chain := append(make([]solver.Spot, 0, 8), start)
	p.sides[start] = 1
	for i := 0; i < len(chain); i++ {
		for _, step := range p.Steps() {
			if clue := chain[i] + step; p.State(clue) == solver.Clue && p.UnknownAround(clue) == 2 {
				for s := range p.Around(clue) {
					if p.sides[s] == 0 {
						p.sides[s], chain = -p.sides[chain[i]], append(chain, s)
					}
				}
			}
		}
	}
	return chain
}

// balanced reports whether the count of mines, and every cell that shows or may
// show a number, sees as much of one side of a chain as of the other.
func (p *player) balanced(chain []solver.Spot) bool {
	var total int8
	for _, s := range chain {
		total += p.sides[s]
		for _, step := range p.Steps() {
			witness := s + step
			if state := p.State(witness); state == solver.Mine || state == solver.Border || slices.Contains(chain, witness) {
				continue
			}
			var seen int8
			for other := range p.Around(witness) {
				if slices.Contains(chain, other) {
					seen += p.sides[other]
				}
			}
			if seen != 0 {
				return false
			}
		}
	}
	return total == 0
}

// mostMissing is how many mines a coin toss may lack and still be worth counting.
const mostMissing = 2

// weighCoinTosses finds the coin tosses that may be there, in pairs of cells
// and in blocks of 2x2. For each cell it adds up, in p.relief, the share of
// layouts in which the cell is a mine but which would be lost to a toss anyway.
// It returns the cells whose whole risk is of that kind, and so costs nothing.
func (p *player) weighCoinTosses() (free []solver.Spot) {
	p.relief = zeroed(p.relief, p.Spots())
	down := p.Steps()[6]
	unknown := func(s solver.Spot) bool { return p.State(s) == solver.Unknown }
	for _, s := range p.unknown {
		for _, next := range [...]solver.Spot{s + 1, s + down} {
			if !unknown(next) || p.UnknownAround(s) == 8 {
				continue
			}
			if flanks, _ := p.Flanks(s, next); p.mayBeBlind(flanks[:]) {
				free = p.weighCoinToss(free, flanks[:], s, next)
			}
		}
		if unknown(s+1) && unknown(s+down) && unknown(s+down+1) {
			if corners := [...]solver.Spot{s - down - 1, s - down + 2, s + 2*down - 1, s + 2*down + 2}; p.mayBeBlind(corners[:]) {
				free = p.weighCoinToss(free, corners[:], s, s+1, s+down+1, s+down)
			}
		}
	}
	return free
}

// mayBeBlind reports whether the witnesses could well all be mines or border.
func (p *player) mayBeBlind(witnesses []solver.Spot) bool {
	lacks := [8]int8{solver.Unknown: 1, solver.Clue: mostMissing + 1}
	var missing int8
	for _, s := range witnesses {
		missing += lacks[p.State(s)&7]
	}
	return missing <= mostMissing && p.Work() < lookBudget/2
}

// weighCoinToss counts the layouts in which the witnesses are all mines, and so
// is every other one of the cells.
func (p *player) weighCoinToss(free, witnesses []solver.Spot, cells ...solver.Spot) []solver.Spot {
	facts := make([]solver.Fact, 0, 4+mostMissing)
	for i, s := range cells {
		facts = append(facts, solver.Fact{Spot: s, State: [...]solver.State{solver.Mine, solver.Safe}[i%2]})
	}
	for _, s := range witnesses {
		if p.State(s) == solver.Unknown {
			facts = append(facts, solver.Fact{Spot: s, State: solver.Mine})
		}
	}
	share, exact := p.shareOf(facts)
	for i, fact := range facts {
		p.relief[fact.Spot] += share
		if exact && i < len(cells) && share > (1-p.safety(fact.Spot))*(1-1e-9) {
			free = append(free, fact.Spot)
		}
	}
	return free
}

// shareOf returns the share of layouts that agree with some facts. Where that is
// too small to matter much, it saves a count by taking them to be independent.
func (p *player) shareOf(facts []solver.Fact) (share float64, exact bool) {
	share, frontier := 1.0, 0
	for _, fact := range facts {
		mine, safe := p.Chances(fact.Spot)
		if fact.State == solver.Mine {
			safe = mine
		}
		if share *= safe; !p.IsInterior(fact.Spot) {
			frontier++
		}
	}
	if share < 0.002 || share < 0.02 && frontier < 2 {
		return share, false
	}
	defer p.Retract()
	return p.Suppose(facts...), true
}
