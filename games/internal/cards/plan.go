package cards

import (
	"context"
	"slices"
	"sync"
)

// A Plan is the last line of play that advice drew on. Advice keeps to it while
// the player does, because a search run afresh for each move could go in circles.
type Plan struct {
	mutex sync.Mutex
	turns []Turn
}

// A Turn is a move, with the positions around it.
type Turn struct {
	Move
	Before, After *Table
}

// Follow returns what remains of the plan from this position. If the position is
// not on it, find makes a new one, which may be empty.
func (p *Plan) Follow(ctx context.Context, t *Table, find func(context.Context) ([]Move, error)) ([]Turn, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for i, turn := range slices.Backward(p.turns) {
		if slices.EqualFunc(turn.Before.Piles, t.Piles, samePile) {
			return p.turns[i:], ctx.Err()
		}
	}
	moves, err := find(ctx)
	if err != nil {
		return nil, err
	}
	var turns []Turn
	for _, move := range moves {
		after := t.Clone()
		if err := after.Play(move); err != nil {
			return nil, err
		}
		turns = append(turns, Turn{move, t, after})
		t = after
	}
	p.turns = turns
	return turns, nil
}

func samePile(a, b Pile) bool { return a.Unseen == b.Unseen && slices.Equal(a.Cards, b.Cards) }
