package solver

import (
	"math/bits"
	"slices"
)

// Propagate makes every deduction that takes one clue at a time. It returns
// false if some clue cannot be met.
func (p *Position) Propagate() bool {
	for len(p.ready) > 0 {
		last := len(p.ready) - 1
		clue := p.ready[last]
		p.ready = p.ready[:last]
		c := p.cells[clue]
		if c.need|c.spare < 0 {
			return false
		}
		state := Mine
		if c.need == 0 {
			state = Safe
		}
		for around := c.around; around != 0; around &= around - 1 {
			p.Decide(clue+p.steps[bits.TrailingZeros8(around)&7], state)
		}
	}
	return true
}

// A Pair is a deduction from two clues. More needs so many more mines than
// Fewer that the cells which it alone touches are all mines, and the cells
// which Fewer alone touches are all safe.
type Pair struct {
	More, Fewer Spot

	// Sets of cells, in a frame of 8 bits a row whose first bit is at origin.
	mines, safe uint64
	origin      Spot
}

// spread lays a cell's around out in a frame, as if the cell were at row 1, column 1.
func spread(around uint8) uint64 {
	a := uint64(around)
	return a&7 | a&8<<5 | a&16<<6 | a>>5<<16
}

// Pairs yields the deductions from a clue and one other.
func (p *Position) Pairs(clue Spot) func(yield func(Pair) bool) {
	return func(yield func(Pair) bool) {
		a := p.cells[clue]
		own := spread(a.around) << (2*8 + 2)
		corner := clue - Spot(2*p.stride+2)
		for row := range 5 {
			start := corner + Spot(row*p.stride)
			for col, b := range p.cells[start:][:5] {
				if bit(b.state == Clue)&bit(b.around != 0) == 0 {
					continue
				}
				other := spread(b.around) << (row*8 + col)
				pair := Pair{clue, start + Spot(col), own &^ other, other &^ own, corner + p.steps[0]}
				gap := int(a.need - b.need)
				if gap != bits.OnesCount64(pair.mines) {
					if -gap != bits.OnesCount64(pair.safe) {
						continue
					}
					pair.More, pair.Fewer, pair.mines, pair.safe = pair.Fewer, pair.More, pair.safe, pair.mines
				}
				if own != other && own&other != 0 && !yield(pair) {
					return
				}
			}
		}
	}
}

// Proved appends the cells that a pair proves to be Safe, or each a Mine.
func (p *Position) Proved(spots []Spot, pair Pair, state State) []Spot {
	set := pair.safe
	if state == Mine {
		set = pair.mines
	}
	for ; set != 0; set &= set - 1 {
		i := bits.TrailingZeros64(set)
		spots = append(spots, pair.origin+Spot(i/8*p.stride+i%8))
	}
	return spots
}

// Apply records what a pair proves.
func (p *Position) Apply(pair Pair) {
	var room [8]Spot
	for _, state := range [...]State{Mine, Safe} {
		for _, s := range p.Proved(room[:0], pair, state) {
			p.Decide(s, state)
		}
	}
}

// ComparePairs looks for deductions that take two clues, among the clues that
// have changed since it last looked. Call it after Propagate. It reports
// whether it found any, and false for ok if the clues contradict each other.
func (p *Position) ComparePairs() (found, ok bool) {
	for _, clue := range p.Clues() {
		around := p.cells[clue].around
		if around == 0 || around == p.paired[clue] {
			continue
		}
		p.paired[clue] = around
		for pair := range p.Pairs(clue) {
			p.Apply(pair)
			p.paired[clue], found = 0, true
			break
		}
		if !p.Propagate() {
			return found, false
		}
	}
	return found, true
}

// Deduce makes every deduction that takes one clue or two at a time. It returns
// false if the clues contradict each other.
func (p *Position) Deduce() bool {
	found, ok := true, p.Propagate()
	for found && ok {
		found, ok = p.ComparePairs()
	}
	return ok
}

// MoveMine changes the truth under the position, for a generator that repairs a
// board in mid-solve. Call it after Propagate, with every safe cell open. If
// from was a proved mine it opens and shows number; if to was open it becomes a
// proved mine. Earlier deductions stand, even if their grounds have gone.
func (p *Position) MoveMine(from, to Spot, number int) {
	p.rewrite(to, 1, 0)
	p.rewrite(from, -1, number)
	for _, step := range &p.steps {
		for _, s := range [...]Spot{from + step, to + step} {
			if c := p.cells[s]; c.state == Clue && c.around != 0 && (c.need == 0 || c.spare == 0) {
				p.ready = append(p.ready, s)
			}
		}
	}
}

func (p *Position) rewrite(s Spot, change int8, number int) {
	c := &p.cells[s]
	if c.state == Unknown {
		p.minesLeft += int(change)
		for _, step := range &p.steps {
			if clue := &p.cells[s+step]; clue.state == Clue {
				clue.need += change
				clue.spare -= change
				p.paired[s+step] = 0
			}
		}
		return
	}
	if c.state == Mine {
		p.read(s, number)
		p.paired[s] = 0
	} else {
		*c = cell{need: unread, spare: unread, around: c.around, state: Mine}
		p.clues = slices.DeleteFunc(p.clues, func(clue Spot) bool { return clue == s })
		for _, step := range &p.steps {
			c.need -= int8(bit(p.cells[s+step].state == Mine))
		}
	}
	for _, step := range &p.steps {
		if other := &p.cells[s+step]; other.state != Clue {
			other.need -= change
		}
	}
}
