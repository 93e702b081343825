package player

import (
	"context"

	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// lookBudget bounds the counting for one guess, as solver.DefaultBudget does.
const lookBudget = 10_000_000

func (p *player) spent() bool { return p.Work() > lookBudget }

// dead takes every cell for live once the budget is spent.
func (p *player) dead(s solver.Spot) bool { return !p.spent() && p.Dead(s) }

// A choice is a candidate with all its features, scored by them.
type choice struct {
	candidate
	features
}

// byLookingAhead picks the guess with the best estimated chance of winning.
func (p *player) byLookingAhead(ctx context.Context) solver.Spot {
	p.listCandidates()
	switch len(p.candidates) {
	case 0:
		return p.safest()
	case 1:
		return p.candidates[0].spot
	}
	best := p.candidates[0]
	best.score = 0
	for _, c := range p.choices(ctx, p.shortlist) {
		if c.score > best.score {
			best = c.candidate
		}
	}
	return best.spot
}

// choices looks ahead from the first n candidates that are not dominated.
func (p *player) choices(ctx context.Context, n int) []choice {
	// Looking ahead overwrites the chances, so all that needs them comes first.
	choices := p.chosen[:0]
	for _, c := range p.candidates[:min(2*n, len(p.candidates))] {
		choices = append(choices, choice{candidate: c})
		p.describeCell(&choices[len(choices)-1].features, c.spot)
	}
	doubt := p.doubt()
	p.chosen = choices

	kept := choices[:0]
	for i := range choices {
		if len(kept) == n || p.spent() || ctx.Err() != nil {
			break
		}
		c := &choices[i]
		if p.dominated(c.candidate) {
			continue
		}
		if p.lookAhead(c, doubt); !p.spent() {
			c.score = c.safety * c.worth(fullWeights[:])
			kept = append(kept, *c)
		}
	}
	return kept
}

// dominated reports whether a cell being safe makes some safer live cell safe
// too. Opening that one first then costs nothing, and may show a better way.
func (p *player) dominated(c candidate) bool {
	if p.IsInterior(c.spot) {
		return false
	}
	defer p.Retract()
	if p.Suppose(solver.Fact{Spot: c.spot, State: solver.Safe}) == 0 {
		return false
	}
	p.Weigh()
	for _, other := range p.candidates {
		if other.safety > c.safety+1e-9 && p.Certain(other.spot) == solver.Safe {
			return true
		}
	}
	return false
}

// lookAhead adds to a choice what follows from it, given the doubt before.
func (p *player) lookAhead(c *choice, doubt float32) {
	known, pocket := len(p.Decided()), p.pockets[p.pocket[c.spot]]
	for chance := range p.numbers(c.spot, c.safety, 1) {
		o := p.outlookSince(known)
		c.features[nextDeadSafe] += chance * float32(min(o.dead, 4)) / 4
		c.features[nextMines] += chance * float32(min(o.mines, 8)) / 4
		c.features[nextSolved] += chance * min(float32(1+o.mines+o.dead+o.live)/float32(pocket.cells), 1)
		c.features[nextDoubt] += chance * (p.doubt() - doubt)
		p.follow(&c.features, afterGuess, o, chance, known)
	}
}

// Lines of play are followed while they are this likely, and have fewer than
// plenty of safe cells in hand.
const (
	leastChance = 0.003
	thirdChance = 0.06 // for a third move
	plenty      = 4
)

// follow records an outlook that has a given chance, and plays on from it. A
// line that ends early counts as standing still in the later stages.
func (p *player) follow(f *features, stage int, o outlook, chance float32, known int) {
	o.addTo(f, stage, chance)
	var next int
	switch {
	case stage == afterGuess && o.live > 0:
		next = afterSafeCell
	case stage == afterGuess:
		next = afterSecondGuess
	case stage == afterSafeCell && o.live > 0:
		next = afterThirdMove
	case stage == afterSecondGuess && o.live > 0 || stage == afterSafeCell:
		next = afterThirdGuess
	default:
		return
	}
	if o.move == 0 || o.live >= plenty || stage != afterGuess && chance < thirdChance {
		p.follow(f, next, o, chance, known)
		return
	}
	for chance := range p.numbers(o.move, p.safety(o.move), chance) {
		p.follow(f, next, p.outlookSince(known), chance, known)
	}
}

// numbers supposes in turn that a cell shows each number that it can, and
// yields the chance of getting there, given that of getting this far.
func (p *player) numbers(s solver.Spot, safety float64, chance float32) func(yield func(float32) bool) {
	return func(yield func(float32) bool) {
		least := p.MinesAround(s)
		most := least + p.UnknownAround(s)
		for number, left := least, chance; number <= most && left > leastChance && !p.spent(); number++ {
			share := chance * float32(p.Suppose(solver.Fact{Spot: s, State: solver.Clue, Number: number})/safety)
			if left -= share; share > 0 {
				if p.Weigh(); !yield(share) {
					left = 0
				}
			}
			p.Retract()
		}
	}
}

func (p *player) doubt() (sum float32) {
	for b := range p.Boxes {
		sum += float32(len(b.Cells())) * float32(b.Safety()*(1-b.Safety()))
	}
	return sum
}
