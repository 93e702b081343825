package solver

import "math"

// A matching pairs boxes with targets at the least total distance, by the
// Hungarian method. When one box moves, one augmenting path repairs it.
type matching struct {
	owner                 []int32 // the box of each target, or -1; a spare entry at the end roots the path
	boxPrice, targetPrice []int32
}

// A matcher holds the distances and the scratch space for matchings.
type matcher struct {
	count      int
	distance   []uint16 // from cell c to target t at c*count+t
	slack, way []int32
	used       []bool
	work       int
}

func newMatcher(count, cells int) *matcher {
	return &matcher{
		count: count, distance: make([]uint16, count*cells),
		slack: make([]int32, count), way: make([]int32, count), used: make([]bool, count+1),
	}
}

func newMatching(count int) matching {
	return matching{owner: make([]int32, count+1), boxPrice: make([]int32, count), targetPrice: make([]int32, count+1)}
}

func (m matching) copyFrom(other matching) {
	copy(m.owner, other.owner)
	copy(m.boxPrice, other.boxPrice)
	copy(m.targetPrice, other.targetPrice)
}

// match pairs all the boxes afresh.
func (mr *matcher) match(m matching, boxes []uint16) {
	clear(m.boxPrice)
	clear(m.targetPrice)
	for target := range m.owner {
		m.owner[target] = -1
	}
	for box := range boxes {
		mr.assign(m, boxes, box)
	}
}

// rematch repairs the matching after one box has moved.
func (mr *matcher) rematch(m matching, boxes []uint16, box int) {
	for target, owner := range m.owner {
		if int(owner) == box {
			m.owner[target] = -1
		}
	}
	mr.assign(m, boxes, box)
}

// assign gives a box a target, moving others along the cheapest path.
func (mr *matcher) assign(m matching, boxes []uint16, box int) {
	count := mr.count
	slack, way, used := mr.slack[:count], mr.way[:count], mr.used[:count+1]
	clear(used)
	for target := range slack {
		slack[target] = math.MaxInt32
	}
	at := count
	for m.owner[at] = int32(box); m.owner[at] >= 0; mr.work += count {
		used[at] = true
		owner, via := m.owner[at], int32(at)
		least := int32(math.MaxInt32)
		for target, distance := range mr.distance[int(boxes[owner])*count:][:count] {
			if used[target] {
				continue
			}
			if cost := int32(distance) - m.boxPrice[owner] - m.targetPrice[target]; cost < slack[target] {
				slack[target], way[target] = cost, via
			}
			if slack[target] < least {
				least, at = slack[target], target
			}
		}
		for target, isUsed := range used {
			if isUsed {
				m.boxPrice[m.owner[target]] += least
				m.targetPrice[target] -= least
			} else {
				slack[target] -= least
			}
		}
	}
	for ; at != count; at = int(way[at]) {
		m.owner[at] = m.owner[way[at]]
	}
}

// cost returns the total distance. It is at least unreachable if the boxes
// cannot each get to a target of their own.
func (mr *matcher) cost(m matching, boxes []uint16) (total int) {
	for target, owner := range m.owner[:mr.count] {
		total += int(mr.distance[int(boxes[owner])*mr.count+target])
	}
	return total
}
