// Package solver reasons about a Minesweeper position from what a player sees:
// the open numbers and the count of mines. It knows nothing of flags.
//
// A [Position] makes the deductions that take one clue or two. A [Counter]
// counts the layouts that fit a position, which gives every cell's chance of a
// mine and every deduction that there is.
package solver

import (
	"math/bits"
	"slices"
)

// Covered stands in a view for a cell that is not open. Open cells hold 0 to 8.
const Covered = -1

// A View is a board as the player sees it.
type View struct {
	Rows, Cols, Mines int
	Cells             []int8 // row by row
}

// A Spot is a place in a Position. The board has a border of spots around it,
// so that looking at neighbours needs no test for the edge.
type Spot int32

// A State is what is known of a spot.
type State uint8

// The states of a spot.
const (
	Border  State = iota
	Unknown       // covered
	Mine          // covered, and proved to be a mine
	Safe          // covered, and proved safe
	Clue          // open
)

type cell struct {
	// need and spare count the mines and the safe cells among a clue's unknown
	// neighbours. In other cells they count down from unread and never reach 0.
	need, spare int8
	around      uint8 // bit d is set if the neighbour in direction d is unknown
	state       State
}

const (
	unread = 32
	margin = 2 // of border spots: clues two steps apart can share a cell
)

// A Position is a view and what has been deduced from it. The zero Position is
// ready for Load, and loading again reuses its memory.
type Position struct {
	rows, cols, stride int
	steps              [8]Spot // to the neighbours; 7-d is the opposite of d
	cells              []cell
	unknown, minesLeft int

	decided []Spot  // the spots that left the Unknown state, in order
	clues   []Spot  // every clue that has unknown neighbours, and some that had
	ready   []Spot  // clues whose need or spare has run out
	paired  []uint8 // each clue's around when it was last compared with others
}

// Load starts afresh from a view. It makes no deductions yet.
func (p *Position) Load(v View) {
	p.rows, p.cols, p.stride = v.Rows, v.Cols, v.Cols+margin
	down := Spot(p.stride)
	p.steps = [8]Spot{-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1}
	size := (v.Rows+2*margin)*p.stride + margin
	p.cells, p.paired = resize(p.cells, size), resize(p.paired, size)
	p.decided, p.clues, p.ready = p.decided[:0], p.clues[:0], p.ready[:0]
	p.unknown, p.minesLeft = 0, v.Mines
	clear(p.paired)
	for s := range p.cells {
		p.cells[s] = cell{need: unread, spare: unread}
	}
	for row := range v.Rows {
		line := p.cells[p.At(row, 0):]
		for col, shown := range v.Cells[row*v.Cols:][:v.Cols] {
			if shown == Covered {
				line[col].state = Unknown
				p.unknown++
			}
		}
	}
	for row := range v.Rows {
		p.loadRow(p.At(row, 0), v.Cells[row*v.Cols:][:v.Cols])
	}
}

// loadRow slides a window of 3x3 bits, set for unknown cells, along one row.
func (p *Position) loadRow(s Spot, shown []int8) {
	down := Spot(p.stride)
	column := func(s Spot) uint {
		return bit(p.cells[s-down].state == Unknown)<<2 | bit(p.cells[s].state == Unknown)<<5 |
			bit(p.cells[s+down].state == Unknown)<<8
	}
	window := column(s)
	for _, number := range shown {
		window = window>>1&0b011_011_011 | column(s+1)
		p.cells[s].around = uint8(window&0b1111 | window>>5<<4)
		if number != Covered {
			p.read(s, int(number))
		}
		s++
	}
}

func bit(b bool) uint {
	if b {
		return 1
	}
	return 0
}

// resize returns a slice of the given length and of any content.
func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// CopyFrom makes p the same as another position.
func (p *Position) CopyFrom(from *Position) {
	own := *p
	*p = *from
	p.cells = append(own.cells[:0], from.cells...)
	p.paired = append(own.paired[:0], from.paired...)
	p.decided = append(own.decided[:0], from.decided...)
	p.clues = append(own.clues[:0], from.clues...)
	p.ready = append(own.ready[:0], from.ready...)
}

// At returns the spot of a cell, counted from 0.
func (p *Position) At(row, col int) Spot { return Spot((row+margin)*p.stride + col + margin) }

