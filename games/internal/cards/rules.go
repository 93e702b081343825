package cards

import "slices"

// Rules are what sets one patience game apart from the next. All of them are
// won when every card is home, and turn up a column's top card by themselves.
type Rules struct {
	// The table has these piles, and a stock if there is a Draw.
	Columns, Cells, Homes int
	Waste                 bool

	// Lay puts the cards of a deal on the empty table.
	Lay func(t *Table, deal string) error

	// Joins reports whether a card moves together with the one that it lies on.
	Joins func(card, under Card) bool

	// OnColumn and OnHome say why a pile would not take a run.
	OnColumn, OnHome func(t *Table, run []Card, pile *Pile) Refusal

	// Draw takes cards from the stock.
	Draw func(t *Table) Refusal

	// Automatic, if set, finds a move that makes itself.
	Automatic func(t *Table) (Move, bool)

	// Obvious, if set, finds the next move of a game that is as good as won.
	// Once every column is face up and such moves win, they are made at once.
	Obvious func(t *Table) (Move, bool)

	TakeBack bool // cards may come back from home
	Shade    bool // cards that cannot be lifted are drawn faint, so that the runs stand out

	// StandardNotation is that of FreeCell's solutions: a move to an empty column
	// takes one card unless it says more, and moves home may be listed though the
	// table has made them. It suits only a game that hides nothing.
	StandardNotation bool

	Scoring Scoring

	// Points says what a win pays, given the table as it was dealt.
	Points func(t *Table) int

	// Worth rates a position for hints, by the cards in sight. A step of the
	// search costs 1, and turning up a card should be worth 50 or more.
	Worth func(t *Table) int
}

// Scoring says what each event adds to the score, which stays at 0 or above.
type Scoring struct {
	Start    int
	Move     int // any move or draw that is not automatic
	Play     int // from the waste to a column
	Turn     int // a card is turned up
	Home     int
	TakeBack int
}

// A Refusal is the reason why a move is against the rules. It is a constant, so
// that a search can try moves without building errors.
type Refusal string

// Allowed is no refusal.
const Allowed Refusal = ""

// Alternates reports whether a card is one lower than another, and of the other colour.
func Alternates(card, under Card) bool {
	return card.Rank()+1 == under.Rank() && card.Red() != under.Red()
}

// BuildsUp is the rule of a home that takes its own suit card by card, from the ace.
func BuildsUp(_ *Table, run []Card, home *Pile) Refusal {
	switch {
	case len(run) > 1:
		return "cards go home one at a time"
	case run[0] != New(len(home.Cards)+1, home.Number):
		return "cards go home in order, from the ace up"
	}
	return Allowed
}

// SafeHome finds a card that can go home and that no other could need to lie
// on: an ace, a two, or one whose lower neighbours of the other colour are home.
// It leaves alone what the player took back, and piles of the kinds in spare.
func (t *Table) SafeHome(spare ...Kind) (Move, bool) {
	homes := t.Homes()
	return t.findHome(func(card Card, from Kind) bool {
		lower := min(len(homes[Diamonds].Cards), len(homes[Hearts].Cards))
		if card.Red() {
			lower = min(len(homes[Clubs].Cards), len(homes[Spades].Cards))
		}
		isSafe := card.Rank() <= max(2, lower+1)
		return isSafe && t.takenBack&(1<<card) == 0 && !slices.Contains(spare, from)
	})
}

// AnyHome finds a card that can go home.
func (t *Table) AnyHome() (Move, bool) {
	return t.findHome(func(Card, Kind) bool { return true })
}

func (t *Table) findHome(wanted func(Card, Kind) bool) (Move, bool) {
	first := t.FirstHome()
	for from := range first {
		pile := &t.Piles[from]
		if pile.Kind == Stock || pile.Empty() {
			continue
		}
		card := pile.Top()
		home := first + card.Suit()
		if card.Rank() == len(t.Piles[home].Cards)+1 && wanted(card, pile.Kind) {
			return Move{From: from, To: home, Count: 1}, true
		}
	}
	return Move{}, false
}
