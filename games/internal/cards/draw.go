package cards

import (
	"fmt"
	"strconv"

	"github.com/arcade/arcade/games"
)

// Draw implements [games.State].
func (r *Round) Draw(canvas *games.Canvas) {
	canvas.Counters = r.counters()
	for i := range r.table.Piles {
		canvas.Piles = append(canvas.Piles, r.drawPile(i))
	}
	if r.phase == games.Playing && r.stalled() {
		canvas.Notice = games.Textf("No move is left that leads anywhere. Undo, or start a new game.")
	}
}

func (r *Round) counters() (figures []games.Figure) {
	if r.table.rules.Scoring != (Scoring{}) {
		figures = append(figures, games.Figure{Label: "Score", Value: strconv.Itoa(r.table.Score)})
	}
	return append(figures, r.moves())
}

func (r *Round) moves() games.Figure {
	return games.Figure{Label: "Moves", Value: strconv.Itoa(r.table.Moves)}
}

func (r *Round) drawPile(index int) games.Pile {
	t, pile := r.table, &r.table.Piles[index]
	drawn := games.Pile{At: t.place(index), Name: pile.name(), Cards: make([]games.Card, len(pile.Cards))}
	switch pile.Kind {
	case Column:
		drawn.Words, drawn.Spread = "column", games.FannedDown
	case Cell:
		drawn.Words = "cell"
	case Stock:
		drawn.Words, drawn.Move = "stock", "draw"
		if t.rules.Waste && !t.Waste().Empty() {
			drawn.Empty = "↻"
		}
	case Waste:
		drawn.Words, drawn.Spread = "waste", games.FannedAcross
	case Home:
		drawn.Words = "home"
		if t.rules.Homes == Suits {
			drawn.Empty = "A"
		}
	}
	run := t.Run(pile)
	for i, card := range pile.Cards {
		if i < pile.Unseen || pile.Kind == Stock {
			drawn.Cards[i].FaceDown = true
			continue
		}
		drawn.Cards[i] = face(card)
		count := len(pile.Cards) - i
		if count > run && pile.Kind == Column && t.rules.Shade {
			drawn.Cards[i].Mark = games.Faint
		}
		if count <= run && r.phase == games.Playing {
			drawn.Cards[i].Move = fmt.Sprintf("%s {to} %d", pile.source(), count)
			for _, move := range t.targets(index, count) {
				drawn.Cards[i].Targets = append(drawn.Cards[i].Targets, t.place(move.To))
			}
		}
	}
	return drawn
}

func face(card Card) games.Card {
	rank := card.String()[:1]
	if rank == "T" {
		rank = "10"
	}
	return games.Card{Rank: rank, Suit: games.Clubs + games.Suit(card.Suit())}
}

// place puts the homes at the right of the top row, the other piles at its left,
// and the columns below.
func (t *Table) place(index int) games.Cell {
	switch t.Piles[index].Kind {
	case Column:
		return games.Cell{Row: 1, Col: index}
	case Home:
		return games.Cell{Col: t.rules.Columns - (len(t.Piles) - index)}
	}
	return games.Cell{Col: index - t.rules.Columns}
}
