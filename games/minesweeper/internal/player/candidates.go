package player

import (
	"cmp"
	"slices"

	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// A candidate is a cell that may be worth guessing.
type candidate struct {
	spot          solver.Spot
	safety, score float64
}

// leastSafety is how safe a candidate must be, as a share of the safest.
const leastSafety = 0.72

// listCandidates fills p.candidates, the most promising first. There are none
// if every cell is dead.
func (p *player) listCandidates() {
	p.unknown = p.unknown[:0]
	for s := range solver.Spot(p.Spots()) {
		if p.State(s) == solver.Unknown {
			p.unknown = append(p.unknown, s)
		}
	}
	// A risk that cannot be avoided comes first, since its number may help.
	spots := p.weighCoinTosses()
	if spots == nil {
		spots = p.forcedChain()
	}
	forced := spots != nil
	if !forced {
		spots = p.unknown
	}
	p.candidates, p.corners = p.candidates[:0], p.corners[:0]
	var seen [9]bool
	var safest float64
	for _, s := range spots {
		// Cells far from any clue differ only in their number of neighbours.
		if around := p.UnknownAround(s); around > 4 && p.isRemote(s) {
			if seen[around] {
				continue
			}
			seen[around] = true
		}
		if !forced && p.dead(s) {
			continue
		}
		p.candidates, safest = append(p.candidates, candidate{spot: s, safety: p.safety(s)}), max(safest, p.safety(s))
		if p.IsInterior(s) && p.UnknownAround(s) <= 3 {
			p.corners = append(p.corners, s)
		}
	}

	p.findPockets()
	var f features
	p.candidates = slices.DeleteFunc(p.candidates, func(c candidate) bool { return c.safety+p.relief[c.spot] < leastSafety*safest })
	for i := range p.candidates {
		c := &p.candidates[i]
		p.describeCell(&f, c.spot)
		c.score = c.safety * f.worth(quickWeights[:])
	}
	slices.SortFunc(p.candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.spot, b.spot))
	})
}

// isRemote reports whether a cell and its unknown neighbours are all interior.
func (p *player) isRemote(s solver.Spot) bool {
	for other := range p.Around(s) {
		if !p.IsInterior(other) {
			return false
		}
	}
	return p.IsInterior(s)
}
