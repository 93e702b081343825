package solver

import (
	"math/bits"
	"slices"
)

// lost reports whether the box just pushed to a cell freezes boxes in a way
// that loses: off a goal, or on goals but cutting other goals off.
func (s *search) lost(at int) bool {
	open, cols := s.floor.open, s.start.Cols
	if open.has(at-1) && open.has(at+1) && open.has(at-cols) && open.has(at+cols) {
		return false
	}
	frozen := s.traps.Frozen(s.box, at)
	var key uint64
	for _, at := range frozen {
		if !s.start.Goal[at] {
			return true
		}
		key ^= boxKey(at)
	}
	if len(frozen) == 0 {
		return false
	}
	supplies, ok := s.supplies[key]
	if !ok {
		supplies = s.suppliesPast(frozen)
		s.supplies[key] = supplies
	}
	for _, supply := range supplies {
		if supply.boxes(s.floor.open) < supply.goals {
			return true
		}
	}
	return false
}

// A supply is the cells from which boxes can get to a group of goals.
type supply struct {
	cells cellSet
	goals int // that lie among the cells, and so can be filled from nowhere else
}

func (s supply) boxes(open cellSet) (count int) {
	for i, word := range s.cells {
		count += bits.OnesCount64(word &^ open[i])
	}
	return count
}

// suppliesPast returns the supplies of the other goals, with frozen boxes as walls.
func (s *search) suppliesPast(frozen []int) []supply {
	passable := slices.Clone(s.start.Inside)
	for _, at := range frozen {
		passable[at] = false
	}
	var supplies []supply
	for _, goal := range s.ends[backward] {
		if !passable[goal] || s.spent() {
			continue
		}
		next := supply{cells: make(cellSet, len(s.floor.open))}
		for at, pushes := range s.distances(forward, passable, goal) {
			if pushes != unreachable {
				next.cells.set(at, true)
				if s.start.Goal[at] {
					next.goals++
				}
			}
		}
		if !slices.ContainsFunc(supplies, func(old supply) bool { return slices.Equal(old.cells, next.cells) }) {
			supplies = append(supplies, next)
		}
		s.work += Budget(2 * len(passable))
	}
	return supplies
}
