package engine

import (
	"math/rand/v2"

	"github.com/arcade/arcade/games/fourinarow/internal/board"
	"github.com/arcade/arcade/games/internal/effort"
)

// A searcher looks a fixed number of moves ahead, and rates what it finds there.
type searcher struct {
	*effort.Meter
	notes []note
}

// A note keeps what the search found out about a position.
type note struct {
	key          uint64
	lower, upper int16
	depth, col   uint8
}

const (
	certain  = 1000 // a rating for each point of an exact score
	infinity = certain * topScore
)

// deepen looks ever further ahead, until the depth or the work is used up. It
// returns the best of the moves, which are safe ones, and its rating.
func (s *searcher) deepen(p board.Position, moves board.Set, skill Skill, rng *rand.Rand) (move board.Set, rating int) {
	var whims [board.Cols]int
	if rng != nil {
		for col := range whims {
			whims[col] = rng.IntN(skill.Whim + 1)
		}
	}
	s.Allow(skill.Positions)
	for depth := 1; depth <= min(skill.Depth, p.Empty().Len()); depth++ {
		var list candidates
		best := -2 * infinity
		for _, c := range list[:list.fill(p, moves, move)] {
			col, _ := c.move.First()
			score := -s.search(p.Play(c.move), c.threats, depth-1, -infinity, whims[col]-best)
			if s.Exhausted() {
				return move, rating
			}
			if score+whims[col] > best {
				best, move, rating = score+whims[col], c.move, score
			}
		}
	}
	return move, rating
}

// search rates a position in which the side to move cannot win at once. A rating
// outside alpha and beta is only a bound.
func (s *searcher) search(p board.Position, threats board.Set, depth, alpha, beta int) int {
	if !s.Visit() || p.Empty() == 0 {
		return 0
	}
	if depth == 0 {
		return rate(p)
	}
	moves := p.Safe(threats)
	if moves == 0 {
		return -certain * winAt(p.Discs()+1)
	}
	var favourite board.Set
	n := &s.notes[spread(p.Key(), len(s.notes))]
	if n.key == p.Key() {
		favourite = p.Landing(int(n.col))
		if int(n.depth) >= depth && (int(n.lower) >= beta || n.lower == n.upper) {
			return int(n.lower)
		}
		if int(n.depth) >= depth && int(n.upper) <= alpha {
			return int(n.upper)
		}
	}

	var list candidates
	count := list.fill(p, moves, favourite)
	best, bestCol := -infinity, 0
	for i := 0; i < count && best < beta; i++ {
		c := &list[i]
		if score := -s.search(p.Play(c.move), c.threats, depth-1, -beta, -max(alpha, best)); score > best {
			best = score
			bestCol, _ = c.move.First()
		}
	}
	*n = note{key: p.Key(), lower: -infinity, upper: infinity, depth: uint8(depth), col: uint8(bestCol)}
	if best > alpha {
		n.lower = int16(best)
	}
	if best < beta {
		n.upper = int16(best)
	}
	return best
}

// rate guesses how well the side to move stands. As the board fills, the first
// player is left the odd rows and the second the even ones, so a threat counts
// most on its owner's rows.
func rate(p board.Position) int {
	rows := board.OddRows
	if p.Discs()%2 == 1 {
		rows = ^rows
	}
	empty := p.Empty()
	own, foe := p.Own.Threats()&empty, p.Foe.Threats()&empty
	waiting := empty &^ p.Moves()
	own, foe = own&waiting&^(foe<<1), foe&waiting&^(own<<1) // the lower threat ends the game first
	threats := 10*(own.Len()-foe.Len()) + 30*((own&rows).Len()-(foe&^rows).Len())
	return threats + prospects(p.Own, p.Foe) - prospects(p.Foe, p.Own)
}

// prospects counts the lines that a side has begun and can still complete.
func prospects(own, foe board.Set) (sum int) {
	free := board.All &^ foe
	for _, step := range board.Steps() {
		open := free & (free >> step)
		open &= open >> (2 * step)
		either, both := own|own>>step, own&(own>>step)
		one := either | either>>(2*step)
		two := both | both>>(2*step) | either&(either>>(2*step))
		sum += (open & one).Len()
		if step != 1 { // a column is too easy to block
			sum += 3 * (open & two).Len()
		}
	}
	return sum
}
