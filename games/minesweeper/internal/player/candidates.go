package player

import (
	"cmp"
	"math"
	"slices"

	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// A candidate is a cell that may be worth guessing.
type candidate struct {
	spot          solver.Spot
	safety, score float64
}

// A pocket is a connected set of unknown cells. Clearing one pocket does little
// for another, so each is likely to need a guess of its own.
type pocket struct {
	cells, interior int
	leastRisk       float64
}

// leastSafety is how safe a candidate must be, as a share of the safest.
const leastSafety = 0.72

// listCandidates fills p.candidates, the most promising first, and returns the
// features of the position. There are none if every cell is dead.
func (p *player) listCandidates() features {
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
	p.candidates = p.candidates[:0]
	var seen [9]bool
	for _, s := range spots {
		// Cells far from any clue differ only in their number of neighbours.
		if around := p.UnknownAround(s); around > 4 && p.isRemote(s) {
			if seen[around] {
				continue
			}
			seen[around] = true
		}
		if forced || !p.Dead(s) {
			p.candidates = append(p.candidates, candidate{spot: s, safety: p.safety(s)})
		}
	}

	f, safest := p.describeBoard()
	p.candidates = slices.DeleteFunc(p.candidates, func(c candidate) bool { return c.safety+p.relief[c.spot] < leastSafety*safest })
	for i := range p.candidates {
		c := &p.candidates[i]
		p.describeCell(&f, c.spot)
		c.score = c.safety * quickNetwork.value(&f)
	}
	slices.SortFunc(p.candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.spot, b.spot))
	})
	return f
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

// logScale maps counts from 0 to top onto 0 to 1, and larger ones to 1.
func logScale[T int | float64](n T, top float64) float32 {
	return float32(min(math.Log(1+float64(n))/math.Log(1+top), 1))
}

func (p *player) describeBoard() (f features, safest float64) {
	p.findPockets()
	corners := 0
	for _, c := range p.candidates {
		safest = max(safest, c.safety)
		pocket := &p.pockets[p.pocket[c.spot]]
		pocket.leastRisk = min(pocket.leastRisk, 1-c.safety)
		if p.IsInterior(c.spot) && p.UnknownAround(c.spot) <= 3 {
			corners++
		}
	}
	interior, _ := p.Interior()
	f[boardUnknown] = logScale(p.Unknown(), 500)
	f[boardLayouts] = logScale(p.LogLayouts(), 250)
	f[boardDensity] = min(3*float32(p.MinesLeft())/float32(p.Unknown()), 1.5)
	f[boardInterior] = float32(interior) / float32(p.Unknown())
	f[boardLeastRisk] = 4 * float32(1-safest)
	f[boardCorners] = float32(min(corners, 3)) / 3
	f[boardPockets] = float32(min(len(p.pockets)-2, 4)) / 4
	return f, safest
}

// findPockets numbers the pockets from 1.
func (p *player) findPockets() {
	p.pocket, p.pockets = zeroed(p.pocket, p.Spots()), zeroed(p.pockets, 1)
	stack := make([]solver.Spot, 0, 512)
	for _, start := range p.unknown {
		if p.pocket[start] != 0 {
			continue
		}
		id, found := int32(len(p.pockets)), pocket{leastRisk: 0.5}
		for stack, p.pocket[start] = append(stack, start), id; len(stack) > 0; {
			s := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if found.cells++; p.IsInterior(s) {
				found.interior++
			}
			for other := range p.Around(s) {
				if p.pocket[other] == 0 {
					stack, p.pocket[other] = append(stack, other), id
				}
			}
		}
		p.pockets = append(p.pockets, found)
	}
}

// surroundings sums up the unknown neighbours of a cell.
type surroundings struct {
	yield, doubt float64
	interior     int
}

func (p *player) surroundingsOf(s solver.Spot) (around surroundings) {
	allMines, allSafe := 1.0, 1.0
	for other := range p.Around(s) {
		mine, safe := p.Chances(other)
		allMines, allSafe = allMines*mine, allSafe*safe
		if p.IsInterior(other) {
			around.interior++
		} else {
			around.doubt += mine * safe
		}
	}
	around.yield = min(allMines+allSafe, 1)
	return around
}

func (p *player) describeCell(f *features, s solver.Spot) {
	mine, safe := p.Chances(s)
	f[cellRisk] = 4 * float32(mine)
	f[cellRelief] = 10 * float32(min(p.relief[s], mine, safe)/safe)
	f[cellIsInterior] = one(p.IsInterior(s))

	var states [solver.Clue + 1]float32
	relief, leastRisk, openness := 0.0, 0.5, 0
	for _, step := range p.Steps() {
		other := s + step
		if states[p.State(other)]++; p.State(other) == solver.Unknown {
			relief, leastRisk = max(relief, p.relief[other]), min(leastRisk, 1-p.safety(other))
			openness += p.UnknownAround(other)
		}
	}
	around := p.surroundingsOf(s)
	f[cellUnknownAround] = states[solver.Unknown] / 8
	f[cellInteriorAround] = float32(around.interior) / 8
	f[cellCluesAround] = states[solver.Clue] / 4
	f[cellBorderAround] = states[solver.Border] / 5
	f[cellYield] = float32(around.yield)
	f[cellDoubtAround] = float32(around.doubt)
	f[cellReliefAround] = 5 * float32(relief)
	f[cellBestAround] = 2 * float32(leastRisk)
	f[cellOpenness] = float32(openness) / (8 * max(states[solver.Unknown], 1))

	pocket := p.pockets[p.pocket[s]]
	f[pocketCells] = logScale(pocket.cells, 500)
	f[pocketShare] = float32(pocket.cells) / float32(p.Unknown())
	f[pocketInterior] = logScale(pocket.interior, 50)
	f[pocketLeastRisk] = 4 * float32(pocket.leastRisk)
}

func one(b bool) float32 {
	if b {
		return 1
	}
	return 0
}
