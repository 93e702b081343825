package solver

import (
	"math"
	"math/bits"
	"slices"
)

// The sweep places a group's boxes one by one. Partial layouts that leave the
// same needs in the clues still open have the same future, so they share a
// node, which counts them by their number of mines. The nodes and the edges
// between them form a graph whose paths are the group's layouts, and whose size
// follows the width of the frontier rather than its length.

// A key holds the needs of the open clues, four bits to a slot.
type key [2]uint64

const slots = 32

type node struct {
	key     key
	low, up int32 // it counts layouts of low to up-1 mines,
	at      int32 // in Counter.ways from this index on
}

// An edge puts some mines in a box.
type edge struct {
	from, to int32
	mines    uint8
	live     bool // some layout of the whole board takes it
}

// A layer is the edges of one box.
type layer struct {
	box   int32
	edges span
}

var choose = [9][9]float64{
	{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}, {1, 5, 10, 10, 5, 1}, {1, 6, 15, 20, 15, 6, 1},
	{1, 7, 21, 35, 35, 21, 7, 1}, {1, 8, 28, 56, 70, 56, 28, 8, 1},
}

// mostWays keeps counts, and their reciprocals times leastChance, in a float64.
const mostWays = 1e250

// sweep builds a group's graph. It returns false if the group has no layout.
func (c *Counter) sweep(g *group) bool {
	edges, ways := len(c.edges), len(c.ways)
	g.root, g.layers.from = int32(len(c.nodes)), int32(len(c.layers))
	c.nodes = append(c.nodes, node{up: 1, at: int32(ways)})
	c.ways = append(c.ways, 1)
	// Small groups are counted even when large ones have spent the budget.
	granted, limit := c.work+64*min(g.cells, 100), c.work+max((c.Budget-c.work)/2, 64*g.cells)

	front := span{g.root, g.root + 1}
	c.used = 0
	// The last clue found is at one end of the group.
	for l := g.links.to - 1; l >= 0 && !g.tooHard; l = c.nextLink() {
		for _, b := range c.links[l].boxes[:c.links[l].deg] {
			if c.boxes[b].placed {
				continue
			}
			spent := c.work > granted && (c.work > limit || c.bytesAfter(b, front) > mostGraphBytes)
			g.tooHard = spent || bits.OnesCount32(c.used)+c.opens(b) > slots || c.cancelled()
			if g.tooHard {
				break
			}
			if front = c.place(b, front); front.from == front.to {
				return false
			}
		}
	}
	if g.tooHard || g.cells > 800 && slices.Max(c.ways[ways:]) > mostWays {
		g.tooHard = true
		c.nodes, c.edges, c.ways, c.layers = c.nodes[:g.root], c.edges[:edges], c.ways[:ways], c.layers[:g.layers.from]
		return true
	}
	g.end, g.layers.to = front.from, int32(len(c.layers))
	if counts := c.counts(g); len(counts) == 1 {
		g.logScale = math.Log(counts[0])
	}
	return true
}

// bytesAfter is about the most that the graphs could take once a box is placed.
func (c *Counter) bytesAfter(box int32, front span) int {
	const nodeBytes, edgeBytes, wayBytes = 32, 12, 16 // a way has a weight too
	held := nodeBytes*len(c.nodes) + edgeBytes*len(c.edges) + wayBytes*len(c.ways)
	inFront := (nodeBytes+edgeBytes)*int(front.to-front.from) + wayBytes*(len(c.ways)-int(c.nodes[front.from].at))
	return held + inFront*int(c.boxes[box].size+1)
}

// counts returns how many layouts a group has, by number of mines from its least.
func (c *Counter) counts(g *group) []float64 { return c.nodes[g.end].of(c.ways) }

func (n *node) of(values []float64) []float64 { return values[n.at : n.at+n.up-n.low] }

// opens returns how many clues placing a box would open.
func (c *Counter) opens(box int32) (n int) {
	b := &c.boxes[box]
	for _, l := range b.clues[:b.deg] {
		n += int(bit(c.links[l].slot < 0))
	}
	return n
}

// nextLink picks the open clue to finish next, or -1 if there is none: the one
// that opens the fewest others, and then the one with the fewest cells to go.
func (c *Counter) nextLink() int32 {
	best, least := int32(-1), math.MaxInt
	for used := c.used; used != 0; used &= used - 1 {
		l := c.slotted[bits.TrailingZeros32(used)]
		link := &c.links[l]
		cost := int(link.room)
		for _, b := range link.boxes[:link.deg] {
			if !c.boxes[b].placed {
				cost += 4 * c.opens(b)
			}
		}
		if cost < least {
			best, least = l, cost
		}
	}
	return best
}

