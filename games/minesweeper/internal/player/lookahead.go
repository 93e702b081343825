package player

import (
	"context"
	"math"

	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// lookBudget bounds the counting for one guess, as solver.DefaultBudget does.
const lookBudget = 10_000_000

// A choice is a candidate with all its features, scored by them.
type choice struct {
	candidate
	features
}

// byLookingAhead picks the guess with the best estimated chance of winning.
func (p *player) byLookingAhead(ctx context.Context) solver.Spot {
	board := p.listCandidates()
	switch len(p.candidates) {
	case 0:
		return p.safest()
	case 1:
		return p.candidates[0].spot
	}
	best := p.candidates[0]
	best.score = 0
	for _, c := range p.choices(ctx, board, p.candidates, p.shortlist) {
		if c.score > best.score {
			best = c.candidate
		}
	}
	return best.spot
}

// choices looks ahead from the first n candidates that are not dominated.
func (p *player) choices(ctx context.Context, board features, candidates []candidate, n int) []choice {
	// Looking ahead overwrites the chances, so all that needs them comes first.
	choices := p.chosen[:0]
	for _, c := range candidates[:min(2*n, len(candidates))] {
		choices = append(choices, choice{c, board})
		p.describeCell(&choices[len(choices)-1].features, c.spot)
	}
	doubt, evens := p.frontierDoubt()
	p.chosen = choices

	kept := choices[:0]
	for i := range choices {
		if len(kept) == n || p.Work() > lookBudget || ctx.Err() != nil {
			break
		}
		if c := &choices[i]; !p.dominated(c.candidate) {
			p.lookAhead(c)
			c.features[nextDoubt] -= doubt
			c.features[nextEvens] -= evens
			c.score = c.safety * fullNetwork.value(&c.features)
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

// lookAhead averages what follows over the numbers that a cell may show.
func (p *player) lookAhead(c *choice) {
	least, known := p.MinesAround(c.spot), len(p.Decided())
	for number, left := least, 1.0; left > 1e-3 && number <= least+p.UnknownAround(c.spot); number++ {
		if share := p.Suppose(solver.Fact{Spot: c.spot, State: solver.Clue, Number: number}) / c.safety; share > 0 {
			p.Weigh()
			next := p.describeOutcome(c.spot, p.Decided()[known:])
			next[nextEntropy] = float32(-math.Log(share)) / 2
			for i := quickFeatures; i < allFeatures; i++ {
				c.features[i] += float32(share) * next[i]
			}
			left -= share
		}
		p.Retract()
	}
}

func (p *player) frontierDoubt() (doubt, evens float32) {
	for b := range p.Boxes {
		cells, safety := float32(len(b.Cells())), float32(b.Safety())
		doubt += cells * safety * (1 - safety)
		evens += cells * one(safety > 0.44 && safety < 0.56) / 4
	}
	return doubt, evens
}

// gains sums up the cells that a number proves safe.
type gains struct {
	live, dead, interior int
	barren, doubt        float64 // barren is the chance that none of them yields
}

func (p *player) addGain(g *gains, s solver.Spot) {
	if p.Dead(s) {
		g.dead++
		return
	}
	around := p.surroundingsOf(s)
	g.live, g.interior = g.live+1, g.interior+around.interior
	g.barren, g.doubt = g.barren*(1-around.yield), g.doubt+around.doubt
}

// describeOutcome gives the features of a position in which a guess has just
// been supposed to show some number, and has decided some cells.
func (p *player) describeOutcome(guess solver.Spot, decided []solver.Spot) (f features) {
	g, mines := gains{barren: 1}, 0
	for _, s := range decided {
		switch p.State(s) {
		case solver.Safe:
			p.addGain(&g, s)
		case solver.Mine:
			mines++
		}
	}
	for b := range p.Boxes {
		switch b.Certain() {
		case solver.Safe:
			for _, s := range b.Cells() {
				p.addGain(&g, s)
			}
		case solver.Mine:
			mines += len(b.Cells())
		}
	}
	if cells, safety := p.Interior(); cells > 0 && safety > 1-1e-12 {
		g.live, g.barren = g.live+cells, 0
	}
	f[nextDeadSafe] = float32(min(g.dead, 4)) / 4
	f[nextMines] = float32(min(mines, 8)) / 4
	f[nextDoubt], f[nextEvens] = p.frontierDoubt()

	next := p.nextGuesses(guess, g.live == 0)
	if g.live == 0 {
		f[nextStuckRisk] = 4 * float32(1-next.best)
		f[nextStuckSecondRisk] = 4 * float32(1-next.second)
		f[nextStuckPromise] = 4 * float32(1-next.promise)
		f[nextStuckYield] = 2 * float32(next.yield)
		f[nextStuckNearRisk] = 4 * float32(1-next.near)
		return f
	}
	f[nextOneSafe], f[nextTwoSafe], f[nextFourSafe] = 1, one(g.live >= 2), one(g.live >= 4)
	f[nextSafeCells] = float32(min(g.live, 10)) / 5
	f[nextSafeYield] = float32(1 - g.barren)
	f[nextSafeInterior] = float32(min(g.interior, 12)) / 8
	f[nextSafeDoubt] = float32(min(g.doubt, 3)) / 2
	f[nextSafeRisk] = 4 * float32(1-next.best)
	return f
}

// guesses sums up the live cells that are not certain.
type guesses struct {
	best, second, near float64 // safeties: of two boxes, and of a cell near the last guess
	promise, yield     float64 // of the most promising cell
}

// promise is a rough worth of a guess: its safety, less a cost for each chance
// that it leads nowhere.
func promise(safety, yield float64) float64 { return safety * (0.8 + 0.2*yield) }

func (p *player) nextGuesses(last solver.Spot, stuck bool) guesses {
	const floor = 0.5
	g := guesses{best: floor, second: floor, near: floor, promise: promise(floor, 0)}
	if cells, safety := p.Interior(); cells > 0 && safety > floor {
		g.best, g.second, g.promise = safety, safety, promise(safety, 0)
	}
	lastRow, lastCol := p.Place(last)
	for b := range p.Boxes {
		safety, live := b.Safety(), false
		if b.Certain() != solver.Unknown || safety <= g.best && (!stuck || safety <= min(g.second, g.near, g.promise)) {
			continue
		}
		for _, s := range b.Cells() {
			if p.Dead(s) {
				continue
			}
			if live = true; !stuck {
				break
			}
			if row, col := p.Place(s); max(row-lastRow, lastRow-row, col-lastCol, lastCol-col) <= 2 {
				g.near = max(g.near, safety)
			}
			if safety > g.promise {
				if yield := p.surroundingsOf(s).yield; promise(safety, yield) > g.promise {
					g.promise, g.yield = promise(safety, yield), yield
				}
			}
		}
		if live {
			g.best, g.second = max(g.best, safety), max(g.second, min(g.best, safety))
		}
	}
	return g
}
