// Package advisor chooses moves in 2048 by expectimax: the best of the
// player's moves, averaged over the tiles that may follow.
package advisor

import (
	"math"

	"github.com/arcade/arcade/games/internal/compass"
	"github.com/arcade/arcade/games/twenty48/internal/board"
)

// stuck is the worth of a board with no move, below that of any other. Worths
// are integers so that every machine chooses alike.
const stuck = -1 << 40

// Best returns the most promising move, or false if there is none. It takes
// some milliseconds at most.
func Best(b board.Board) (compass.Direction, bool) {
	space := len(b.Empty())
	if packs(b) {
		// A crowded board has few branches, and needs the foresight most.
		depth := 2
		if b.Size == 3 {
			depth = 4
		} else if space <= 5 {
			depth = 3
		}
		return best(newPacked(b.Size), pack(b), depth)
	}
	depth := 1
	if space <= 6 {
		depth = 2
	}
	return best(plain{}, b, depth)
}

// A model is the game as the search sees it, on boards of type B.
type model[B comparable] interface {
	slide(B, compass.Direction) B
	empty(B) board.Set
	add(b B, place int, tile board.Rank) B
	worth(B) int64
}

// best looks past depth new tiles, each with the move that answers it.
func best[B comparable](m model[B], b B, depth int) (choice compass.Direction, ok bool) {
	s := search[B]{model: m, known: make([]map[B]int64, depth+1)}
	most := int64(math.MinInt64)
	for _, way := range compass.All() {
		if after := m.slide(b, way); after != b {
			if worth := s.beforeTile(after, depth); worth > most {
				choice, most, ok = way, worth, true
			}
		}
	}
	return choice, ok
}

type search[B comparable] struct {
	model model[B]
	known []map[B]int64 // by depth: many orders of moves reach one board
}

func (s *search[B]) beforeMove(b B, depth int) int64 {
	most := int64(stuck)
	for _, way := range compass.All() {
		switch after := s.model.slide(b, way); {
		case after == b:
		case depth == 0:
			most = max(most, s.model.worth(after))
		default:
			most = max(most, s.beforeTile(after, depth))
		}
	}
	return most
}

func (s *search[B]) beforeTile(b B, depth int) int64 {
	if worth, ok := s.known[depth][b]; ok {
		return worth
	}
	var sum, cases int64
	for place := range s.model.empty(b).All() {
		sum += 9*s.beforeMove(s.model.add(b, place, 1), depth-1) + s.beforeMove(s.model.add(b, place, 2), depth-1)
		cases += 10
	}
	if s.known[depth] == nil {
		s.known[depth] = map[B]int64{}
	}
	s.known[depth][b] = sum / cases // a move that slid has left an empty place
	return sum / cases
}

// lineWorth rates a row or column. It likes space, equal neighbours, and tiles
// that rise or fall all the way along; it dislikes large tiles left unmerged.
func lineWorth(line []board.Rank) int64 {
	var worth, rise, fall, before int64
	var neighbour board.Rank
	for i, tile := range line {
		rank := int64(tile)
		weight := rank * rank * rank * rank
		if i > 0 {
			rise += max(weight-before, 0)
			fall += max(before-weight, 0)
		}
		before = weight
		if tile == 0 {
			worth += 270
			continue
		}
		if tile == neighbour {
			worth += 1400
		}
		neighbour = tile
		worth -= 2*weight + 15*rank*rank*rank
	}
	return worth - 47*min(rise, fall)
}
