package spider

import "github.com/arcade/arcade/games/internal/cards"

// worth rates a position for hints: cards turned up, and neighbours in order,
// above all in one suit. An empty column is worth less than the card that it
// could turn up, so that it gets used.
func worth(t *cards.Table) int {
	const home, empty, unseen, coveredColumn, joined, broken = 150, 30, -130, -120, 75, -30
	total := home*cards.Count(t.Homes()) + empty*cards.Vacant(t.Columns())
	for _, column := range t.Columns() {
		total += unseen*column.Unseen + coveredColumn*min(column.Unseen, 1)
		for i := column.Unseen + 1; i < len(column.Cards); i++ {
			card, under := column.Cards[i], column.Cards[i-1]
			if inSuit(card, under) {
				total += joined
			} else if card.Rank()+1 != under.Rank() {
				total += broken
			}
		}
	}
	return total
}
