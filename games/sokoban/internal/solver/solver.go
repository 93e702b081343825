// Package solver finds solutions to Sokoban positions within a budget of work.
//
// It searches from both ends until they meet: pushing from the position, and
// pulling from the solved board. A short breadth-first search comes first,
// since it gives the fewest pushes. A guided search takes over from there.
package solver

import (
	"context"
	"slices"

	"github.com/arcade/arcade/games/sokoban/internal/board"
)

// An Outcome says how a search ended.
type Outcome int

// The outcomes.
const (
	GaveUp     Outcome = iota // the budget ran out
	Unsolvable                // proved so
	Solved
	Shortest // solved in the fewest pushes
)

// A Result is an outcome with its solution, in LURD, if there is one.
type Result struct {
	Outcome Outcome
	Steps   string
}

// Found reports whether there is a solution.
func (r Result) Found() bool { return r.Outcome >= Solved }

// A Budget limits the work of a search. Its unit is about the cost of looking at
// one cell.
type Budget int

// The budgets.
const (
	// Glance allows the breadth-first search alone, which settles any generated level.
	Glance Budget = 20_000_000

	// Full takes about two seconds.
	Full Budget = 400_000_000
)

// mostBytes limits what a search holds, whatever its budget.
const mostBytes = 64 << 20

// mostBoxes keeps a single step of the search small beside the budget.
const mostBoxes = 500

// Solve looks for a solution from the position, which it leaves as it is.
func Solve(ctx context.Context, from *board.Position, budget Budget) (Result, error) {
	if from.Solved() {
		return Result{Outcome: Shortest}, nil
	}
	s := newSearch(ctx, from)
	if s.hopeless() {
		return Result{Outcome: Unsolvable}, nil
	}
	if len(s.ends[forward]) > mostBoxes {
		return Result{Outcome: GaveUp}, nil
	}
	s.budget = min(budget, Glance)
	outcome := s.breadthFirst()
	if outcome == GaveUp && budget > Glance && s.guideBytes() < mostBytes/2 {
		s.budget = budget
		clear(s.supplies) // the last may be incomplete
		outcome = s.guided()
	}
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if outcome < Solved {
		return Result{Outcome: outcome}, nil
	}
	steps, ok := spell(from.Clone(), s.pushes())
	if !ok { // two positions shared a 64-bit key
		return Result{Outcome: GaveUp}, nil
	}
	return Result{Outcome: outcome, Steps: steps}, nil
}

// hopeless reports a dead box, or a goal that is sealed off and empty.
func (s *search) hopeless() bool {
	for at, goal := range s.start.Goal {
		if goal && !s.start.Inside[at] && !s.start.Box[at] {
			return true
		}
	}
	return len(s.traps.DeadBoxes(s.start)) > 0
}

// breadthFirst grows the smaller frontier by a whole layer at a time, so the
// first meeting lies on a shortest solution.
func (s *search) breadthFirst() Outcome {
	var layers [2][]int32
	keep := func(id int32) { side := s.nodes[id].side; layers[side] = append(layers[side], id) }
	s.plant(keep)
	for {
		side := forward
		if len(layers[backward]) < len(layers[forward]) {
			side = backward
		}
		layer := layers[side]
		if len(layer) == 0 {
			return Unsolvable
		}
		layers[side] = nil
		for _, id := range layer {
			if s.expand(id, keep) {
				return Shortest
			}
			if s.spent() {
				return GaveUp
			}
		}
	}
}

// guideBytes is for the two guides' distances, from each cell to each target.
func (s *search) guideBytes() int { return 2 * 2 * len(s.box) * len(s.ends[forward]) }

// guided gives each side the same work, spent on its most promising positions.
func (s *search) guided() Outcome {
	s.reserved = s.guideBytes()
	guides := [2]*guide{newGuide(s, forward), newGuide(s, backward)}
	for side, g := range guides {
		g.prepare(s.ends[side])
	}
	s.plant(func(id int32) { guides[s.nodes[id].side].add(id) })
	var shares [2]Budget
	for !s.spent() {
		side := forward
		if shares[backward] < shares[forward] {
			side = backward
		}
		g, before := guides[side], s.work
		id, ok := g.next()
		if !ok {
			return Unsolvable
		}
		if g.prepare(s.boxesOf(id)); s.expand(id, g.add) {
			return Solved
		}
		shares[side] += s.work - before
	}
	return GaveUp
}

// A push moves a box to the next cell.
type push struct{ from, to int }

// pushes joins the two halves of the solution where the sides met.
func (s *search) pushes() []push {
	var all []push
	for n := s.meeting[forward]; n.parent != noNode; n = s.nodes[n.parent] {
		all = append(all, push{int(n.from), int(n.to)})
	}
	slices.Reverse(all)
	for n := s.meeting[backward]; n.parent != noNode; n = s.nodes[n.parent] {
		all = append(all, push{int(n.to), int(n.from)})
	}
	return all
}

// spell plays the pushes, with the shortest walk before each, and returns the steps.
func spell(p *board.Position, pushes []push) (string, bool) {
	var all []byte
	for _, next := range pushes {
		walk, ok := p.PathTo(2*next.from - next.to)
		if !ok {
			return "", false
		}
		for _, d := range board.Directions {
			if next.from+p.Offset(d) == next.to {
				walk += string(d.Letter(true))
			}
		}
		steps, err := p.Follow(walk)
		if err != nil {
			return "", false
		}
		all = append(all, steps...)
	}
	return string(all), p.Solved()
}
