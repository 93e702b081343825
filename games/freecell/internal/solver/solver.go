// Package solver wins FreeCell positions, or proves that they cannot be won.
//
// It searches best first, sending safe cards home after every move. Every move
// of a single card is tried in the end, so a search that runs dry is a proof.
package solver

import (
	"context"
	"slices"
	"sync"

	"github.com/arcade/arcade/games/internal/cards"
)

// A Move takes cards from one place to another.
type Move struct {
	From, To, Count uint8
	Safe            bool // a game that sends safe cards home would make it by itself
}

// An Outcome is what a search found out.
type Outcome int

// The outcomes.
const (
	GaveUp Outcome = iota
	Solved
	Unsolvable
)

type node struct {
	position
	parent, depth int32
	move          Move
}

const pageSize = 256

type search struct {
	pages []*[pageSize]node // so that growing copies nothing
	count int32
	queue queue
	seen  set
}

// searches are used again, since most take less time than fresh memory would.
var searches = sync.Pool{New: func() any { return new(search) }}

func (s *search) node(index int32) *node { return &s.pages[index/pageSize][index%pageSize] }

// Solve searches from a table that holds a whole pack. A solution lists every move home.
// Its budget counts work, so that it ends alike on every machine, in under 100 MB.
func Solve(ctx context.Context, t *cards.Table) (moves []Move, outcome Outcome, err error) {
	s := searches.Get().(*search)
	defer searches.Put(s)
	for i := 0; i < len(attempts) && outcome == GaveUp && err == nil; i++ {
		moves, outcome = s.run(ctx, positionOf(t, &attempts[i].weights), attempts[i].positions)
		err = ctx.Err()
	}
	return moves, outcome, err
}

func (s *search) run(ctx context.Context, start position, budget int32) ([]Move, Outcome) {
	s.count = 0
	s.queue.reset()
	s.seen.reset()
	n := s.spare()
	*n = node{position: start, parent: -1}
	for {
		n.sendSafeHome()
		if n.left == 0 {
			return s.solution(start, n), Solved
		}
		if s.seen.add(n.hash) {
			if s.count == budget || s.count%pageSize == 0 && ctx.Err() != nil {
				return nil, GaveUp
			}
			s.expand(s.count)
			s.count++
			n = s.spare()
		}
		next, ok := s.queue.pop()
		if !ok {
			return nil, Unsolvable
		}
		*n = *s.node(next.node)
		n.parent, n.move = next.node, next.move
		n.depth++
		n.play(next.move)
	}
}

// spare returns the node after the last.
func (s *search) spare() *node {
	if int(s.count) == len(s.pages)*pageSize {
		s.pages = append(s.pages, new([pageSize]node))
	}
	return s.node(s.count)
}

func positionOf(t *cards.Table, w *weights) position {
	p := position{weights: w}
	for place, pile := range t.Piles[:Home] {
		for _, c := range pile.Cards {
			p.put(card(c), uint8(place))
			p.left++
		}
	}
	for suit, home := range t.Homes() {
		p.next[suit] = card(cards.New(len(home.Cards)+1, suit))
	}
	return p
}

// solution plays the moves that led to a node again, to learn the safe ones between them.
func (s *search) solution(p position, last *node) []Move {
	chosen := make([]Move, 0, last.depth)
	for n := last; n.parent >= 0; n = s.node(n.parent) {
		chosen = append(chosen, n.move)
	}
	slices.Reverse(chosen)
	moves := make([]Move, 0, len(chosen)+int(p.left))
	for p.left > 0 {
		move, isSafe := p.safeMove()
		if !isSafe {
			move, chosen = chosen[0], chosen[1:]
		}
		p.play(move)
		moves = append(moves, move)
	}
	return moves
}
