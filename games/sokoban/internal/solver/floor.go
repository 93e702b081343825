package solver

import (
	"math/bits"

	"github.com/arcade/arcade/games/sokoban/internal/board"
)

// A cellSet has one bit for each cell of a level.
type cellSet []uint64

func (c cellSet) has(at int) bool { return c[at>>6]>>(at&63)&1 != 0 }

func (c cellSet) set(at int, on bool) {
	c[at>>6] &^= 1 << (at & 63)
	if on {
		c[at>>6] |= 1 << (at & 63)
	}
}

// first returns the lowest cell, or -1.
func (c cellSet) first() int {
	for i, word := range c {
		if word != 0 {
			return i<<6 + bits.TrailingZeros64(word)
		}
	}
	return -1
}

// A floor works out where the player can walk, 64 cells at a time.
type floor struct {
	open                 cellSet // inside, and with no box
	reach, scratch, rest cellSet
	cols                 int
	work                 int
}

func newFloor(level *board.Level) *floor {
	set := func() cellSet { return make(cellSet, (len(level.Inside)+63)/64) }
	f := &floor{open: set(), reach: set(), scratch: set(), rest: set(), cols: level.Cols}
	for at, inside := range level.Inside {
		f.open.set(at, inside)
	}
	return f
}

func (f *floor) takeWork() (work int) {
	work, f.work = f.work, 0
	return work
}

// flood fills area with the cells connected to one, and returns the first.
func (f *floor) flood(area cellSet, from int) int {
	clear(area)
	area.set(from, true)
	words, shift := f.cols>>6, uint(f.cols&63)
	word := func(i int) uint64 {
		if uint(i) < uint(len(area)) {
			return area[i]
		}
		return 0
	}
	// Sweep down and up in turn, so that a corridor either way fills in one sweep.
	for i, step, grew := from>>6, 1, 2; grew > 0; i, step, grew = i-step, -step, grew-1 {
		for ; uint(i) < uint(len(area)); i += step {
			open := f.open[i]
			cells := area[i] | open&(word(i-1)>>63|word(i+1)<<63|
				word(i-words)<<shift|word(i-words-1)>>(64-shift)|word(i+words)>>shift|word(i+words+1)<<(64-shift))
			f.work += 2
			for before := uint64(0); cells != before; f.work++ {
				before = cells
				cells |= open & (cells>>1 | ((open + cells) ^ open) | cells<<uint(f.cols) | cells>>uint(f.cols))
			}
			if cells != area[i] {
				area[i], grew = cells, 2
			}
		}
	}
	return area.first()
}

// areas appends one cell from each part into which the boxes cut the floor.
func (f *floor) areas(cells []int) []int {
	copy(f.rest, f.open)
	for at := f.rest.first(); at >= 0; at = f.rest.first() {
		cells = append(cells, at)
		f.flood(f.scratch, at)
		for i, word := range f.scratch {
			f.rest[i] &^= word
		}
	}
	return cells
}
