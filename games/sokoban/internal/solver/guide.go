package solver

import (
	"slices"
)

// A guide chooses what one side of the search looks at next.
//
// Distance alone leads into positions that are nearly solved and yet lost. So
// positions are sorted into classes, by how many areas the boxes cut the floor
// into, and the classes take turns.
type guide struct {
	search *search

	matcher       *matcher
	parent, child matching

	classes []queue
	turn    int
	areas   []int
}

func newGuide(s *search, side side) *guide {
	targets := s.ends[1-side]
	count := len(targets)
	g := &guide{
		search: s,
		parent: newMatching(count), child: newMatching(count),
		matcher: newMatcher(count, len(s.box)),
	}
	for i, target := range targets {
		for at, moves := range s.distances(side, s.start.Inside, target) {
			g.matcher.distance[at*count+i] = moves
		}
	}
	s.work += Budget(4 * len(g.matcher.distance))
	return g
}

// prepare readies the guide for nodes that have these boxes, or all but one of them.
func (g *guide) prepare(boxes []uint16) { g.matcher.match(g.parent, boxes) }

// add queues the node that lies on the working board, unless it is lost.
func (g *guide) add(id int32) {
	s := g.search
	boxes := s.boxesOf(id)
	g.child.copyFrom(g.parent)
	if n := s.nodes[id]; n.parent != noNode {
		g.matcher.rematch(g.child, boxes, slices.Index(boxes, n.to))
	}
	s.work += Budget(g.matcher.work)
	g.matcher.work = 0
	distance := g.matcher.cost(g.child, boxes)
	if distance >= unreachable {
		return
	}
	g.areas = s.floor.areas(g.areas[:0])
	for len(g.classes) < len(g.areas) {
		g.classes = append(g.classes, nil)
	}
	g.classes[len(g.areas)-1].push(distance, id)
}

// next returns the nearest node of the class whose turn it is.
func (g *guide) next() (id int32, ok bool) {
	for range g.classes {
		g.turn = (g.turn + 1) % len(g.classes)
		if q := &g.classes[g.turn]; len(*q) > 0 {
			return q.pop(), true
		}
	}
	return 0, false
}

// A queue is a binary heap of nodes: the nearest first, and then the oldest.
type queue []uint64

func (q *queue) push(distance int, id int32) {
	heap := append(*q, uint64(distance)<<32|uint64(id))
	for i := len(heap) - 1; i > 0 && heap[i] < heap[(i-1)/2]; i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
	*q = heap
}

func (q *queue) pop() int32 {
	heap, last := *q, len(*q)-1
	top := heap[0]
	heap[0], heap = heap[last], heap[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap[child+1] < heap[child] {
			child++
		}
		if heap[i] <= heap[child] {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	*q = heap
	return int32(top)
}
