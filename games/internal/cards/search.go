package cards

import (
	"container/heap"
	"context"
	"iter"
	"slices"
)

// A line is a position in a search, as the steps that lead to it.
type line struct {
	before *line
	step   step
	length int
	worth  int
	table  *Table // kept only once the search goes on from here
}

func (l *line) moves() []Move {
	if l.before == nil {
		return nil
	}
	return append(l.before.moves(), l.step.moves()...)
}

// lines is a heap with the most promising on top.
type lines []*line

func (h lines) Len() int           { return len(h) }
func (h lines) Less(i, j int) bool { return h[i].worth-h[i].length > h[j].worth-h[j].length }
func (h lines) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *lines) Push(l any)        { *h = append(*h, l.(*line)) }
func (h *lines) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

// reachable yields each position that the moves worth trying can reach, going on
// from the most promising first. It looks no further where an Unknown card turns up. A
// position is good until the next is yielded.
func (t *Table) reachable(worthTrying func(*Table, Move) bool) iter.Seq2[*line, *Table] {
	return func(yield func(*line, *Table) bool) {
		seen := map[uint64]bool{t.key(): true}
		for open := (lines{{table: t}}); len(open) > 0; {
			here := heap.Pop(&open).(*line)
			if here.table == nil {
				here.table = here.before.table.Clone()
				for _, move := range here.step.moves() {
					here.table.make(move)
				}
			}
			for step, position := range here.table.steps(worthTrying) {
				key := position.key()
				if seen[key] {
					continue
				}
				seen[key] = true
				next := &line{before: here, step: step, length: here.length + 1, worth: t.rules.Worth(position)}
				if !yield(next, position) {
					return
				}
				if !position.showsUnknown() {
					heap.Push(&open, next)
				}
			}
		}
	}
}

func anyMove(*Table, Move) bool { return true }

func (t *Table) showsUnknown() bool {
	return slices.ContainsFunc(t.Columns(), func(column Pile) bool { return !column.Empty() && column.Top() == Unknown })
}

// key is the same for positions that differ only in the order of their columns
// or cells, or in how far the stock has been turned.
func (t *Table) key() (key uint64) {
	const mixer = 0x9e3779b97f4a7c15
	for i := range t.Piles {
		pile := &t.Piles[i]
		if pile.Kind == Stock || pile.Kind == Waste {
			continue
		}
		hash := uint64(pile.Unseen)<<8 | uint64(pile.Kind+1)<<16
		for _, card := range pile.Cards {
			hash = (hash ^ uint64(card)) * mixer
			hash ^= hash >> 29
		}
		key += hash * mixer
	}
	return key
}

// Solve looks at every card, face down or not, for moves that win. It returns
// none if it has found no win among budget positions, by the moves worth trying.
func (t *Table) Solve(ctx context.Context, budget int, worthTrying func(*Table, Move) bool) ([]Move, error) {
	for line, position := range t.reachable(worthTrying) {
		budget--
		switch {
		case ctx.Err() != nil || budget < 0:
			return nil, ctx.Err()
		case position.Won():
			return line.moves(), nil
		}
	}
	return nil, ctx.Err()
}

// stalled reports whether it is certain that no moves, however many, can turn up
// a card, play one from the stock or leave more of them home.
func (t *Table) stalled() bool {
	if t.hasNews() {
		return false
	}
	budget := 300 // positions: this runs once for every move that is shown
	t = t.visible()
	offColumns := func(t *Table) int { return Count(t.Piles[t.stockIndex():t.FirstHome()]) }
	for _, position := range t.reachable(anyMove) {
		budget--
		if budget < 0 || position.showsUnknown() || Count(position.Homes()) > Count(t.Homes()) || offColumns(position) < offColumns(t) {
			return false
		}
	}
	return true
}

// lookAhead returns the moves that gain the most for their number, or else
// those that draw new cards. The worth only grows, so following it ends.
func (t *Table) lookAhead(ctx context.Context) ([]Move, error) {
	const patience = 3 // the larger, the more a long line may gain over a short one
	budget := 3000     // positions
	var best *line
	var bestRate float64
	worth := t.rules.Worth(t)
	for line, position := range t.reachable(anyMove) {
		if position.Won() {
			return line.moves(), ctx.Err()
		}
		if rate := float64(line.worth-worth) / float64(line.length+patience); rate > bestRate {
			best, bestRate = line, rate
		}
		budget--
		if budget < 0 || ctx.Err() != nil {
			break
		}
	}
	switch {
	case best != nil:
		return best.moves(), ctx.Err()
	case t.hasNews():
		return t.wayToDraw(), ctx.Err()
	}
	return nil, ctx.Err()
}

// wayToDraw returns a draw, after the best moves that fill the empty columns if
// the rules ask for that.
func (t *Table) wayToDraw() (moves []Move) {
	for t = t.Clone(); t.rules.Draw(t.Clone()) != Allowed && !t.showsUnknown(); {
		var best *line
		for step, position := range t.steps(anyMove) {
			worth := t.rules.Worth(position)
			if Vacant(position.Columns()) < Vacant(t.Columns()) && (best == nil || worth > best.worth) {
				best = &line{step: step, worth: worth}
			}
		}
		if best == nil {
			return moves
		}
		t.make(best.step.move)
		moves = append(moves, best.step.move)
	}
	if t.showsUnknown() {
		return moves
	}
	return append(moves, DrawMove())
}
