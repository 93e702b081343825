package solver

// A queue hands out the move with the lowest estimate, the newest first. It has
// a list for each estimate, which is several times faster than a heap.
type queue struct {
	heads   [4096]int32 // into entries; 0 ends a list
	lowest  int32
	entries []entry
}

type entry struct {
	move       Move
	node, next int32
}

func (q *queue) reset() {
	clear(q.heads[:])
	q.lowest, q.entries = int32(len(q.heads)), append(q.entries[:0], entry{})
}

func (q *queue) push(estimate, node int32, move Move) {
	const offset = 128 // estimates near a win are below zero
	estimate = max(0, min(estimate+offset, int32(len(q.heads)-1)))
	q.lowest = min(q.lowest, estimate)
	q.entries = append(q.entries, entry{move, node, q.heads[estimate]})
	q.heads[estimate] = int32(len(q.entries) - 1)
}

func (q *queue) pop() (entry, bool) {
	for ; int(q.lowest) < len(q.heads); q.lowest++ {
		if head := q.heads[q.lowest]; head != 0 {
			q.heads[q.lowest] = q.entries[head].next
			return q.entries[head], true
		}
	}
	return entry{}, false
}

// A set holds hashes other than zero, by open addressing.
type set struct {
	slots []uint64
	count int
}

func (s *set) reset() {
	const initial = 1 << 10
	s.slots, s.count = append(s.slots[:0], make([]uint64, initial)...), 0
}

// add reports whether the hash is new.
func (s *set) add(hash uint64) bool {
	mask := uint64(len(s.slots) - 1)
	i := hash & mask
	for ; s.slots[i] != 0; i = (i + 1) & mask {
		if s.slots[i] == hash {
			return false
		}
	}
	s.slots[i] = hash
	s.count++
	if 2*s.count > len(s.slots) {
		s.grow()
	}
	return true
}

func (s *set) grow() {
	old := s.slots
	s.slots, s.count = make([]uint64, 4*len(old)), 0
	for _, hash := range old {
		if hash != 0 {
			s.add(hash)
		}
	}
}
