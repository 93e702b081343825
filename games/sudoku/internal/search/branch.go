package search

import "math/bits"

// A candidate is a digit to try in a cell, and then to do without.
type candidate struct {
	band, digit int
	cell        uint32
}

// patience is the number of trials after which a search is taken to be lost in
// a sparse grid whose trouble lies with a digit, and not with a cell.
const patience = 1000

// busiestPair picks, of the cells with two candidates, the one with the most
// open peers, where either digit settles the most. With no such cell, any will do.
func (b *board) busiestPair() (c candidate) {
	most, choices := -1, b.pairs
	if choices == [3]uint32{} {
		choices = b.open
	}
	for band, cells := range choices {
		for ; cells != 0; cells &= cells - 1 {
			at := uint(bits.TrailingZeros32(cells))
			column := uint32(firstColumn) << (at % 9)
			near := uint32(firstRow)<<(at/9*9) | firstBox<<(at%9/3*3)
			peers := bits.OnesCount32(b.open[band]&near) +
				bits.OnesCount32(b.open[(band+1)%3]&column) + bits.OnesCount32(b.open[(band+2)%3]&column)
			if peers > most {
				most, c.band, c.cell = peers, band, cells&-cells
			}
		}
	}
	for b.places[c.band][c.digit]&c.cell == 0 {
		c.digit++
	}
	return c
}

// scarcestDigit picks a place of the digit that has the fewest in some house.
// It is slower than busiestPair, but sees the columns that propagation misses.
func (b *board) scarcestDigit() (c candidate) {
	fewest := 10
	consider := func(digit int, house [3]uint32) {
		places := 0
		for band := range house {
			house[band] &= b.places[band][digit] & b.open[band]
			places += bits.OnesCount32(house[band])
		}
		for band, cells := range house {
			if cells != 0 && places < fewest {
				fewest, c = places, candidate{band, digit, cells & -cells}
			}
		}
	}
	for digit := range 9 {
		for i := range 9 {
			var row, box [3]uint32
			row[i/3], box[i/3] = firstRow<<(i%3*9), firstBox<<(i%3*3)
			consider(digit, row)
			consider(digit, box)
			consider(digit, [3]uint32{firstColumn << i, firstColumn << i, firstColumn << i})
		}
	}
	return c
}
