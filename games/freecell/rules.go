package freecell

import "github.com/arcade/arcade/games/internal/cards"

const columns, cells = 8, 4

func rulesOf(autoHome bool) *cards.Rules {
	rules := &cards.Rules{
		Columns: columns, Cells: cells, Homes: cards.Suits,
		Lay:              lay,
		Joins:            cards.Alternates,
		OnColumn:         onColumn,
		OnHome:           cards.BuildsUp,
		StandardNotation: true,
		Points:           points,
		Worth:            func(t *cards.Table) int { return cards.Count(t.Homes()) },
	}
	if autoHome {
		// This finishes the game too: once nothing is buried, the lowest card is always safe.
		rules.Automatic = func(t *cards.Table) (cards.Move, bool) { return t.SafeHome() }
	}
	return rules
}

// Columns build down in alternate colours, and an empty one takes anything. A
// run moves if it could be moved card by card, through the empty cells and columns.
func onColumn(t *cards.Table, run []cards.Card, column *cards.Pile) cards.Refusal {
	if !column.Empty() && !cards.Alternates(run[0], column.Top()) {
		return "a card goes on one that is one higher and of the other colour"
	}
	otherColumns := cards.Vacant(t.Columns())
	if column.Empty() {
		otherColumns--
	}
	if len(run) > (cards.Vacant(t.Cells())+1)<<otherColumns {
		return "too few cells and columns are empty to move that many cards"
	}
	return cards.Allowed
}

// What a win pays. A position that is no numbered deal may have been made easy,
// or be a solved deal with its columns swapped, so it pays little.
const dealPoints, positionPoints = 150, 20

// points pays positionPoints for a whole pack in which at least eight cards lie
// over a lower one of their suit. Each of those must be moved out of the way, so
// a position with few of them, or few cards, is worth less.
func points(t *cards.Table) int {
	const enough, pack = 8, cards.Suits * cards.King
	blocking := 0
	for _, column := range t.Columns() {
		lowest := [cards.Suits]int{cards.King, cards.King, cards.King, cards.King}
		for _, card := range column.Cards {
			if card.Rank() > lowest[card.Suit()] {
				blocking++
			}
			lowest[card.Suit()] = min(lowest[card.Suit()], card.Rank())
		}
	}
	share := float64(min(blocking, enough)*(pack-cards.Count(t.Homes()))) / (enough * pack)
	return int(positionPoints * share * share)
}
