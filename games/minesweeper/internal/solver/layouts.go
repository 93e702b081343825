package solver

import (
	"math"
	"math/bits"
	"slices"
)

// shown is a range of numbers of mines.
type shown struct{ least, most int8 }

// Dead reports whether a covered cell, if safe, can show only one number, so
// that opening it teaches nothing. It may miss a cell that is dead only by the
// count of mines. It needs the chances to be up to date.
func (c *Counter) Dead(s Spot) bool {
	var room [9]int32
	groups := room[:0]
	for other := range c.Around(s) {
		if c.index[other] == 0 {
			return false
		}
		if id := c.boxes[c.index[other]-1].group; !slices.Contains(groups, id) {
			groups = append(groups, id)
		}
	}
	for _, id := range groups {
		if g := &c.groups[id]; g.tooHard || !c.constantBeside(s, g) {
			return false
		}
	}
	return true
}

// constantBeside reports whether every layout of a group that leaves s safe
// puts the same number of mines beside it.
func (c *Counter) constantBeside(s Spot, g *group) bool {
	var beside [8]int32
	n := 0
	for other := range c.Around(s) {
		beside[n] = c.index[other] - 1
		n++
	}
	c.ranges = resize(c.ranges, int(g.end-g.root+1))
	for i := range c.ranges {
		c.ranges[i] = shown{math.MaxInt8, -1}
	}
	c.ranges[0] = shown{}
	for _, layer := range c.layers[g.layers.from:g.layers.to] {
		size, near := int8(c.boxes[layer.box].size)-int8(bit(c.index[s]-1 == layer.box)), int8(0)
		for _, box := range beside[:n] {
			near += int8(bit(box == layer.box))
		}
		for _, e := range c.edges[layer.edges.from:layer.edges.to] {
			from, to, k := c.ranges[e.from-g.root], &c.ranges[e.to-g.root], int8(e.mines)
			if e.live && from.most >= 0 && k <= size {
				to.least, to.most = min(to.least, from.least+max(0, k-size+near)), max(to.most, from.most+min(k, near))
			}
		}
		c.work += int(layer.edges.to - layer.edges.from)
	}
	end := c.ranges[g.end-g.root]
	return end.least >= end.most
}

// A Region is some unknown cells and every way to lay mines in them, all
// equally likely. Bit i of a layout is set if Cells[i] is a mine.
type Region struct {
	Cells   []Spot
	Layouts []uint64
}

// regionCells is the most cells that a Region holds.
const regionCells = 64

// Endgame lists the layouts of all the unknown cells, if there are at most limit.
func (c *Counter) Endgame(limit int) (Region, bool) {
	if c.estimated || c.unknown > regionCells || c.logLayouts > math.Log(float64(limit)+0.5) {
		return Region{}, false
	}
	r := Region{Layouts: []uint64{0}}
	for _, id := range c.active[c.first:] {
		own, before := c.layoutsOf(&c.groups[id], &r), r.Layouts
		r.Layouts = nil
		for _, a := range before {
			for _, b := range own {
				if left := c.minesLeft - bits.OnesCount64(a|b); left >= 0 && left <= c.unknown-len(r.Cells) {
					r.Layouts = append(r.Layouts, a|b)
				}
			}
			// Layouts that the later groups cannot complete could swell the list.
			if len(r.Layouts) > 64*limit {
				return Region{}, false
			}
		}
	}
	first, before := len(r.Cells), r.Layouts
	for s := range Spot(len(c.cells)) {
		if c.IsInterior(s) {
			r.Cells = append(r.Cells, s)
		}
	}
	r.Layouts = nil
	for _, layout := range before {
		for inner := range subsets(c.interior, c.minesLeft-bits.OnesCount64(layout)) {
			r.Layouts = append(r.Layouts, layout|inner<<first)
		}
	}
	return r, true
}

// Sealed finds a region of at most limit layouts that nothing outside it can
// ever shed light on: its number of mines is fixed, and no other unknown cell
// touches it.
func (c *Counter) Sealed(limit int) (Region, bool) {
	for _, id := range c.active[c.first:] {
		g := &c.groups[id]
		if g.tooHard || g.cells > regionCells {
			continue
		}
		totals, layouts := 0, 0.0
		for m, ways := range c.counts(g) {
			if ways*c.weights[int(c.nodes[g.end].at)+m] > 0 {
				totals, layouts = totals+1, ways
			}
		}
		if totals == 1 && layouts <= float64(limit) && c.walledIn(id) {
			var r Region
			r.Layouts = c.layoutsOf(g, &r)
			return r, true
		}
	}
	return Region{}, false
}

func (c *Counter) walledIn(id int32) bool {
	for i := c.groups[id].boxes.from; i < c.groups[id].boxes.to; i++ {
		for _, s := range c.boxes[i].Cells() {
			for other := range c.Around(s) {
				if c.index[other] == 0 || c.boxes[c.index[other]-1].group != id {
					return false
				}
			}
		}
	}
	return true
}

// layoutsOf adds a group's cells to a region and returns the group's layouts.
func (c *Counter) layoutsOf(g *group, r *Region) (layouts []uint64) {
	first := len(r.Cells)
	for _, layer := range c.layers[g.layers.from:g.layers.to] {
		r.Cells = append(r.Cells, c.boxes[layer.box].Cells()...)
	}
	var walk func(l, at int32, shift int, layout uint64)
	walk = func(l, at int32, shift int, layout uint64) {
		if n := &c.nodes[at]; n.of(c.weights)[bits.OnesCount64(layout)-int(n.low)] == 0 {
			return
		}
		if l == g.layers.to {
			layouts = append(layouts, layout)
			return
		}
		layer := c.layers[l]
		size, edges := int(c.boxes[layer.box].size), c.edges[layer.edges.from:layer.edges.to]
		i, _ := slices.BinarySearchFunc(edges, at, func(e edge, at int32) int { return int(e.from - at) })
		for ; i < len(edges) && edges[i].from == at; i++ {
			for mines := range subsets(size, int(edges[i].mines)) {
				walk(l+1, edges[i].to, shift+size, layout|mines<<shift)
			}
		}
	}
	walk(g.layers.from, g.root, first, 0)
	return layouts
}

// subsets yields every number of n bits that has k of them set.
func subsets(n, k int) func(yield func(uint64) bool) {
	return func(yield func(uint64) bool) {
		set := uint64(1)<<k - 1
		for last := set << (n - k); yield(set) && set != last; {
			carried := set + set&-set
			set = carried | (set^carried)>>(bits.TrailingZeros64(set)+2)
		}
	}
}
