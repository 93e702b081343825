package solver

import (
	"math"
	"slices"
)

// A Fact is something to suppose about a covered cell: that it is a Mine, that
// it is Safe, or that it is a Clue which shows Number.
type Fact struct {
	Spot   Spot
	State  State
	Number int
}

// sizes is the lengths of the Counter's growing lists.
type sizes struct{ groups, boxes, links, layers, nodes, edges, ways, active int }

// A frame holds what Retract needs.
type frame struct {
	sizes
	tally
	decided, clues int
	opened         Spot // 0 if none
	covered        cell // that cell as it was
	retired        span // in active: the groups that were counted again
}

func (c *Counter) cut(to sizes) {
	c.groups, c.boxes, c.links = c.groups[:to.groups], c.boxes[:to.boxes], c.links[:to.links]
	c.layers, c.nodes, c.edges = c.layers[:to.layers], c.nodes[:to.nodes], c.edges[:to.edges]
	c.ways, c.active = c.ways[:to.ways], c.active[:to.active]
}

// Suppose adds facts to a counted position and returns the share of its layouts
// that agree with them. Only the first fact may be a Clue. It counts again only
// the groups that the facts touch. If the share is not 0, Weigh then gives the
// new chances. Suppositions nest, and each needs its Retract.
func (c *Counter) Suppose(facts ...Fact) (share float64) {
	c.frames = append(c.frames, frame{
		sizes: sizes{
			len(c.groups), len(c.boxes), len(c.links), len(c.layers), len(c.nodes), len(c.edges), len(c.ways), len(c.active),
		},
		tally: c.tally, decided: len(c.decided), clues: len(c.clues),
	})
	f := &c.frames[len(c.frames)-1]
	c.work += 50
	if !c.assume(f, facts) {
		return 0
	}
	c.retire(f)
	for i := f.retired.from; i < f.retired.to; i++ {
		links := c.groups[c.active[i]].links
		for l := links.from; l < links.to; l++ {
			if !c.addGroup(c.links[l].spot) {
				return 0
			}
		}
	}
	if f.opened != 0 && !c.addGroup(f.opened) || !c.combine() {
		return 0
	}
	return math.Exp(c.logLayouts - f.logLayouts)
}

func (c *Counter) assume(f *frame, facts []Fact) bool {
	for _, fact := range facts {
		switch state := c.cells[fact.Spot].state; {
		case state != Unknown && (state == Mine) != (fact.State == Mine):
			return false
		case fact.State == Clue:
			f.opened, f.covered = fact.Spot, c.cells[fact.Spot]
			c.Open(fact.Spot, fact.Number)
		case state == Unknown:
			c.Decide(fact.Spot, fact.State)
		}
		if !c.Propagate() {
			return false
		}
	}
	return true
}

// retire lists the groups that the new facts touch and takes them out of the
// index, and then begins a new list of active groups with the others.
func (c *Counter) retire(f *frame) {
	touch := func(s Spot) {
		if box := c.index[s]; box != 0 {
			id := c.boxes[box-1].group
			c.active = append(c.active, id)
			c.register(&c.groups[id], 0)
		}
	}
	for _, s := range c.decided[f.decided:] {
		touch(s)
	}
	if f.opened != 0 {
		for s := range c.Around(f.opened) {
			touch(s)
		}
	}
	c.first = len(c.active)
	f.retired = span{int32(f.active), int32(c.first)}
	for _, id := range c.active[f.first:f.active] {
		if !slices.Contains(c.active[f.active:c.first], id) {
			c.active = append(c.active, id)
		}
	}
	c.work += 4 * (f.active - f.first)
}

// Retract takes back the last supposition. The chances of the boxes are then
// out of date, but Suppose works as before.
func (c *Counter) Retract() {
	f := &c.frames[len(c.frames)-1]
	for i := f.groups; i < len(c.groups); i++ {
		c.register(&c.groups[i], 0)
	}
	for _, id := range c.active[f.retired.from:f.retired.to] {
		c.register(&c.groups[id], 1)
	}
	c.undecide(f.decided)
	if f.opened != 0 {
		c.cells[f.opened] = f.covered
	}
	c.cut(f.sizes)
	c.clues, c.tally, c.frames = c.clues[:f.clues], f.tally, c.frames[:len(c.frames)-1]
}
