package generator

import (
	"math/bits"
	"math/rand/v2"
)

// cells is a set of cells, one bit each. A row takes stride bits, of which the
// last is never floor, so that a sideways shift cannot wrap into the next row.
type cells uint64

const (
	stride  = 9
	maxCols = stride - 1
	maxRows = 7
)

func cellAt(row, col int) cells { return 1 << (row*stride + col) }

func (c cells) count() int   { return bits.OnesCount64(uint64(c)) }
func (c cells) first() cells { return c & -c }
func (c cells) index() int   { return bits.TrailingZeros64(uint64(c)) }

// beside returns the cells that share a side with one of c.
func (c cells) beside() cells { return c<<1 | c>>1 | c<<stride | c>>stride }

// flood returns the part of open that is connected to c.
func (c cells) flood(open cells) cells {
	for {
		// The addition carries along a row, which saves most of the rounds.
		grown := (c | c.beside() | ((open + c) ^ open)) & open
		if grown == c {
			return c
		}
		c = grown
	}
}

// pick returns one of c, which must not be empty.
func (c cells) pick(rng *rand.Rand) cells {
	for range rng.IntN(c.count()) {
		c &= c - 1
	}
	return c.first()
}

// A room is a level without its boxes and player.
type room struct{ floor, goals cells }

func rectangle(rows, cols int) cells {
	var all cells
	for row := range rows {
		all |= (1<<cols - 1) << (row * stride)
	}
	return all
}

// newRoom fills a frame with walls, one at a time, down to the wanted floor.
func newRoom(rng *rand.Rand, frame cells, floor, goals int) room {
	r := room{floor: frame}
	for tries := 0; r.floor.count() > floor && tries < 200; tries++ {
		if smaller := trimDeadEnds(r.floor&^r.floor.pick(rng), 0); connected(smaller) && smaller.count() >= floor {
			r.floor = smaller
		}
	}
	for r.goals.count() < goals {
		r.goals |= r.spotForGoal(rng)
	}
	return r
}

// spotForGoal favours cells beside other goals: boxes that share a corner of
// the room get in each other's way, which is what makes a puzzle.
func (r room) spotForGoal(rng *rand.Rand) cells {
	free := r.floor &^ r.goals
	if near := r.goals.beside() & free; near != 0 && rng.IntN(3) > 0 {
		return near.pick(rng)
	}
	return free.pick(rng)
}

// vary returns the room with one goal moved, or one wall added, removed or moved.
// A room that resists all change comes back as it is.
func (r room) vary(rng *rand.Rand, frame cells, mostFloor int) room {
	for range 100 {
		next := r
		kind := rng.IntN(4)
		if kind == 0 {
			next.goals ^= r.goals.pick(rng) | r.spotForGoal(rng)
		}
		if walls := r.floor.beside() & frame &^ r.floor; kind&1 != 0 && walls != 0 {
			next.floor |= walls.pick(rng)
		}
		if kind&2 != 0 {
			next.floor &^= (r.floor &^ r.goals).pick(rng)
		}
		next.floor = trimDeadEnds(next.floor, next.goals)
		if next != r && connected(next.floor) && next.floor.count() <= mostFloor && next.floor.count() > 3*r.goals.count() {
			return next
		}
	}
	return r
}

func connected(floor cells) bool { return floor.first().flood(floor) == floor }

// deadEnds returns the cells of floor with fewer than two neighbours.
func deadEnds(floor cells) cells {
	left, right, up, down := floor<<1, floor>>1, floor<<stride, floor>>stride
	return floor &^ (left&right | up&down | (left|right)&(up|down))
}

// trimDeadEnds walls up blind alleys, which are of no use unless they hold a
// goal: a box pushed in is lost, and nobody gets in to push one out.
func trimDeadEnds(floor, keep cells) cells {
	for deadEnds(floor)&^keep != 0 {
		floor &^= deadEnds(floor) &^ keep
	}
	return floor
}

// A layout is a room with its boxes, and the area where the player stands.
type layout struct {
	room
	boxes, player cells
}

// rows writes the layout in XSB, with just the walls that touch the floor.
func (l layout) rows() []string {
	has := func(set cells, row, col int) bool {
		return row >= 0 && row < maxRows && col >= 0 && col < maxCols && set&cellAt(row, col) != 0
	}
	var rows []string
	for row := -1; row <= maxRows; row++ {
		var line []byte
		for col := -1; col <= maxCols; col++ {
			chars := " ."
			switch {
			case has(l.boxes, row, col):
				chars = "$*"
			case has(l.player, row, col):
				chars = "@+"
			case !has(l.floor, row, col):
				for i := range 9 {
					if has(l.floor, row+i/3-1, col+i%3-1) {
						chars = "#"
					}
				}
			}
			if has(l.goals, row, col) {
				chars = chars[1:]
			}
			line = append(line, chars[0])
		}
		rows = append(rows, string(line))
	}
	return rows
}
