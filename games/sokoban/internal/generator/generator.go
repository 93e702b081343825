// Package generator makes Sokoban levels whose shortest solution is known.
//
// It builds a random room, finds the most tangled position that can be pulled
// out of the solved one, and then varies the room for as long as that helps.
package generator

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sokoban/internal/board"
)

// A Grade says what a level of one difficulty is like.
type Grade struct {
	// MinPushes and MaxPushes bound the shortest solution.
	MinPushes, MaxPushes int

	// MinDetour is the least number of pushes spent on getting boxes out of
	// each other's and the player's way, beyond the direct routes to the goals.
	MinDetour int

	rows, cols, floor int // the room, without its outer wall
	boxes             [2]int
	effort            int // positions to look at before settling for the best
}

// The grades.
var (
	Easy   = Grade{MinPushes: 6, MaxPushes: 14, rows: 5, cols: 6, floor: 22, boxes: [2]int{2, 3}, effort: 2000}
	Medium = Grade{MinPushes: 15, MaxPushes: 29, MinDetour: 6, rows: 6, cols: 7, floor: 27, boxes: [2]int{3, 3}, effort: 80_000}
	Hard   = Grade{MinPushes: 30, MaxPushes: 200, MinDetour: 14, rows: 7, cols: 8, floor: 32, boxes: [2]int{4, 5}, effort: 400_000}
)

const (
	// patience is how many variations in a row may fail before a room is dropped.
	patience = 60

	// mostWork is far beyond what any seed has needed.
	mostWork = 100_000_000

	// roomCost is the fixed work for a room, counted in positions.
	roomCost = 50
)

// A candidate is a room with its best start.
type candidate struct {
	layout
	pushes, score int
	fits          bool // the grade
}

// Generate returns a level of the grade and the pushes of its shortest solution.
func Generate(ctx context.Context, grade Grade, rng *rand.Rand) (level *board.Position, pushes int, err error) {
	frame := rectangle(grade.rows, grade.cols)
	boxes := grade.boxes[rng.IntN(len(grade.boxes))]
	search := &explorer{queue: make([]start, 0, min(grade.effort, mostStarts+4*boxes))}
	var best, current candidate
	for work, failures := 0, patience; !best.fits || work < grade.effort; {
		if err := ctx.Err(); err != nil {
			return nil, 0, err
		}
		if work > mostWork {
			return nil, 0, games.Errorf("no level came of this seed; try another")
		}
		var r room
		if failures < patience {
			r = current.vary(rng, frame, grade.floor+2)
		} else {
			r, current = newRoom(rng, frame, grade.floor, boxes), candidate{}
		}
		starts := search.explore(r, grade.MaxPushes)
		work += len(starts) + roomCost
		next := grade.choose(r, starts)
		if failures++; next.score > current.score {
			failures = 0
		}
		if next.score >= current.score {
			current = next
		}
		if next.fits && next.score > best.score {
			best = next
		}
	}
	level, fault := board.Parse(best.finish(rng).rows())
	if fault != nil {
		return nil, 0, fault.Err
	}
	return level, best.pushes, nil
}

// choose picks the start that asks most thought. Length alone does not: a long
// corridor is no puzzle, whereas detours and changes of box are.
func (g Grade) choose(r room, starts []start) candidate {
	const deepest = 24 // starts worth a closer look
	best := candidate{layout: layout{room: r}}
	distances := r.distances()
	looked := 0
	for _, s := range slices.Backward(starts) {
		home := (s.boxes & r.goals).count()
		if 2*home >= s.boxes.count() {
			continue
		}
		pushes := int(s.pushes)
		detour := pushes - distances.direct(s.boxes)
		score := pushes + detour + 2*int(s.switches) - 2*home
		fits := pushes >= g.MinPushes && detour >= g.MinDetour
		if fits && !best.fits || fits == best.fits && score > best.score {
			best = candidate{layout: layout{room: r, boxes: s.boxes, player: s.area}, pushes: pushes, score: score, fits: fits}
		}
		if looked++; looked == deepest {
			break
		}
	}
	return best
}

// finish puts the player on one cell, off the goals if possible.
func (l layout) finish(rng *rand.Rand) layout {
	if plain := l.player &^ l.goals; plain != 0 {
		l.player = plain
	}
	l.player = l.player.pick(rng)
	return l
}

// In returns the grade for a room of another shape, of up to 7 rows and 8
// columns, with that many cells of floor and that many boxes.
func (g Grade) In(rows, cols, floor, boxes int) Grade {
	g.rows, g.cols, g.floor, g.boxes = rows, cols, floor, [2]int{boxes, boxes}
	return g
}
