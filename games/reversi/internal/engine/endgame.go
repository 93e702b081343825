package engine

import "github.com/arcade/arcade/games/reversi/internal/board"

// With so few empty squares, sorting moves and keeping results cost more than they save.
const fewEmpties = 6

// solve returns the exact score of a position in which there is a move, and a
// move that attains it. It closes in on the score from a guess.
func (s *searcher) solve(p board.Position, guess Choice) (Choice, bool) {
	const step = 2 * Disc // margins are even
	lower, upper := -topScore, topScore
	score, move := (guess.Score+topScore+Disc)/step*step-topScore, guess.Move
	for lower < upper && !s.Exhausted() {
		goal := min(max(score, lower+step), upper)
		var tried board.Square
		score, tried = s.proveByMove(p, p.Moves(), move, goal)
		if score >= goal {
			lower, move = score, tried
		} else {
			upper = score
		}
	}
	return Choice{Move: move, Score: lower, Exact: true}, !s.Exhausted()
}

// prove finds out whether the side to move can reach the goal. It returns a
// lower bound of the score if so, and else an upper bound.
func (s *searcher) prove(p board.Position, goal int) int {
	empty := p.Empty()
	if empty.Len() <= fewEmpties {
		return s.proveFew(p, oddQuarters(empty), goal)
	}
	if !s.Visit() {
		return 0
	}
	moves := p.Moves()
	if moves == 0 {
		if p.Pass().Moves() == 0 {
			return p.Margin() * Disc
		}
		return -s.prove(p.Pass(), 1-goal)
	}
	favourite := NoMove
	if e := s.table.find(p); e != nil {
		favourite = board.Square(e.move)
		if score, ok := e.settles(toTheEnd, goal-1, goal); ok {
			return score
		}
	}
	score, _ := s.proveByMove(p, moves, favourite, goal)
	return score
}

func (s *searcher) proveByMove(p board.Position, moves board.Set, favourite board.Square, goal int) (int, board.Square) {
	base, empties := len(s.stack), p.Empty().Len()
	list := s.list(p, moves, favourite, empties/3-4)
	best, bestMove := -infinity, NoMove
	for i := 0; i < len(list) && best < goal; i++ {
		c := cheapest(list[i:])
		if score := -s.prove(c.next, 1-goal); score > best {
			best, bestMove = score, c.move
		}
	}
	s.stack = s.stack[:base]
	if !s.Exhausted() {
		s.table.keep(p, toTheEnd+empties, goal-1, goal, best, bestMove)
	}
	return best, bestMove
}

// proveFew is prove for the last moves. It first tries the quarters of the board
// that have an odd number of empty squares, where the mover may also move last.
func (s *searcher) proveFew(p board.Position, odd board.Set, goal int) int {
	s.Visit()
	empty := p.Empty()
	if empty&(empty-1) == 0 {
		return lastSquare(p, empty) * Disc
	}
	best, near := -infinity, empty&p.Foe.Spread()
	for _, squares := range [2]board.Set{near & odd, near &^ odd} {
		for ; squares != 0; squares &= squares - 1 {
			square := squares.First()
			if flips := p.Flips(square); flips != 0 {
				best = max(best, -s.proveFew(p.With(square, flips), odd^quarterOf(square), 1-goal))
				if best >= goal {
					return best
				}
			}
		}
	}
	switch {
	case best > -infinity:
		return best
	case p.Pass().Moves() == 0:
		return p.Margin() * Disc
	}
	return -s.proveFew(p.Pass(), odd, 1-goal)
}

// lastSquare returns the final margin of a board with at most one empty square.
func lastSquare(p board.Position, empty board.Set) int {
	if empty != 0 {
		square := empty.First()
		if flips := p.Flips(square); flips != 0 {
			return 2*(p.Own|flips).Len() - 62
		}
		if flips := p.Pass().Flips(square); flips != 0 {
			return 62 - 2*(p.Foe|flips).Len()
		}
	}
	return p.Margin()
}

func quarterOf(square board.Square) board.Set { return 0x0f0f0f0f << (square & (32 | 4)) }

func oddQuarters(empty board.Set) (odd board.Set) {
	for ; empty != 0; empty &= empty - 1 {
		odd ^= quarterOf(empty.First())
	}
	return odd
}
