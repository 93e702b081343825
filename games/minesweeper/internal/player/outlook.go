package player

import "github.com/arcade/arcade/games/minesweeper/internal/solver"

// An outlook sums up a position that looking ahead has reached.
type outlook struct {
	live, dead, mines int // cells proved since the guess; the first two are safe

	// Of the live safe cells, or if there are none, of the best guess.
	move           solver.Spot // 0 if there is nothing to open
	yield, doubt   float64
	moveYield      float64
	best, second   float64 // the safeties of the two safest live boxes that are not certain
	highestPromise float64
}

// promise is a rough worth of a guess: its safety, less a cost for the chance
// that it leads nowhere.
func promise(safety, yield float64) float64 { return safety * (0.8 + 0.2*yield) }

// outlookSince describes the position, less the first known decided cells.
func (p *player) outlookSince(known int) (o outlook) {
	for _, s := range p.Decided()[known:] {
		p.addProved(&o, s, p.State(s))
	}
	for b := range p.Boxes {
		if state := b.Certain(); state != solver.Unknown {
			for _, s := range b.Cells() {
				p.addProved(&o, s, state)
			}
		}
	}
	// No position is worse than a coin toss for long.
	o.best, o.second, o.highestPromise = 0.5, 0.5, promise(0.5, 0)
	if cells, safety := p.Interior(); cells > 0 && safety > 1-1e-12 {
		o.live, o.yield = o.live+cells, 1
	} else if cells > 0 && safety > o.best {
		o.best, o.second, o.highestPromise = safety, safety, promise(safety, 0)
		for _, s := range p.corners[:min(len(p.corners), 4)] {
			if o.live == 0 && p.IsInterior(s) {
				p.addGuess(&o, s, safety)
			}
		}
	}
	for b := range p.Boxes {
		if b.Certain() == solver.Unknown {
			p.addBox(&o, b)
		}
	}
	return o
}

func (p *player) addProved(o *outlook, s solver.Spot, state solver.State) {
	switch {
	case state == solver.Mine:
		o.mines++
	case state != solver.Safe:
	case o.live < 2*plenty && p.dead(s):
		o.dead++
	default:
		around := p.surroundingsOf(s)
		o.live, o.doubt = o.live+1, o.doubt+around.doubt
		if o.yield += (1 - o.yield) * around.yield; around.yield > o.moveYield {
			o.move, o.moveYield = s, around.yield
		}
	}
}

func (p *player) addBox(o *outlook, b *solver.Box) {
	safety, stuck := b.Safety(), o.live == 0
	if safety <= o.best && (!stuck || safety <= min(o.second, o.highestPromise)) {
		return
	}
	counted := false
	for _, s := range b.Cells() {
		if counted && !stuck || p.dead(s) {
			continue
		}
		if !counted {
			o.best, o.second, counted = max(o.best, safety), max(o.second, min(o.best, safety)), true
		}
		if stuck && safety > o.highestPromise {
			p.addGuess(o, s, safety)
		}
	}
}

func (p *player) addGuess(o *outlook, s solver.Spot, safety float64) {
	if yield := p.surroundingsOf(s).yield; promise(safety, yield) > o.highestPromise {
		o.move, o.yield, o.highestPromise = s, yield, promise(safety, yield)
	}
}

// addTo adds the outlook, times its chance, to the features of a stage.
func (o outlook) addTo(all *features, stage int, chance float32) {
	f := all[outlooks+stage*outlookFeatures:][:outlookFeatures]
	if o.live == 0 {
		f[stuckRisk] += chance * 4 * float32(1-o.best)
		f[stuckSecondRisk] += chance * 4 * float32(1-o.second)
		f[stuckPromise] += chance * 4 * float32(1-o.highestPromise)
		f[stuckYield] += chance * 2 * float32(o.yield)
		return
	}
	f[safeAny] += chance
	f[safeCells] += chance * float32(min(o.live, 6)) / 4
	f[safeYield] += chance * float32(o.yield)
	f[safeDoubt] += chance * float32(min(o.doubt, 3)) / 2
	f[safeLeastRisk] += chance * 4 * float32(1-o.best)
}
