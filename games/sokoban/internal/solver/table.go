package solver

// A table finds a node by the key of its position: open addressing, which is
// several times as fast as a map here.
type table struct {
	slots []slot
	used  int
}

type slot struct {
	key uint64 // zero in a free slot
	id  int32
}

// add returns the node that has the key, which is id if the key is new.
func (t *table) add(key uint64, id int32) int32 {
	if 3*t.used >= 2*len(t.slots) {
		t.grow()
	}
	key |= 1 << 63
	mask := uint64(len(t.slots) - 1)
	for i := key & mask; ; i = (i + 1) & mask {
		switch t.slots[i].key {
		case key:
			return t.slots[i].id
		case 0:
			t.slots[i] = slot{key, id}
			t.used++
			return id
		}
	}
}

func (t *table) grow() {
	old := t.slots
	*t = table{slots: make([]slot, max(256, 2*len(old)))}
	for _, s := range old {
		if s.key != 0 {
			t.add(s.key, s.id)
		}
	}
}

// A position's key is the XOR of its boxes' keys and that of the first cell of
// the player's area, so a move updates it in constant time.
func keyOf(boxes []uint16) (key uint64) {
	for _, at := range boxes {
		key ^= boxKey(int(at))
	}
	return key
}

func playerKey(at int) uint64 { return boxKey(at + 1<<16) }

// boxKey scrambles a cell's number, as SplitMix64 does.
func boxKey(at int) uint64 {
	x := uint64(at) * 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
