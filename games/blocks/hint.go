package blocks

import (
	"context"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/blocks/internal/planner"
	"github.com/arcade/arcade/games/blocks/internal/well"
)

// Hint marks the best place for the piece, or for the one that a hold would
// bring. It knows no more of the pieces to come than the player does.
func (s *state) Hint(ctx context.Context) (games.Hint, error) {
	if s.phase != games.Playing {
		return games.Hint{}, games.Errorf("the round is over")
	}
	plan := planner.Best(&s.well, s.piece.Piece)
	advice := games.Textf("Put the %s on the marked cells", plan.Piece.Shape.String())
	if other, ok := s.planAfterHold(); ok && other.Worth > plan.Worth {
		plan = other
		plan.Moves = append([]string{"hold"}, plan.Moves...)
		advice = games.Textf("Hold, and put the %s on the marked cells", plan.Piece.Shape.String())
	}
	marks := map[games.Cell]games.Mark{}
	for _, point := range plan.Piece.Cells() {
		if point.Y < well.Height {
			marks[games.Cell{Row: well.Height - 1 - point.Y, Col: point.X}] = games.Target
		}
	}
	return games.Hint{Moves: plan.Moves, Marks: marks, Reason: explain(advice, plan)}, ctx.Err()
}

func (s *state) planAfterHold() (planner.Plan, bool) {
	if s.swapped {
		return planner.Plan{}, false
	}
	shape := s.held
	if shape == 0 {
		shape = s.next[0]
	}
	piece, fits := s.well.Enter(shape)
	if !fits {
		return planner.Plan{}, false
	}
	return planner.Best(&s.well, piece), true
}

func explain(advice games.Text, plan planner.Plan) games.Text {
	switch {
	case plan.Lines == 1:
		return games.Textf("%v: it clears a line.", advice)
	case plan.Lines > 1:
		return games.Textf("%v: it clears %d lines.", advice, plan.Lines)
	case plan.NewHoles < 0:
		return games.Textf("%v: it fills a gap under the stack.", advice)
	case plan.NewHoles > 0:
		return games.Textf("%v: it leaves a gap, but the stack stays easiest to build on.", advice)
	case plan.Saving:
		return games.Textf("%v: no gaps, and the right edge stays open for four lines.", advice)
	}
	return games.Textf("%v: no new gaps, and the stack stays low and even.", advice)
}
