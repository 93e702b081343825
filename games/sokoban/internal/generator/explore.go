package generator

// A start is a position from which the room can be solved.
type start struct {
	boxes, area cells // area is all that the player can walk to
	moved       cells // the box that the solution pushes first
	pushes      uint8 // in the shortest solution
	switches    uint8 // from one box to another, in that solution
}

// An explorer pulls boxes away from their goals, breadth first. Each position
// that it meets is thus solvable, and its depth is its shortest solution.
type explorer struct {
	queue []start
	slots [1 << slotBits]uint16 // a hash table of places in queue, from 1
}

const (
	slotBits = 16

	// mostStarts cuts short the search of a roomy level, whose boxes seldom
	// get in each other's way.
	mostStarts = 12_000
)

// explore returns the room's starts, nearest first, up to the given depth.
func (e *explorer) explore(r room, mostPushes int) []start {
	e.queue = e.queue[:0]
	clear(e.slots[:])
	for rest := r.floor &^ r.goals; rest != 0; {
		area := rest.first().flood(rest)
		e.add(r.floor, start{boxes: r.goals}, area)
		rest &^= area
	}
	for i := 0; i < len(e.queue) && len(e.queue) < mostStarts && int(e.queue[i].pushes) < mostPushes; i++ {
		from := e.queue[i]
		pull := func(box, to, player cells) {
			next := start{boxes: from.boxes ^ box ^ to, moved: to, pushes: from.pushes + 1, switches: from.switches}
			if box != from.moved {
				next.switches++
			}
			e.add(r.floor, next, player)
		}
		for _, step := range [...]uint{1, stride} {
			for set := from.boxes & (from.area >> step) & (from.area >> (2 * step)); set != 0; set &= set - 1 {
				box := set.first()
				pull(box, box<<step, box<<(2*step))
			}
			for set := from.boxes & (from.area << step) & (from.area << (2 * step)); set != 0; set &= set - 1 {
				box := set.first()
				pull(box, box>>step, box>>(2*step))
			}
		}
	}
	return e.queue
}

// add queues a start unless it is known. Hashing the boxes alone spares the
// flood for known ones, which are most.
func (e *explorer) add(floor cells, s start, player cells) {
	slot := uint16(s.boxes * 0x9e3779b97f4a7c15 >> (64 - slotBits))
	for ; e.slots[slot] != 0; slot++ {
		if known := &e.queue[e.slots[slot]-1]; known.boxes == s.boxes && known.area&player != 0 {
			return
		}
	}
	s.area = player.flood(floor &^ s.boxes)
	e.queue = append(e.queue, s)
	e.slots[slot] = uint16(len(e.queue))
}

// distances holds, for each goal, the pushes that a lone box needs to get there
// from each cell.
type distances [][64]uint8

func (r room) distances() distances {
	const far = 100
	var all distances
	for goals := r.goals; goals != 0; goals &= goals - 1 {
		var to [64]uint8
		for i := range to {
			to[i] = far
		}
		seen := goals.first()
		for ring, pushes := seen, uint8(0); ring != 0; pushes++ {
			for set := ring; set != 0; set &= set - 1 {
				to[set.index()] = pushes
			}
			ring = (ring<<1&(r.floor>>1) | ring>>1&(r.floor<<1) |
				ring<<stride&(r.floor>>stride) | ring>>stride&(r.floor<<stride)) & r.floor &^ seen
			seen |= ring
		}
		all = append(all, to)
	}
	return all
}

// direct returns the pushes that would do if nothing were in any box's way.
func (d distances) direct(boxes cells) int {
	if len(d) == 1 {
		return int(d[0][boxes.index()])
	}
	best := 1 << 16
	for set := boxes; set != 0; set &= set - 1 {
		best = min(best, int(d[0][set.index()])+d[1:].direct(boxes&^set.first()))
	}
	return best
}
