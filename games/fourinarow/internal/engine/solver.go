package engine

import (
	"github.com/arcade/arcade/games/fourinarow/internal/board"
	"github.com/arcade/arcade/games/internal/effort"
)

// topScore is more than any score.
const topScore = board.Cells/2 + 1

// winAt returns the score of a win by the move that follows so many discs.
func winAt(discs int) int { return (board.Cells + 1 - discs) / 2 }

// A solver finds exact scores, by the methods that Pascal Pons describes and
// with one rule of Victor Allis's.
type solver struct {
	*effort.Meter
	proofs proofs
}

func newSolver(meter *effort.Meter, positions int64) *solver {
	meter.Allow(positions)
	return &solver{Meter: meter, proofs: make(proofs, 1<<7)}
}

// solve closes in on the score until it is exact or the work is used up. Of
// equal moves it prefers the one given. Quick wins and losses are the cheapest
// to prove or rule out, so it asks about those first.
func (s *solver) solve(p board.Position, favourite board.Set) Choice {
	choice, settled := glance(p, favourite)
	for !settled && choice.Lower < choice.Upper {
		middle := choice.Lower + (choice.Upper-choice.Lower)/2
		if middle <= 0 {
			middle = min(middle, choice.Lower/2)
		} else {
			middle = max(middle, choice.Upper/2)
		}
		score, move := s.tryMoves(p, p.Safe(p.Foe.Threats()), favourite, middle+1)
		switch {
		case s.Exhausted():
			return choice
		case score > middle:
			choice.Lower, choice.Move, favourite = score, move, move
		default:
			choice.Upper = score
		}
	}
	return choice
}

// glance returns what needs no search. Unless that settles the matter, the move
// is a safe one.
func glance(p board.Position, favourite board.Set) (choice Choice, settled bool) {
	discs := p.Discs()
	among := func(moves board.Set) board.Set {
		var list candidates
		list.fill(p, moves, favourite)
		return list[0].move
	}
	exactly := func(score int, moves board.Set) Choice { return Choice{Move: among(moves), Lower: score, Upper: score} }
	safe := p.Safe(p.Foe.Threats())
	switch {
	case p.Lost():
		return exactly(-winAt(discs-1), 0), true
	case p.Wins() != 0:
		return exactly(winAt(discs), p.Wins()), true
	case discs >= board.Cells-1:
		return exactly(0, p.Moves()), true
	case safe == 0 && p.Moves()&p.Foe.Threats() != 0: // block one, as a person would
		return exactly(-winAt(discs+1), p.Moves()&p.Foe.Threats()), true
	case safe == 0:
		return exactly(-winAt(discs+1), p.Moves()), true
	}
	return Choice{Move: among(safe), Lower: -winAt(discs + 3), Upper: winAt(discs + 2)}, false
}

// prove finds out whether the side to move, which cannot win at once, can reach
// the goal. It returns a lower bound of the score if so, and else an upper bound.
func (s *solver) prove(p board.Position, threats board.Set, goal int) int {
	if !s.Visit() {
		return 0
	}
	discs, moves := p.Discs(), p.Safe(threats)
	if moves == 0 {
		return -winAt(discs + 1)
	}
	lower, upper := -winAt(discs+3), winAt(discs+2)
	if p.Moves()&^board.OddRows == 0 {
		upper = min(upper, followUp(p))
	}
	if lower >= goal {
		return lower
	}
	if upper < goal {
		return upper
	}
	if moves&(moves-1) == 0 { // a forced move is not worth a place in the table
		next := p.Play(moves)
		return -s.prove(next, next.Foe.Threats(), 1-goal)
	}
	key := p.Key()
	lower, upper = s.proofs.bounds(key)
	if lower >= goal {
		return lower
	}
	if upper < goal {
		return upper
	}

	before := s.Spent()
	score, _ := s.tryMoves(p, moves, 0, goal)
	if score >= goal {
		lower = score
	} else {
		upper = score
	}
	if !s.Exhausted() {
		s.proofs.keep(newProof(key, lower, upper, s.Spent()-before))
		s.proofs.suit(s.Spent())
	}
	return score
}

// followUp bounds the score when every column has an even number of empty cells.
// The other side can then answer each move in the same column, and so take all
// that is left of the even rows ("claimeven").
func followUp(p board.Position) (upper int) {
	switch empty := p.Empty(); {
	case (p.Own | empty&board.OddRows).Fours() != 0:
		return topScore
	case (p.Foe | empty&^board.OddRows).Fours() != 0:
		return -1
	}
	return 0
}

func (s *solver) tryMoves(p board.Position, moves, favourite board.Set, goal int) (best int, bestMove board.Set) {
	var list candidates
	count := list.fill(p, moves, favourite)
	for _, c := range list[:count] {
		if _, upper := s.proofs.bounds(p.Play(c.move).Key()); -upper >= goal && favourite == 0 {
			return -upper, c.move
		}
	}
	best = -topScore
	for i := 0; i < count && best < goal; i++ {
		c := &list[i]
		if score := -s.prove(p.Play(c.move), c.threats, 1-goal); score > best {
			best, bestMove = score, c.move
		}
	}
	return best, bestMove
}

// candidates are moves in the order in which to try them.
type candidates [board.Cols]struct {
	move, threats board.Set // the mover's, after the move
	promise       int
}

// fill puts the favourite first, then the moves that leave the most threats, and
// among equals those nearest the middle.
func (list *candidates) fill(p board.Position, moves, favourite board.Set) (count int) {
	for _, col := range [board.Cols]int{3, 2, 4, 1, 5, 0, 6} {
		move := moves & board.Column(col)
		if move == 0 {
			continue
		}
		threats := (p.Own | move).Threats() & p.Empty()
		promise := threats.Len()
		if move == favourite {
			promise = board.Cells
		}
		i := count
		for ; i > 0 && list[i-1].promise < promise; i-- {
			list[i] = list[i-1]
		}
		list[i].move, list[i].threats, list[i].promise = move, threats, promise
		count++
	}
	return count
}