// Place is the reverse of At.
func (p *Position) Place(s Spot) (row, col int) {
	return int(s)/p.stride - margin, int(s)%p.stride - margin
}

// Index returns the place of a spot in a view's Cells.
func (p *Position) Index(s Spot) int {
	row, col := p.Place(s)
	return row*p.cols + col
}

// Spots returns the number of spots, the border included.
func (p *Position) Spots() int { return len(p.cells) }

// Steps returns what to add to a spot to reach each of its neighbours, in
// reading order.
func (p *Position) Steps() *[8]Spot { return &p.steps }

// State returns what is known of a spot.
func (p *Position) State(s Spot) State { return p.cells[s].state }

// Unknown returns the number of unknown cells.
func (p *Position) Unknown() int { return p.unknown }

// MinesLeft returns the number of mines among the unknown cells.
func (p *Position) MinesLeft() int { return p.minesLeft }

// Need returns the number of mines among a clue's unknown neighbours.
func (p *Position) Need(clue Spot) int { return int(p.cells[clue].need) }

// MinesAround returns the number of proved mines beside a covered cell.
func (p *Position) MinesAround(s Spot) int { return unread - int(p.cells[s].need) }

// UnknownAround returns the number of unknown cells beside a spot.
func (p *Position) UnknownAround(s Spot) int { return bits.OnesCount8(p.cells[s].around) }

// Around yields the unknown cells beside a spot.
func (p *Position) Around(s Spot) func(yield func(Spot) bool) {
	return func(yield func(Spot) bool) {
		for around := p.cells[s].around; around != 0; around &= around - 1 {
			if !yield(s + p.steps[bits.TrailingZeros8(around)&7]) {
				return
			}
		}
	}
}

// Decided returns the covered cells proved safe or mines, in order of proof.
func (p *Position) Decided() []Spot { return p.decided }

// Clues returns the clues that have unknown neighbours.
func (p *Position) Clues() []Spot {
	kept := 0
	for _, s := range p.clues {
		p.clues[kept] = s
		kept += int(bit(p.cells[s].around != 0))
	}
	p.clues = p.clues[:kept]
	return p.clues
}

// Open records the number that a safe cell shows.
func (p *Position) Open(s Spot, number int) {
	if p.cells[s].state == Unknown {
		p.Decide(s, Safe)
	}
	p.read(s, number)
}

func (p *Position) read(s Spot, number int) {
	c := &p.cells[s]
	c.state = Clue
	c.need += int8(number - unread)
	c.spare = int8(bits.OnesCount8(c.around)) - c.need
	if c.need > 0 && c.spare > 0 {
		p.clues = append(p.clues, s)
	} else if c.need|c.spare != 0 {
		p.ready = append(p.ready, s)
	}
}

// Decide records that an unknown cell is Safe or a Mine.
func (p *Position) Decide(s Spot, state State) {
	cells := p.cells
	cells[s].state = state
	p.decided = append(p.decided, s)
	p.unknown--

	// Whether a neighbour becomes ready is too random for the branch predictor,
	// so each is written to the list, and the list grows over it only if it did.
	p.ready = slices.Grow(p.ready, len(p.steps))
	found, n := (*[8]Spot)(p.ready[len(p.ready):][:8]), uint(0)
	if state == Mine {
		p.minesLeft--
		for d, step := range &p.steps {
			c := &cells[s+step]
			c.around &^= 0x80 >> d
			c.need--
			found[n&7] = s + step
			n += bit(c.need == 0) & bit(c.around != 0)
		}
	} else {
		for d, step := range &p.steps {
			c := &cells[s+step]
			c.around &^= 0x80 >> d
			c.spare--
			found[n&7] = s + step
			n += bit(c.spare == 0) & bit(c.around != 0)
		}
	}
	p.ready = p.ready[:len(p.ready)+int(n)]
}

// undecide takes back all but the first n decisions.
func (p *Position) undecide(n int) {
	for _, s := range p.decided[n:] {
		mine := int8(bit(p.cells[s].state == Mine))
		p.cells[s].state = Unknown
		p.unknown++
		p.minesLeft += int(mine)
		for d, step := range &p.steps {
			c := &p.cells[s+step]
			c.around |= 0x80 >> d
			c.need += mine
			c.spare += 1 - mine
		}
	}
	p.decided, p.ready = p.decided[:n], p.ready[:0]
}
