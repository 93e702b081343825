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
	p.sides = append(p.sides[:0], make([]int8, p.Spots())...)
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

// balanced reports whether the count of mines, and every cell that may yet show
// a number, sees as much of one side of a chain as of the other.
func (p *player) balanced(chain []solver.Spot) bool {
	var total int8
	for _, s := range chain {
		total += p.sides[s]
		for witness := range p.Around(s) {
			if slices.Contains(chain, witness) {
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
var mostMissing = 2

// weighCoinTosses finds the coin tosses that may be there, in pairs of cells
// and in blocks of 2x2. For each cell it adds up, in p.relief, the share of
// layouts in which the cell is a mine but which would be lost to one of them.
// That much of the cell's risk costs nothing.
func (p *player) weighCoinTosses() {
	p.relief = append(p.relief[:0], make([]float64, p.Spots())...)
	down := p.Steps()[6]
	unknown := func(s solver.Spot) bool { return p.State(s) == solver.Unknown }
	for s := range solver.Spot(p.Spots()) {
		if !unknown(s) {
			continue
		}
		for _, next := range [...]solver.Spot{s + 1, s + down} {
			if unknown(next) {
				flanks, _ := p.Flanks(s, next)
				p.weighCoinToss(flanks[:], []solver.Spot{s}, []solver.Spot{next})
			}
		}
		if unknown(s+1) && unknown(s+down) && unknown(s+down+1) {
			corners := [...]solver.Spot{s - down - 1, s - down + 2, s + 2*down - 1, s + 2*down + 2}
			p.weighCoinToss(corners[:], []solver.Spot{s, s + down + 1}, []solver.Spot{s + 1, s + down})
		}
	}
}

// weighCoinToss counts the layouts in which all the witnesses are mines, and so
// is one of the two sides.
func (p *player) weighCoinToss(witnesses, heads, tails []solver.Spot) {
	var room [10]solver.Fact
	facts := room[:0]
	for _, s := range witnesses {
		switch p.State(s) {
		case solver.Clue:
			return
		case solver.Unknown:
			facts = append(facts, solver.Fact{Spot: s, State: solver.Mine})
		}
	}
	if len(facts) > mostMissing || p.Work() > lookBudget/2 {
		return
	}
	for i := range heads {
		facts = append(facts, solver.Fact{Spot: heads[i], State: solver.Mine}, solver.Fact{Spot: tails[i], State: solver.Safe})
	}
	share := p.Suppose(facts...)
	p.Retract()
	for _, fact := range facts {
		p.relief[fact.Spot] += share
	}
}
