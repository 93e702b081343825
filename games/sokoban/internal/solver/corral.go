package solver

import "slices"

// A corral is floor that boxes fence off from the player, with those boxes.
//
// If it needs work, and the only pushes that could ever open it lead inward
// and can all be made now, then one of them might as well come next. Trying
// just those loses no solution and lengthens none. Solvers call this
// PI-corral pruning.
type corral struct {
	cells  []int
	member []bool
	seen   cellSet
	moves  []move
}

// pruneToCorral narrows the pushes to those of the corral that has fewest.
func (s *search) pruneToCorral(boxes []uint16) {
	c, f := &s.corral, s.floor
	for i := range c.seen {
		c.seen[i] = f.open[i] &^ f.reach[i]
	}
	for at := c.seen.first(); at >= 0; at = c.seen.first() {
		if s.fence(at) {
			c.moves = c.moves[:0]
			for _, m := range s.all {
				if c.member[boxes[m.index]] {
					c.moves = append(c.moves, m)
				}
			}
			if len(c.moves) < len(s.moves) {
				s.moves = append(s.moves[:0], c.moves...)
			}
		}
		for _, at := range c.cells {
			c.member[at] = false
		}
		s.work += Budget(4 * len(c.cells))
	}
}

// fence collects the corral around a cell, and reports whether it must come next.
func (s *search) fence(seed int) bool {
	c, reach, wall := &s.corral, s.floor.reach, s.start.Wall
	c.cells = c.cells[:0]
	join := func(at int) {
		if !c.member[at] && !wall[at] {
			c.member[at] = true
			c.cells = append(c.cells, at)
		}
	}
	join(seed)
	ok := true
	for i := 0; i < len(c.cells); i++ {
		at := c.cells[i]
		c.seen.set(at, false)
		for _, offset := range s.offsets {
			behind, ahead := at-offset, at+offset
			switch {
			case !s.box[at]:
				join(ahead)
			case wall[behind] || wall[ahead] || c.member[behind] || s.traps.Dead[ahead]:
			case !reach.has(behind):
				join(behind)
			case reach.has(ahead):
				ok = false
			default:
				join(ahead)
			}
		}
	}
	return ok && slices.ContainsFunc(c.cells, func(at int) bool { return s.box[at] != s.start.Goal[at] })
}
