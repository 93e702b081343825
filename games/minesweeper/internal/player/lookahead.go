package player

import (
	"cmp"
	"context"
	"slices"

	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

const lookBudget = 10_000_000

var (
	wSecond   = 0.2
	wProgress = 0.001
	wRelief   = 0.9
	wCut      = 0.9
)

type candidate struct {
	spot          solver.Spot
	safety, bonus float64
}

func (p *player) byLookingAhead(ctx context.Context) solver.Spot {
	best, top := p.safest(), 0.0
	p.listCandidates()
	for _, c := range p.candidates {
		if c.safety*c.bonus*(1+wProgress) <= top || p.Work() > lookBudget || ctx.Err() != nil {
			break
		}
		if score := p.score(c, top/c.bonus) * c.bonus; score > top*(1+1e-9) {
			best, top = c.spot, score
		}
	}
	return best
}

func (p *player) listCandidates() {
	p.candidates = p.candidates[:0]
	if chain := p.forcedChain(); chain != nil {
		for _, s := range chain {
			p.candidates = append(p.candidates, candidate{s, 0.5, 1})
		}
		return
	}
	p.weighCoinTosses()
	plain := false
	for s := range solver.Spot(p.Spots()) {
		if p.State(s) != solver.Unknown {
			continue
		}
		mine, safe := p.Chances(s)
		if p.IsInterior(s) && p.UnknownAround(s) > 3 && !p.besideFrontier(s) {
			if plain || p.UnknownAround(s) == 8 {
				continue
			}
			plain = true
		}
		if p.Dead(s) {
			continue
		}
		p.candidates = append(p.candidates, candidate{s, safe, 1 + wRelief*min(p.relief[s], mine, safe)/safe})
	}
	slices.SortStableFunc(p.candidates, func(a, b candidate) int { return cmp.Compare(b.safety*b.bonus, a.safety*a.bonus) })
}

func (p *player) besideFrontier(s solver.Spot) bool {
	for other := range p.Around(s) {
		if !p.IsInterior(other) {
			return true
		}
	}
	return false
}

func (p *player) score(c candidate, floor float64) (score float64) {
	left, least, known := c.safety, p.MinesAround(c.spot), len(p.Decided())
	for number := least; left > 1e-9 && number <= least+p.UnknownAround(c.spot); number++ {
		if score+left*(1+wProgress) <= floor {
			return 0
		}
		if share := p.Suppose(solver.Fact{Spot: c.spot, State: solver.Clue, Number: number}); share > 0 {
			p.Weigh()
			score += share * p.outlook(known)
			left -= share
		}
		p.Retract()
	}
	return score
}

func (p *player) outlook(known int) float64 {
	var best, second float64
	offer := func(safety float64) { best, second = max(best, safety), max(second, min(best, safety)) }
	for _, s := range p.Decided()[known:] {
		if second < 1 && p.State(s) == solver.Safe && !p.Dead(s) {
			offer(1)
		}
	}
	if cells, safety := p.Interior(); cells > 0 {
		offer(safety)
		offer(safety)
	}
	for b := range p.Boxes {
		for _, s := range b.Cells() {
			if b.Safety() > second && !p.Dead(s) {
				offer(b.Safety())
			}
		}
	}
	if best == 0 {
		return 1
	}
	value := best + wSecond*(second-best)
	if best == 1 {
		value += wProgress
	}
	return value
}
