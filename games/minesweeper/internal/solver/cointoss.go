package solver

// HasCoinToss reports whether two neighbours are known to hold one mine while
// every cell that could tell them apart is a mine. No later clue can help then,
// so the board cannot be cleared without a guess.
func (p *Position) HasCoinToss() bool {
	for _, clue := range p.Clues() {
		if c := p.cells[clue]; c.need != 1 || c.spare != 1 {
			continue
		}
		var pair [2]Spot
		for s := range p.Around(clue) {
			pair[0], pair[1] = pair[1], s
		}
		if side, ok := p.Flanks(pair[0], pair[1]); ok && p.allBlind(side[:]) {
			return true
		}
	}
	return false
}

// Flanks returns the spots that touch just one of two cells, if b is the next
// cell to the right of a or below it.
func (p *Position) Flanks(a, b Spot) (flanks [6]Spot, ok bool) {
	along, across := b-a, Spot(p.stride)
	if along == across {
		across = 1
	} else if along != 1 {
		return flanks, false
	}
	a, b = a-along, b+along
	return [6]Spot{a - across, a, a + across, b - across, b, b + across}, true
}

// allBlind reports whether none of the spots will ever show a number.
func (p *Position) allBlind(spots []Spot) bool {
	for _, s := range spots {
		if state := p.cells[s].state; state != Mine && state != Border {
			return false
		}
	}
	return true
}
