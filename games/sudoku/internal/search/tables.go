package search

import (
	"math/bits"
	"sync"
)

// A band is three rows of the grid, as 27 bits. In octal, three figures make a
// row, and each figure is a triad: the three cells that a row shares with a box.
const (
	wholeBand   = 0o777_777_777
	firstRow    = 0o777
	firstColumn = 0o001_001_001
	firstBox    = 0o007_007_007
)

// tables answer questions about one digit in one band. Each is indexed by nine bits.
type tables struct {
	triads   [512]uint32 // a row's cells -> which of its three triads they touch
	usable   [512]uint32 // a band's touched triads -> the cells of those that can be used
	pointing [512]uint32 // a band's touched columns -> the cells of those alone in their box
	lone     [512]uint32 // a row's cells -> the same if there is just one, else none
}

var sharedTables = sync.OnceValue(func() *tables {
	t := new(tables)
	for set := range uint32(512) {
		for box := range 3 {
			part := set & (7 << (3 * box))
			if part != 0 {
				t.triads[set] |= 1 << box
			}
			if bits.OnesCount32(part) == 1 {
				t.pointing[set] |= part * firstColumn
			}
		}
		if bits.OnesCount32(set) == 1 {
			t.lone[set] = set
		}
		// A digit's three rows lie in three different boxes, in one of six orders.
		for _, boxes := range [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			var triads, cells uint32
			for row, box := range boxes {
				triads |= 1 << (3*row + box)
				cells |= 7 << (9*row + 3*box)
			}
			if set&triads == triads {
				t.usable[set] |= cells
			}
		}
	}
	return t
})
