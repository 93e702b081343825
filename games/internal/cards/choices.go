package cards

import (
	"cmp"
	"iter"
	"slices"
)

// A step is a move, after any draws that bring its card to the top of the
// waste. It is draws alone if they send a card home by themselves.
type step struct {
	draws int
	move  Move
}

// moves spells the step out.
func (s step) moves() []Move {
	moves := slices.Repeat([]Move{DrawMove()}, s.draws)
	if !s.move.isDraw() {
		moves = append(moves, s.move)
	}
	return moves
}

// steps yields every way to change the position by a move worth trying, with the
// position that it leads to, which is good until the next. It draws no Unknown card.
func (t *Table) steps(worthTrying func(*Table, Move) bool) iter.Seq2[step, *Table] {
	return func(yield func(step, *Table) bool) {
		next := new(Table)
		lead := func(before *Table, draws, from int) bool {
			for move := range before.movesFrom(from) {
				if !worthTrying(before, move) {
					continue
				}
				next.copyFrom(before)
				next.make(move)
				if !yield(step{draws, move}, next) {
					return false
				}
			}
			return true
		}
		for from := range t.Piles {
			if !lead(t, 0, from) {
				return
			}
		}
		if !t.rules.Waste {
			return
		}
		drawn, home := t.Clone(), Count(t.Homes())
		for draws, passes := 1, 0; passes < 2; draws++ {
			if drawn.Stock().Empty() {
				passes++
			} else if drawn.Stock().Top() == Unknown {
				return
			}
			drawn.make(DrawMove())
			if Count(drawn.Homes()) > home {
				yield(step{draws: draws}, drawn)
				return
			}
			isBack := len(drawn.Waste().Cards) == len(t.Waste().Cards)
			if isBack || !lead(drawn, draws, t.stockIndex()+1) {
				return
			}
		}
	}
}

// movesFrom yields a pile's legal moves, but for those that only swap one empty
// place for another of its kind.
func (t *Table) movesFrom(from int) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		pile := &t.Piles[from]
		for count := t.Run(pile); count > 0; count-- {
			var offered [Home + 1]bool // an empty pile of each kind
			for i := range t.Piles {
				// Home comes first, or a hint would send an ace there by way of a two.
				to := (t.FirstHome() + i) % len(t.Piles)
				target, move := &t.Piles[to], Move{from, to, count}
				if target.Empty() && (offered[target.Kind] || t.isIdle(move)) || t.checkTarget(move) != Allowed {
					continue
				}
				offered[target.Kind] = offered[target.Kind] || target.Empty()
				if !yield(move) {
					return
				}
			}
		}
	}
}

// isIdle reports whether a move takes a whole pile to an empty one of its kind.
func (t *Table) isIdle(move Move) bool {
	from, to := &t.Piles[move.From], &t.Piles[move.To]
	return to.Empty() && from.Kind == to.Kind && move.Count == len(from.Cards)
}

// targets returns the moves of the top count cards of a pile, best first.
func (t *Table) targets(from, count int) []Move {
	var moves []Move
	// Starting to the right of the pile lets repeated moves visit equal places in turn.
	for i := range t.Piles {
		move := Move{from, (from + i) % len(t.Piles), count}
		if t.checkTarget(move) == Allowed && !t.isIdle(move) {
			moves = append(moves, move)
		}
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(t.appeal(b), t.appeal(a)) })
	return moves
}

// appeal ranks the places for a card: home, the longest run that it joins, any
// other card, a cell, and last an empty column.
func (t *Table) appeal(move Move) int {
	card, to := t.Piles[move.From].Last(move.Count)[0], &t.Piles[move.To]
	switch {
	case to.Kind == Home:
		return 3 + King
	case to.Kind == Cell:
		return 1
	case to.Empty():
		return 0
	case t.rules.Joins(card, to.Top()) && card.Suit() == to.Top().Suit():
		return 2 + t.Run(to)
	}
	return 2
}

// bestFrom returns the move that a pile's name alone stands for: its top card
// home, or else its longest run that has a place.
func (t *Table) bestFrom(from int) (best Move, found bool) {
	for count := t.Run(&t.Piles[from]); count > 0; count-- {
		moves := t.targets(from, count)
		if len(moves) > 0 && (!found || t.appeal(moves[0]) > max(t.appeal(best), 1)) {
			best, found = moves[0], true
		}
	}
	return best, found
}

// hasNews reports whether the stock holds cards that the player has yet to see.
func (t *Table) hasNews() bool { return t.rules.Draw != nil && t.Stock().Unseen > 0 }

// blocked reports whether the rules leave no move but to turn a stock that is
// known to hold nothing that plays.
func (t *Table) blocked() bool {
	if t.hasNews() {
		return false
	}
	for range t.steps(anyMove) {
		return false
	}
	return true
}
