package sokoban

import (
	"context"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sokoban/internal/board"
	"github.com/arcade/arcade/games/sokoban/internal/solver"
)

// A plan is the last solution that a hint drew on. Hints keep to it while the
// player does, because a search that is not exact could lead in circles if it
// were run afresh for each push.
type plan struct {
	sync.Mutex
	from  *board.Position
	steps string
}

// resume returns the rest of the plan if the boxes stand as they do somewhere
// along it, and the player can walk to where it goes on.
func (pl *plan) resume(p *board.Position) (steps string, ok bool) {
	if pl.from == nil {
		return "", false
	}
	along := pl.from.Clone()
	for rest := pl.steps; rest != ""; {
		leg := firstPush(rest)
		walk := leg[:len(leg)-1]
		_, _ = along.Follow(walk) // the solver has played these steps
		if slices.Equal(along.Box, p.Box) {
			if way, reachable := p.PathTo(along.Player); reachable {
				steps, ok = way+rest[len(walk):], true
			}
		}
		_, _ = along.Follow(leg[len(walk):])
		rest = rest[len(leg):]
	}
	return steps, ok
}

// firstPush returns the steps up to and including the first push.
func firstPush(steps string) string { return steps[:strings.IndexAny(steps, "LURD")+1] }

func (r *round) Hint(ctx context.Context) (games.Hint, error) {
	if r.Status().Phase != games.Playing {
		return games.Hint{Reason: games.Textf("There is nothing to push.")}, nil
	}
	r.plan.Lock()
	defer r.plan.Unlock()
	if steps, ok := r.plan.resume(r.position); ok {
		return r.pushHint(steps), nil
	}
	result, err := solver.Solve(ctx, r.position, solver.Full)
	switch {
	case err != nil:
		return games.Hint{}, err
	case result.Outcome == solver.Unsolvable:
		return r.undoHint(ctx)
	case result.Outcome == solver.GaveUp:
		return games.Hint{Reason: games.Textf("The search found no solution, though there may be one. Ask again with more boxes in place.")}, nil
	}
	r.plan.from, r.plan.steps = r.position.Clone(), result.Steps
	return r.pushHint(result.Steps), nil
}

// pushHint advises the first push of a solution, with the walk up to it.
func (r *round) pushHint(solution string) games.Hint {
	p, leg := r.position, firstPush(solution)
	marks := map[games.Cell]games.Mark{}
	box := p.Player
	for i := range len(leg) {
		box += p.Offset(board.DirectionOf(leg[i]))
	}
	direction := board.DirectionOf(leg[len(leg)-1])
	cell := p.Cell(box)
	marks[cell], marks[p.Cell(box+p.Offset(direction))] = games.Target, games.Related
	way := [...]games.Text{games.Textf("to the left"), games.Textf("upward"), games.Textf("to the right"), games.Textf("downward")}[direction]
	return games.Hint{
		Moves:  []string{strings.ToLower(leg)},
		Reason: games.Textf("Push the box at row %d, column %d %v. Pushes to go: %d.", cell.Row+1, cell.Col+1, way, board.Pushes(solution)),
		Marks:  marks,
	}
}

// undoHint finds how far back the level was lost. A lost position stays lost,
// so a binary search will do.
func (r *round) undoHint(ctx context.Context) (games.Hint, error) {
	back := sort.Search(len(r.history)+1, func(moves int) bool {
		if moves == 0 {
			return false
		}
		result, _ := solver.Solve(ctx, r.before(moves), solver.Glance) // a cancel is reported below
		return result.Outcome != solver.Unsolvable
	})
	hint := games.Hint{Reason: games.Textf("There is no solution from here. Undo at least %d moves.", back)}
	switch {
	case back > len(r.history):
		hint.Reason = games.Textf("This level has no solution.")
	case back == 1:
		hint.Reason = games.Textf("There is no solution from here. Undo the last move.")
	}
	return hint, ctx.Err()
}

// before returns the position as it was some moves ago.
func (r *round) before(moves int) *board.Position {
	p := r.position.Clone()
	p.Rewind(strings.Join(r.history[len(r.history)-moves:], ""))
	return p
}
