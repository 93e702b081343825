package solver

// A card is its rank times four plus its suit, as on the card table. 0 is none.
type card = uint8

// Places are numbered: the columns, the cells, and home.
const (
	Columns   = 8
	Cells     = 4
	FirstCell = Columns
	Home      = Columns + Cells
)

const suits, king = 4, 13

func rank(c card) uint8 { return c >> 2 }

// red relies on the order clubs, diamonds, hearts, spades.
func red(c card) uint8 { return (c ^ c>>1) & 1 }

func fits(c, under card) bool { return rank(c)+1 == rank(under) && red(c) != red(under) }

// A spot is where a card lies. Columns are lists linked from the top down.
type spot struct {
	under  card
	lowest uint8 // the lowest rank of this card and those under it
	place  uint8
	height uint8 // the cards under it
}

type position struct {
	spots  [64]spot // by card; a power of two spares the bounds checks
	top    [16]card // by place
	height [16]uint8
	next   [suits]card // the card that each home is waiting for

	// hash depends on what each card lies on, and so not on the order of the
	// columns or of the cells.
	hash     uint64
	disorder int32 // the sum of the cards' costs
	left     uint8 // cards not yet home

	weights *weights
}

const inCell = 1 // what a card in a cell lies on, for the hash

func link(c, under card) uint64 {
	x := (uint64(c)<<8 | uint64(under)) * 0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	return x ^ x>>32
}

// cost rates a card by how much it is in the way of those under it.
func (p *position) cost(c, under card) int32 {
	if under == 0 {
		return p.weights.bottom * int32(king-rank(c)) / 4
	}
	covers := rank(c) > p.spots[under&63].lowest
	switch joined := fits(c, under); {
	case joined && covers:
		return p.weights.joinedCovers
	case joined:
		return 0
	case covers:
		return p.weights.looseCovers
	}
	return p.weights.loose
}

func (p *position) put(c card, place uint8) {
	if place == Home {
		p.next[c&3] += suits
		p.spots[c&63].place = Home
		p.left--
		return
	}
	under := p.top[place&15]
	lowest := rank(c)
	if under != 0 {
		lowest = min(lowest, p.spots[under&63].lowest)
	}
	p.spots[c&63] = spot{under, lowest, place, p.height[place&15]}
	p.top[place&15] = c
	p.height[place&15]++
	if place >= FirstCell {
		p.hash ^= link(c, inCell)
		return
	}
	p.hash ^= link(c, under)
	p.disorder += p.cost(c, under)
}

func (p *position) take(place uint8) card {
	c := p.top[place&15]
	under := p.spots[c&63].under
	p.top[place&15] = under
	p.height[place&15]--
	if place >= FirstCell {
		p.hash ^= link(c, inCell)
		return c
	}
	p.hash ^= link(c, under)
	p.disorder -= p.cost(c, under)
	return c
}

func (p *position) play(move Move) {
	var run [king]card
	for i := range move.Count {
		run[i] = p.take(move.From)
	}
	for i := move.Count; i > 0; i-- {
		p.put(run[i-1], move.To)
	}
}

// safeMove finds a card that can go home and that no other could need to lie on.
func (p *position) safeMove() (Move, bool) {
	// By the colour of the card: the lowest rank of the other that is still out.
	out := [2]uint8{rank(min(p.next[1], p.next[2])), rank(min(p.next[0], p.next[3]))}
	for _, c := range p.next {
		place := p.spots[c&63].place
		if p.top[place&15] == c && rank(c) <= max(2, out[red(c)]) {
			return Move{From: place, To: Home, Count: 1, Safe: true}, true
		}
	}
	return Move{}, false
}

// sendSafeHome plays safe moves until there is none.
func (p *position) sendSafeHome() {
	for move, found := p.safeMove(); found; move, found = p.safeMove() {
		p.put(p.take(move.From), Home)
	}
}
