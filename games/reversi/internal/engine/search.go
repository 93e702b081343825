package engine

import (
	"github.com/arcade/arcade/games/internal/effort"
	"github.com/arcade/arcade/games/reversi/internal/board"
)

type searcher struct {
	*effort.Meter
	weights *weights
	table   table

	// stack holds the moves of all the positions on the way to the present one.
	stack []candidate
}

// A candidate is a move with the position that it leads to.
type candidate struct {
	next board.Position
	move board.Square
	cost int // the cheapest is tried first
}

const infinity = 1 << 14

// search returns the score of a position, looking so many moves ahead. A score
// outside alpha and beta is only a bound.
func (s *searcher) search(p board.Position, depth, alpha, beta int) int {
	if !s.Visit() {
		return 0
	}
	if depth == 0 && p.Own != 0 && p.Empty() != 0 {
		return s.weights.rate(p)
	}
	moves := p.Moves()
	switch {
	case moves == 0 && p.Pass().Moves() == 0:
		return p.Margin() * Disc
	case moves == 0:
		return -s.search(p.Pass(), depth, -beta, -alpha)
	case depth == 1:
		return s.lastPly(p, moves, beta)
	}
	favourite := NoMove
	if e := s.table.find(p); e != nil {
		favourite = board.Square(e.move)
		if score, ok := e.settles(depth, alpha, beta); ok {
			return score
		}
	}
	if score, ok := s.foregone(p, depth, alpha, beta); ok {
		return score
	}

	base := len(s.stack)
	list := s.list(p, moves, favourite, depth/4-1)
	best, bestMove := -infinity, NoMove
	for i := 0; i < len(list) && best < beta; i++ {
		c := cheapest(list[i:])
		if score := s.challenge(c.next, depth-1, max(alpha, best), beta, i == 0); score > best {
			best, bestMove = score, c.move
		}
	}
	s.stack = s.stack[:base]
	if !s.Exhausted() {
		s.table.keep(p, depth, alpha, beta, best, bestMove)
	}
	return best
}

// challenge scores a move by the position after it. Most moves but the first
// fail to beat alpha, which is cheap to show.
func (s *searcher) challenge(next board.Position, depth, alpha, beta int, first bool) int {
	if !first && beta > alpha+1 {
		if score := -s.search(next, depth, -alpha-1, -alpha); score <= alpha || score >= beta {
			return score
		}
	}
	return -s.search(next, depth, -beta, -alpha)
}

func (s *searcher) lastPly(p board.Position, moves board.Set, beta int) int {
	best := -infinity
	for ; moves != 0 && best < beta; moves &= moves - 1 {
		best = max(best, -s.search(p.Play(moves.First()), 0, -infinity, infinity))
	}
	return best
}

func (e *entry) settles(depth, alpha, beta int) (score int, ok bool) {
	if int(e.lower) >= beta || e.lower == e.upper {
		return int(e.lower), int(e.depth) >= depth
	}
	return int(e.upper), int(e.depth) >= depth && int(e.upper) <= alpha
}

// foregone spares a deep search where a shallow one ends far outside the window
// (Michael Buro's ProbCut).
func (s *searcher) foregone(p board.Position, depth, alpha, beta int) (score int, ok bool) {
	if depth < 3 || beta > alpha+1 {
		return 0, false
	}
	shallow := depth/4*2 + depth%2
	margin := 3*Disc + (60-p.Empty().Len())*Disc/10
	rating := s.weights.rate(p)
	if high := beta + margin; rating >= beta && s.search(p, shallow, high-1, high) >= high {
		return beta, true
	}
	if low := alpha - margin; rating <= alpha && s.search(p, shallow, low, low+1) <= low {
		return alpha, true
	}
	return 0, false
}

// list pushes the moves on the stack. Those cost least that leave the other side
// few replies and, unless depth is negative, a poor score at that depth.
func (s *searcher) list(p board.Position, moves board.Set, favourite board.Square, depth int) []candidate {
	base := len(s.stack)
	for ; moves != 0; moves &= moves - 1 {
		c := candidate{move: moves.First(), cost: -infinity}
		c.next = p.Play(c.move)
		if c.move != favourite {
			replies := c.next.Moves()
			frontier := c.next.Foe.Spread() & c.next.Empty()
			c.cost = (replies.Len()+(replies&board.Corners).Len())*2*Disc + frontier.Len()*Disc/2 - (c.next.Foe&board.Corners).Len()*2*Disc
			if depth >= 0 {
				c.cost = c.cost/2 + s.search(c.next, depth, -infinity, infinity)
			}
		}
		s.stack = append(s.stack, c)
	}
	return s.stack[base:]
}

// cheapest moves the cheapest candidate to the front and returns it.
func cheapest(list []candidate) candidate {
	least := 0
	for i := range list {
		if list[i].cost < list[least].cost {
			least = i
		}
	}
	list[0], list[least] = list[least], list[0]
	return list[0]
}
