package solver

import "math/bits"

// A Box is a set of unknown cells that touch the same clues, and so have the
// same chance of a mine.
type Box struct {
	cells      [8]Spot
	clues      [8]int32 // indexes in Counter.links
	size, deg  uint8    // how many of each
	placed     bool     // in the sweep
	group      int32
	mine, safe float64 // chances for one cell; exactly 0 only if no layout has it so
}

// Cells returns the cells of the box.
func (b *Box) Cells() []Spot { return b.cells[:b.size] }

// Safety returns the chance that a given cell of the box is safe.
func (b *Box) Safety() float64 { return b.safe }

// Certain returns Safe or Mine if every layout agrees on it, or else Unknown.
func (b *Box) Certain() State { return certain(b.mine, b.safe) }

func certain(mine, safe float64) State {
	switch {
	case mine == 0:
		return Safe
	case safe == 0:
		return Mine
	}
	return Unknown
}

// A link is a clue as the sweep sees it.
type link struct {
	boxes      [8]int32
	spot       Spot
	deg        uint8
	need, room int8 // mines wanted, and cells that the sweep has yet to place
	slot       int8 // in the sweep's keys; -1 until the first of its boxes
}

// A span is a range of indexes in one of the Counter's lists.
type span struct{ from, to int32 }

// A group is a set of boxes that clues tie together. Only the count of mines
// ties one group to another.
type group struct {
	boxes, links, layers span
	cells                int
	root, end            int32 // nodes
	logScale             float64
	tooHard              bool // the sweep gave up
}

// gather builds the group that a clue belongs to.
func (c *Counter) gather(start Spot) group {
	g := group{boxes: span{from: int32(len(c.boxes))}, links: span{from: int32(len(c.links))}}
	c.linkTo(start)
	for l := g.links.from; int(l) < len(c.links) && !c.cancelled(); l++ {
		c.work += 16
		g.cells += c.boxCells(c.links[l].spot)
	}
	g.boxes.to, g.links.to = int32(len(c.boxes)), int32(len(c.links))
	return g
}

// linkTo returns the index of a clue's link, which it adds if need be.
func (c *Counter) linkTo(clue Spot) int32 {
	if c.index[clue] == 0 {
		cell := c.cells[clue]
		c.links = append(c.links, link{spot: clue, need: cell.need, room: cell.need + cell.spare, slot: -1})
		c.index[clue] = int32(len(c.links))
	}
	return c.index[clue] - 1
}

// boxCells sorts the cells around a clue that are in no box yet into new boxes,
// and returns how many there were.
func (c *Counter) boxCells(clue Spot) (count int) {
	first := len(c.boxes)
	var signatures [8]uint64
cells:
	for around := c.cells[clue].around; around != 0; around &= around - 1 {
		d := bits.TrailingZeros8(around) & 7
		s := clue + c.steps[d]
		if c.index[s] != 0 {
			continue
		}
		count++
		var touched uint8
		for e, step := range &c.steps {
			touched |= uint8(bit(c.cells[s+step].state == Clue)) << e
		}
		signature := spread(touched) * spread(1<<d) // shifted into the clue's frame
		for i := first; i < len(c.boxes); i++ {
			if b := &c.boxes[i]; signatures[i-first] == signature {
				b.cells[b.size] = s
				b.size++
				c.index[s] = int32(i + 1)
				continue cells
			}
		}
		id := len(c.boxes)
		signatures[id-first] = signature
		c.boxes = append(c.boxes, Box{size: 1, group: int32(len(c.groups)), mine: 0.5, safe: 0.5})
		c.index[s] = int32(id + 1)
		b := &c.boxes[id]
		b.cells[0] = s
		for ; touched != 0; touched &= touched - 1 {
			l := c.linkTo(s + c.steps[bits.TrailingZeros8(touched)&7])
			b.clues[b.deg] = l
			b.deg++
			link := &c.links[l]
			link.boxes[link.deg] = int32(id)
			link.deg++
		}
	}
	return count
}

// register enters a group's cells and clues in the index, or with keep 0 rubs
// them out.
func (c *Counter) register(g *group, keep int32) {
	for i := g.boxes.from; i < g.boxes.to; i++ {
		for _, s := range c.boxes[i].Cells() {
			c.index[s] = (i + 1) * keep
		}
	}
	for i := g.links.from; i < g.links.to; i++ {
		c.index[c.links[i].spot] = (i + 1) * keep
	}
}
