package player

import (
	"context"
	"math/bits"
	"slices"

	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// bySearch plays out every guess that matters in a region with few layouts. A sealed
// region comes first: it must be guessed some time, and waiting cannot help.
func (p *player) bySearch(ctx context.Context) (solver.Spot, bool) {
	region, ok := p.Sealed(p.layouts)
	if !ok {
		region, ok = p.Endgame(p.layouts)
	}
	if !ok || ctx.Err() != nil {
		return 0, false
	}
	cell, _, ok := p.endgame.run(&p.Position, region, p.search)
	return region.Cells[cell], ok
}

// A search finds the line of play that wins the most of a set of layouts.
// Cells are bits, as in a solver.Region.
type search struct {
	around [64]uint64
	stack  []uint64 // the sets being looked at
	known  map[uint64]bound

	work, budget int
}

// Among many layouts the best guess is nearly always one of the safest few, and
// trying only those makes the search several times as fast.
const (
	firstTries = 12
	laterTries = 3
	fewLayouts = 80 // with no more than these, every cell is tried
)

// A bound is the number of layouts in a set that can be won, or at most that.
type bound struct {
	wins  int32
	exact bool
}

// run returns the best cell and how many layouts it wins, or false if the
// budget ran out.
func (s *search) run(position *solver.Position, region solver.Region, budget int) (cell, wins int, ok bool) {
	for i, spot := range region.Cells {
		s.around[i] = 0
		for other := range position.Around(spot) {
			s.around[i] |= 1 << slices.Index(region.Cells, other)
		}
	}
	if s.known == nil {
		s.known = map[uint64]bound{}
	}
	clear(s.known)
	s.stack, s.work, s.budget = s.stack[:0], 0, budget
	cell, wins = s.bestGuess(region.Layouts, 1<<len(region.Cells)-1, 0, firstTries)
	return cell, wins, s.work <= s.budget
}

// wins returns how many of the layouts best play wins. If that is no more than
// floor, it may return any number from there up to floor. Only the given cells
// can still tell the layouts apart.
func (s *search) wins(layouts []uint64, cells uint64, floor int) int {
	if len(layouts) <= max(floor, 1) || s.work > s.budget {
		return len(layouts)
	}
	var some uint64
	for _, layout := range layouts {
		some |= layout
	}
	s.work += len(layouts)/2 + 8
	for safe := cells &^ some; safe != 0; safe &= safe - 1 {
		cell := bits.TrailingZeros64(safe)
		if cells &^= 1 << cell; s.tells(layouts, cell) {
			return s.afterOpening(layouts, cell, cells, floor)
		}
	}
	if len(layouts) == 2 {
		return 1
	}
	var name uint64 // a hash of the set
	for _, layout := range layouts {
		high, low := bits.Mul64(layout^0x9e3779b97f4a7c15, layout^0xd1b54a32d192ed03)
		name += high ^ low
	}
	if known, ok := s.known[name]; ok && (known.exact || int(known.wins) <= floor) {
		return int(known.wins)
	}
	tries := len(s.around)
	if len(layouts) > fewLayouts {
		tries = laterTries
	}
	_, wins := s.bestGuess(layouts, cells, floor, tries)
	s.known[name] = bound{int32(wins), wins > floor}
	return wins
}

// tells reports whether a cell can show more than one number.
func (s *search) tells(layouts []uint64, cell int) bool {
	first, around := -1, s.around[cell]
	for _, layout := range layouts {
		if layout>>cell&1 != 0 {
			continue
		}
		if number := bits.OnesCount64(layout & around); first < 0 {
			first = number
		} else if number != first {
			return true
		}
	}
	s.work += len(layouts) / 2
	return false
}

// bestGuess tries live cells from the safest down, until none can win more.
func (s *search) bestGuess(layouts []uint64, cells uint64, floor, tries int) (best, wins int) {
	var mined [64]int32
	for _, layout := range layouts {
		for mines := layout & cells; mines != 0; mines &= mines - 1 {
			mined[bits.TrailingZeros64(mines)&63]++
		}
	}
	s.work += 4*len(layouts) + 32
	var room [64]int32
	order := room[:0]
	for rest := cells; rest != 0; rest &= rest - 1 {
		if cell := bits.TrailingZeros64(rest); int(mined[cell]) == len(layouts) {
			cells &^= 1 << cell
		} else if len(layouts)-int(mined[cell]) > floor {
			order = append(order, mined[cell]<<6|int32(cell))
		}
	}
	if len(order) == 0 {
		return 0, floor
	}
	slices.Sort(order)
	// If no cell tells anything, one layout can be won, by luck alone.
	best, wins = int(order[0]&63), max(floor, 1)
	var tried uint64
	for _, entry := range order {
		cell := int(entry & 63)
		if len(layouts)-int(entry>>6) <= wins || bits.OnesCount64(tried) == tries {
			break
		}
		if !s.tells(layouts, cell) {
			cells &^= 1 << cell
			continue
		}
		if tried != 0 && s.clearsAny(layouts, cell, tried) {
			continue
		}
		tried |= 1 << cell
		if won := s.afterOpening(layouts, cell, cells&^(1<<cell), wins); won > wins {
			best, wins = cell, won
		}
	}
	return best, wins
}

// clearsAny reports whether one of some other cells is safe whenever a cell is.
// Opening that one first is then at least as good.
func (s *search) clearsAny(layouts []uint64, cell int, others uint64) bool {
	for _, layout := range layouts {
		if others &^= layout & (layout>>cell&1 - 1); others == 0 {
			return false
		}
	}
	s.work += len(layouts) / 2
	return true
}

// afterOpening is like wins, for play that begins with a given cell.
func (s *search) afterOpening(layouts []uint64, cell int, cells uint64, floor int) int {
	const mine = 9
	around := s.around[cell]
	shows := func(layout uint64) int { return max(bits.OnesCount64(layout&around), int(layout>>cell&1)*mine) }
	var ends [mine + 1]int
	for _, layout := range layouts {
		ends[shows(layout)]++
	}
	wins, start := len(layouts)-ends[mine], 0
	for number, count := range ends {
		ends[number], start = start, start+count
	}
	top := len(s.stack)
	s.stack = slices.Grow(s.stack, len(layouts))[:top+len(layouts)]
	sorted := s.stack[top:]
	for _, layout := range layouts {
		number := shows(layout)
		sorted[ends[number]] = layout
		ends[number]++
	}
	s.work += 2*len(layouts) + 8

	// Count every layout as won, and take off the losses group by group.
	start = 0
	for _, end := range ends[:mine] {
		if group := sorted[start:end]; len(group) > 1 && wins > floor {
			wins -= len(group)
			wins += s.wins(group, cells, floor-wins)
		}
		start = end
	}
	s.stack = s.stack[:top]
	return wins
}
