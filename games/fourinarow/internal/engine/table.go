package engine

import "math/bits"

// A proof packs a position's key, the bounds of its score and the order of
// magnitude of the work that they took, in 49, 6, 6 and 3 bits.
type proof uint64

const scoreOffset = 32

func newProof(key uint64, lower, upper int, visited int64) proof {
	work := min(bits.Len64(uint64(visited))/2, 7)
	return proof(key)<<15 | proof(lower+scoreOffset)<<9 | proof(upper+scoreOffset)<<3 | proof(work)
}

func (p proof) key() uint64 { return uint64(p >> 15) }
func (p proof) lower() int  { return int(p>>9&63) - scoreOffset }
func (p proof) upper() int  { return int(p>>3&63) - scoreOffset }
func (p proof) work() proof { return p & 7 }

// proofs are kept in pairs: the costliest so far, and the latest.
type proofs [][2]proof

func spread(key uint64, size int) uint64 { return key * 0x9e3779b97f4a7c15 >> 40 & uint64(size-1) }

// bounds returns what is known of a position's score.
func (t proofs) bounds(key uint64) (lower, upper int) {
	pair := &t[spread(key, len(t))]
	if p := pair[0]; p.key() == key {
		return p.lower(), p.upper()
	}
	if p := pair[1]; p.key() == key {
		return p.lower(), p.upper()
	}
	return -topScore, topScore
}

func (t proofs) keep(p proof) {
	switch pair := &t[spread(p.key(), len(t))]; {
	case pair[0].key() == p.key():
		pair[0] = p
	case p.work() >= pair[0].work():
		pair[0], pair[1] = p, pair[0]
	default:
		pair[1] = p
	}
}

// suit lets the table grow with the positions visited, so that an easy problem
// takes little memory. It reaches 8 MB after two million, and 32 MB only after
// more work than any move in a round takes.
func (t *proofs) suit(visited int64) {
	const playPairs, playWork, mostPairs = 1 << 19, 50e6, 1 << 21
	size := len(*t)
	if visited < 16*int64(size) || size == mostPairs || size == playPairs && visited < playWork {
		return
	}
	grown := make(proofs, 4*size)
	for _, pair := range *t {
		for _, p := range [2]proof{pair[1], pair[0]} {
			if p != 0 {
				grown.keep(p)
			}
		}
	}
	*t = grown
}
