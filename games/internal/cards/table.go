package cards

import "slices"

// A Kind says what a pile is for.
type Kind int

// The kinds of pile, in the order in which a table lists them.
const (
	Column Kind = iota
	Cell
	Stock
	Waste
	Home
)

// A Pile never changes its cards in place, so copies of a table share them.
type Pile struct {
	Kind   Kind
	Number int    // among the piles of its kind, from 0
	Cards  []Card // from the bottom up
	Unseen int    // how many at the bottom the player has never seen
}

// Empty reports whether the pile has no card.
func (p *Pile) Empty() bool { return len(p.Cards) == 0 }

// Top returns the top card of a pile that has one.
func (p *Pile) Top() Card { return p.Cards[len(p.Cards)-1] }

// Last returns the top count cards.
func (p *Pile) Last(count int) []Card { return p.Cards[len(p.Cards)-count:] }

// Put lays cards on the pile.
func (p *Pile) Put(cards ...Card) { p.Cards = append(slices.Clip(p.Cards), cards...) }

// Take lifts the top count cards, and turns up what they leave in a column.
func (p *Pile) Take(count int) []Card {
	taken := p.Last(count)
	p.Cards = p.Cards[:len(p.Cards)-count]
	p.Unseen = min(p.Unseen, len(p.Cards))
	if p.Kind == Column && p.Unseen == len(p.Cards) && !p.Empty() {
		p.Unseen--
	}
	return taken
}

// A Table is a position.
type Table struct {
	Piles        []Pile
	Score, Moves int

	rules     *Rules
	takenBack uint64 // a bit for each card that the player took from home
}

// NewTable returns a table without cards.
func NewTable(rules *Rules) *Table {
	t := &Table{rules: rules, Score: rules.Scoring.Start}
	add := func(kind Kind, count int) {
		for number := range count {
			t.Piles = append(t.Piles, Pile{Kind: kind, Number: number})
		}
	}
	add(Column, rules.Columns)
	add(Cell, rules.Cells)
	if rules.Draw != nil {
		add(Stock, 1)
	}
	if rules.Waste {
		add(Waste, 1)
	}
	add(Home, rules.Homes)
	return t
}

// Clone returns a table that can be played on without changing this one.
func (t *Table) Clone() *Table {
	clone := *t
	clone.Piles = slices.Clone(t.Piles)
	return &clone
}

// copyFrom is Clone into a table that exists.
func (t *Table) copyFrom(other *Table) {
	piles := append(t.Piles[:0], other.Piles...)
	*t = *other
	t.Piles = piles
}

// visible returns the table as the player knows it.
func (t *Table) visible() *Table {
	known := t.Clone()
	for i, pile := range known.Piles {
		known.Piles[i].Cards = append(make([]Card, pile.Unseen), pile.Cards[pile.Unseen:]...)
	}
	return known
}

// Columns returns the columns, which are the first of the Piles.
func (t *Table) Columns() []Pile { return t.Piles[:t.rules.Columns] }

// Cells returns the free cells, which follow the columns.
func (t *Table) Cells() []Pile { return t.Piles[t.rules.Columns:][:t.rules.Cells] }

// Stock returns the stock of a game that has one.
func (t *Table) Stock() *Pile { return &t.Piles[t.stockIndex()] }

// Waste returns the waste of a game that has one.
func (t *Table) Waste() *Pile { return &t.Piles[t.stockIndex()+1] }

// Homes returns the piles on which the cards end.
func (t *Table) Homes() []Pile { return t.Piles[t.FirstHome():] }

// FirstHome returns the place of the homes among the Piles.
func (t *Table) FirstHome() int { return len(t.Piles) - t.rules.Homes }

func (t *Table) stockIndex() int { return t.rules.Columns + t.rules.Cells }

// Won reports whether every card is home.
func (t *Table) Won() bool { return Count(t.Homes()) == King*t.rules.Homes }

// Count returns the number of cards in the piles.
func Count(piles []Pile) (count int) {
	for i := range piles {
		count += len(piles[i].Cards)
	}
	return count
}

// Vacant returns how many of the piles are empty.
func Vacant(piles []Pile) (count int) {
	for i := range piles {
		if piles[i].Empty() {
			count++
		}
	}
	return count
}

// Unseen returns how many cards of the piles the player has never seen.
func Unseen(piles []Pile) (count int) {
	for i := range piles {
		count += piles[i].Unseen
	}
	return count
}

// Run returns how many cards can be lifted from a pile together.
func (t *Table) Run(pile *Pile) int {
	switch {
	case pile.Empty(), pile.Kind == Stock, pile.Kind == Home && !t.rules.TakeBack:
		return 0
	case pile.Kind != Column:
		return 1
	}
	first := len(pile.Cards) - 1
	for first > pile.Unseen && t.rules.Joins(pile.Cards[first], pile.Cards[first-1]) {
		first--
	}
	return len(pile.Cards) - first
}
