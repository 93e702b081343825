package engine

import "github.com/arcade/arcade/games/reversi/internal/board"

// An entry keeps what a search found out about a position, in 24 bytes.
type entry struct {
	position     board.Position
	lower, upper int16
	depth        uint8 // toTheEnd and more: the bounds are proven
	move         uint8
}

// toTheEnd is the least depth of an entry that the endgame solver made. It adds
// the empty squares, so that the costlier of two proofs is kept.
const toTheEnd = 64

// A table holds entries in pairs: the deepest so far, and the latest.
type table [][2]entry

func newTable(bits int) table { return make(table, 1<<(bits-1)) }

func (t table) pair(p board.Position) *[2]entry {
	hash := uint64(p.Own)*0x9e3779b97f4a7c15 + uint64(p.Foe^p.Foe>>32)*0xc2b2ae3d27d4eb4f
	hash = (hash ^ hash>>32) * 0xd6e8feb86659fd93
	return &t[hash>>32&uint64(len(t)-1)]
}

func (t table) find(p board.Position) *entry {
	pair := t.pair(p)
	for i := range pair {
		if pair[i].position == p {
			return &pair[i]
		}
	}
	return nil
}

// keep records the score that a search between alpha and beta returned.
func (t table) keep(p board.Position, depth, alpha, beta, score int, move board.Square) {
	e := t.find(p)
	if e == nil {
		pair := t.pair(p)
		e = &pair[1]
		if depth >= int(pair[0].depth) {
			pair[1], e = pair[0], &pair[0]
		}
	} else if depth < int(e.depth) {
		return
	}
	if e.position != p || depth > int(e.depth) {
		*e = entry{position: p, lower: -topScore, upper: topScore, depth: uint8(depth), move: uint8(move)}
	}
	if score > alpha {
		e.lower, e.upper, e.move = int16(score), max(e.upper, int16(score)), uint8(move)
	}
	if score < beta {
		e.upper, e.lower = int16(score), min(e.lower, int16(score))
	}
}
