// Package planner finds a good place for a piece of Falling Blocks, and the
// moves that take it there.
package planner

import (
	"math"
	"slices"
	"strconv"

	"github.com/arcade/arcade/games/blocks/internal/well"
)

// A Plan is one way to place a piece.
type Plan struct {
	Piece well.Piece // where it locks
	Moves []string   // ending in a drop
	Worth int        // more is better; plans for the same well compare

	Lines    int  // cleared
	NewHoles int  // empty cells that it covers, less those that it opens
	Saving   bool // it keeps the last column free, for four lines at once
}

// A route reaches a place by one move from an earlier route.
type route struct {
	piece well.Piece
	from  int
	move  string
	cells int // that the move shifts by, if it is a shift
}

// Best weighs every place that a piece can reach, under overhangs too. Of equal
// places it takes the one with the fewest moves.
func Best(w *well.Well, piece well.Piece) Plan {
	judge := judgeOf(w)
	routes := explore(w, piece)
	best, bestRoute := Plan{Worth: math.MinInt}, 0
	var judged places
	for i, r := range routes {
		landing := w.Landing(r.piece)
		if !judged.add(landing) {
			continue
		}
		if plan := judge.weigh(landing); plan.Worth > best.Worth {
			best, bestRoute = plan, i
		}
	}
	best.Moves = append(movesTo(routes, bestRoute), "drop")
	return best
}

// explore lists the places that a piece can reach, nearest first.
func explore(w *well.Well, start well.Piece) []route {
	routes := []route{{piece: start}}
	var seen places
	seen.add(start)
	for from := 0; from < len(routes); from++ {
		reach := func(to well.Piece, move string, cells int) {
			if seen.add(to) {
				routes = append(routes, route{to, from, move, cells})
			}
		}
		piece := routes[from].piece
		if to, _, fits := w.Turned(piece, well.Clockwise); fits {
			reach(to, "turn", 0)
		}
		if to, _, fits := w.Turned(piece, well.Counterclockwise); fits {
			reach(to, "turn back", 0)
		}
		if to := piece.Moved(-1, 0); w.Fits(to) {
			reach(to, "left", 1)
		}
		if to := piece.Moved(1, 0); w.Fits(to) {
			reach(to, "right", 1)
		}
		landing := w.Landing(piece)
		reach(landing, "down", piece.Y-landing.Y)
	}
	return routes
}

// movesTo spells out a route, with each run of shifts as one move.
func movesTo(routes []route, end int) (moves []string) {
	for end > 0 {
		r := routes[end]
		for end = r.from; r.cells > 0 && routes[end].move == r.move; end = routes[end].from {
			r.cells += routes[end].cells
		}
		if r.cells > 1 {
			r.move += " " + strconv.Itoa(r.cells)
		}
		moves = append(moves, r.move)
	}
	slices.Reverse(moves)
	return moves
}

// overhang is how far a piece's box can stand out of the well.
const overhang = 2

// places is a set of places for one shape.
type places [4][well.Rows + overhang][well.Width + overhang]bool

// add reports whether the place is new.
func (s *places) add(p well.Piece) bool {
	known := &s[p.Facing][p.Y+overhang][p.X+overhang]
	isNew := !*known
	*known = true
	return isNew
}
