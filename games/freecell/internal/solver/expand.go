package solver

import "math/bits"

// An outlook is what rating the moves of one position needs to know.
type outlook struct {
	estimate  int32     // of the position itself, but for its crowding
	urgency   [16]int32 // by place: what each card laid there costs, for burying cards that are needed soon
	freeCells int32
	freeCols  int32
	cell, col uint8 // an empty one of each, if there is any
}

// crowded rates the want of room.
func (w *weights) crowded(free int32) int32 { return w.crowding[min(free, 3)&3] }

func (p *position) lookOver(o *outlook) {
	*o = outlook{}
	for place := Home - 1; place >= 0; place-- {
		switch {
		case p.top[place] != 0:
		case place >= FirstCell:
			o.freeCells++
			o.cell = uint8(place)
		default:
			o.freeCols++
			o.col = uint8(place)
		}
	}
	o.estimate = p.disorder + p.weights.out*int32(p.left)
	lowest := rank(min(p.next[0], p.next[1], p.next[2], p.next[3]))
	for _, c := range p.next {
		for ; rank(c) <= min(king, lowest+2); c += suits {
			at, weight := p.spots[c&63], p.weights.burying[rank(c)-lowest]
			if at.place < FirstCell {
				o.urgency[at.place] += weight
				o.estimate += weight * int32(p.height[at.place]-at.height-1)
			}
		}
	}
}

// expand queues a position's moves, each rated by the change that it will make
// to the estimate. Most are never played, so their positions are not built.
func (s *search) expand(index int32) {
	n := s.node(index)
	p, w := &n.position, n.weights
	var o outlook
	p.lookOver(&o)
	base := o.estimate + w.move*n.depth
	capacity := uint8(min((o.freeCells+1)<<o.freeCols, king))
	// takers has, by rank and colour, the columns whose top card takes such a card.
	var takers [32]uint8
	for column := range uint8(Columns) {
		if top := p.top[column]; rank(top) > 1 {
			takers[(rank(top)-1)<<1&31|red(top)^1] |= 1 << column
		}
	}
	for from := range uint8(Home) {
		c := p.top[from]
		estimate, free := base, o.freeCells+o.freeCols
		for count := uint8(1); c != 0 && count <= capacity; count++ {
			under := p.spots[c&63].under
			estimate -= o.urgency[from]
			lifted := estimate
			if from < FirstCell {
				lifted -= p.cost(c, under)
			}
			if under == 0 {
				free++
			}
			if c == p.next[c&3] && count == 1 {
				s.queue.push(lifted-w.homeward+w.crowded(free), index, Move{From: from, To: Home, Count: 1})
			}
			for columns := takers[rank(c)<<1&31|red(c)]; columns != 0; columns &= columns - 1 {
				to := uint8(bits.TrailingZeros8(columns))
				laid := p.cost(c, p.top[to]) + o.urgency[to]*int32(count)
				s.queue.push(lifted+laid+w.crowded(free), index, Move{From: from, To: to, Count: count})
			}
			if o.freeCells > 0 && from < FirstCell && count == 1 {
				s.queue.push(lifted+w.crowded(free-1), index, Move{From: from, To: o.cell, Count: 1})
			}
			isWholeRun := !fits(c, under)
			wouldSwapColumns := under == 0 && from < FirstCell
			if o.freeCols > 0 && !wouldSwapColumns && (count == 1 || isWholeRun) && int32(count) <= (o.freeCells+1)<<(o.freeCols-1) {
				s.queue.push(lifted+p.cost(c, 0)+w.crowded(free-1), index, Move{From: from, To: o.col, Count: count})
			}
			if isWholeRun {
				break
			}
			c = under
		}
	}
}
