package player

import (
	"math"

	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// A pocket is a connected set of unknown cells. Clearing one pocket does little
// for another, so each is likely to need a guess of its own.
type pocket struct {
	cells, interior int
}

// findPockets numbers the pockets from 1.
func (p *player) findPockets() {
	p.pocket, p.pockets = zeroed(p.pocket, p.Spots()), zeroed(p.pockets, 1)
	stack := make([]solver.Spot, 0, 512)
	for _, start := range p.unknown {
		if p.pocket[start] != 0 {
			continue
		}
		id, found := int32(len(p.pockets)), pocket{}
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

// describeCell sets the features that need no looking ahead.
func (p *player) describeCell(f *features, s solver.Spot) {
	mine, safe := p.Chances(s)
	f[cellRisk] = 4 * float32(mine)
	f[cellRiskSquared] = f[cellRisk] * f[cellRisk]
	f[cellRelief] = 10 * float32(min(p.relief[s], mine, safe)/safe)
	f[cellIsInterior] = one(p.IsInterior(s))

	var border, near float32
	leastRisk, openness := 0.5, 0
	for _, step := range p.Steps() {
		border += one(p.State(s+step) == solver.Border)
	}
	for other := range p.Around(s) {
		leastRisk, openness = min(leastRisk, 1-p.safety(other)), openness+p.UnknownAround(other)
	}
	for down, row := p.Steps()[6], solver.Spot(-2); row <= 2; row++ {
		for col := solver.Spot(-2); col <= 2; col++ {
			near += one(p.State(s+row*down+col) == solver.Unknown)
		}
	}
	around := p.surroundingsOf(s)
	f[cellUnknownAround] = float32(p.UnknownAround(s)) / 8
	f[cellInteriorAround] = float32(around.interior) / 8
	f[cellBorderAround] = border / 5
	f[cellYield] = float32(around.yield)
	f[cellDoubtAround] = float32(around.doubt)
	f[cellLeastRiskAround] = 2 * float32(leastRisk)
	f[cellOpenness] = float32(openness) / float32(8*max(p.UnknownAround(s), 1))
	f[cellNearUnknown] = near / 16

	pocket := p.pockets[p.pocket[s]]
	f[pocketSmallness] = 8 / float32(8+pocket.cells)
	f[pocketShare] = float32(pocket.cells) / float32(p.Unknown())
	f[pocketInterior] = float32(math.Log1p(float64(min(pocket.interior, 50))) / math.Log1p(50))
}

func one(b bool) float32 {
	if b {
		return 1
	}
	return 0
}