// place extends the front by one box and returns the new front.
func (c *Counter) place(box int32, front span) span {
	b := &c.boxes[box]
	b.placed = true
	var opened, unit key // the needs of new clues; a one in each of the box's slots
	var slot, room [8]int8
	var closed uint32
	for i, l := range b.clues[:b.deg] {
		link := &c.links[l]
		if link.slot < 0 {
			link.slot = int8(bits.TrailingZeros32(^c.used))
			c.used |= 1 << uint(link.slot)
			c.slotted[link.slot] = l
			opened[link.slot>>4&1] |= uint64(link.need) << (link.slot & 15 * 4)
		}
		unit[link.slot>>4&1] |= 1 << (link.slot & 15 * 4)
		link.room -= int8(b.size)
		slot[i], room[i] = link.slot, link.room
		closed |= uint32(bit(link.room == 0)) << uint(link.slot)
	}
	c.used &^= closed

	first := len(c.edges)
	c.clearTable(int(front.to-front.from) * int(b.size+1))
	for from := front.from; from < front.to; from++ {
		source := c.nodes[from]
		needs := key{source.key[0] | opened[0], source.key[1] | opened[1]}
		least, most := int8(0), int8(b.size)
		for i, slot := range slot[:b.deg] {
			need := int8(needs[slot>>4&1] >> (slot & 15 * 4) & 15)
			least, most = max(least, need-room[i]), min(most, need)
		}
		for k := least; k <= most; k++ {
			to := c.nodeFor(needs[0]-uint64(k)*unit[0], needs[1]-uint64(k)*unit[1], front.to)
			n := &c.nodes[to]
			n.low, n.up = min(n.low, source.low+int32(k)), max(n.up, source.up+int32(k))
			c.edges = append(c.edges, edge{from: from, to: to, mines: uint8(k)})
		}
	}
	c.layers = append(c.layers, layer{box, span{int32(first), int32(len(c.edges))}})
	c.addWays(c.nodes[front.to:], c.edges[first:], b.size)
	return span{front.to, int32(len(c.nodes))}
}

// addWays counts the layouts that reach a new front.
func (c *Counter) addWays(front []node, edges []edge, size uint8) {
	start := len(c.ways)
	at := int32(start)
	for i := range front {
		front[i].at = at
		at += front[i].up - front[i].low
	}
	c.ways = slices.Grow(c.ways, int(at)-start)[:at]
	clear(c.ways[start:])
	for _, e := range edges {
		from, to := &c.nodes[e.from], &c.nodes[e.to]
		source, factor := from.of(c.ways), choose[size][e.mines]
		target := c.ways[to.at+from.low+int32(e.mines)-to.low:][:len(source)]
		for i, ways := range source {
			target[i] += ways * factor
		}
		c.work += len(source) + 8
	}
}

// clearTable readies the hash table for a front of at most n nodes. A small
// front is quicker to search from end to end.
func (c *Counter) clearTable(n int) {
	c.table = c.table[:0]
	if n > 24 {
		c.table = resize(c.table, 2<<bits.Len(uint(n)))
		clear(c.table)
	}
}

// nodeFor finds or adds the node with a key, in the front that begins at first.
func (c *Counter) nodeFor(low, high uint64, first int32) int32 {
	next := int32(len(c.nodes))
	if len(c.table) == 0 {
		for i := first; i < next; i++ {
			if k := &c.nodes[i].key; k[0] == low && k[1] == high {
				return i
			}
		}
	} else {
		const golden = 0x9e3779b97f4a7c15
		mask := uint64(len(c.table) - 1)
		h := (low ^ high*golden) * golden >> bits.LeadingZeros64(mask)
		for ; c.table[h] != 0; h = (h + 1) & mask {
			if k := &c.nodes[c.table[h]].key; k[0] == low && k[1] == high {
				return c.table[h]
			}
		}
		c.table[h] = next
	}
	c.nodes = append(c.nodes, node{key: key{low, high}, low: math.MaxInt32})
	return next
}

// sweepBack turns the weight of each number of mines in a group, which its end
// node holds in c.weights, into the chances of its boxes.
func (c *Counter) sweepBack(g *group) {
	clear(c.weights[c.nodes[g.root].at:c.nodes[g.end].at])
	for l := g.layers.to - 1; l >= g.layers.from; l-- {
		layer := c.layers[l]
		b := &c.boxes[layer.box]
		var mine, safe float64
		for i := layer.edges.from; i < layer.edges.to; i++ {
			e := &c.edges[i]
			from, to := &c.nodes[e.from], &c.nodes[e.to]
			ways, factor := from.of(c.ways), choose[b.size][e.mines]
			before := c.weights[from.at:][:len(ways)]
			after := c.weights[to.at+from.low+int32(e.mines)-to.low:][:len(ways)]
			var through float64
			for m, ways := range ways {
				weight := after[m] * factor
				before[m] += weight
				through += ways * weight
			}
			e.live = through > 0
			mine += through * float64(e.mines)
			safe += through * float64(b.size-e.mines)
		}
		b.mine, b.safe = mine/(mine+safe), safe/(mine+safe)
	}
}
