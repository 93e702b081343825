package freecell

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/cards"
)

// Microsoft's FreeCell offers a million deals. Its formula holds for many more.
const classicDeals, lastDeal = 1_000_000, 1<<31 - 1

// unsolvable lists the classic deals that cannot be won.
var unsolvable = [...]int{11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948}

// A board is a position as deals and files give it. Cards that it lacks are home.
type board struct {
	cells   [cells]cards.Card // Unknown where empty
	columns [columns][]cards.Card
}

// A generator is that of Microsoft's C library.
type generator uint32

func (g *generator) below(n int) int {
	*g = (*g*214013 + 2531011) & lastDeal
	return int(uint32(*g>>16) % uint32(n))
}

// numbered returns Microsoft's deal of that number.
func numbered(number int) (b board) {
	deck, random := cards.FullDeck(), generator(number)
	for i := 0; len(deck) > 0; i++ {
		picked, last := random.below(len(deck)), len(deck)-1
		b.columns[i%columns] = append(b.columns[i%columns], deck[picked])
		deck[picked] = deck[last]
		deck = deck[:last]
	}
	return b
}

// numberOf returns the classic deal that a table shows, or 0.
func numberOf(t *cards.Table) int {
	if cards.Vacant(t.Columns()) > 0 {
		return 0
	}
	deck := cards.FullDeck()
	first, second := slices.Index(deck, t.Piles[0].Cards[0]), slices.Index(deck, t.Piles[1].Cards[0])
	if second == len(deck)-1 {
		second = first // the last card has taken the place of the first
	}
	for number := 1; number <= classicDeals; number++ {
		random := generator(number)
		if random.below(52) == first && random.below(51) == second && numbered(number).shows(t) {
			return number
		}
	}
	return 0
}

func (b board) shows(t *cards.Table) bool {
	return slices.EqualFunc(b.columns[:], t.Columns(), func(column []cards.Card, pile cards.Pile) bool {
		return slices.Equal(column, pile.Cards)
	})
}

// pick returns the number that was asked for, or else one that can be won.
func pick(asked int, rng *rand.Rand) int {
	for asked == 0 {
		if number := 1 + rng.IntN(classicDeals); !slices.Contains(unsolvable[:], number) {
			return number
		}
	}
	return asked
}

func (r *round) Deal(ctx context.Context, rng *rand.Rand) (string, error) {
	return numbered(pick(r.asked, rng)).deal(), ctx.Err()
}

// deal spells the board as a move, with the cells and then the columns between
// bars: "deal ||||JD KD 2S|2D KC|...". It is the same however the board was reached.
func (b board) deal() string {
	piles := make([]string, cells, cells+columns)
	for i, card := range b.cells {
		if card != cards.Unknown {
			piles[i] = card.String()
		}
	}
	for _, column := range b.columns {
		piles = append(piles, cards.Spell(column))
	}
	return "deal " + strings.Join(piles, "|")
}

func lay(t *cards.Table, deal string) error {
	text, isDeal := strings.CutPrefix(deal, "deal ")
	piles := strings.Split(text, "|")
	if !isDeal || len(piles) != cells+columns {
		return games.UnknownMove(deal)
	}
	var out tally
	for i, words := range piles {
		list, err := cards.ParseAll(words)
		if err != nil {
			return err
		}
		if err := out.add(list); err != nil {
			return err
		}
		switch {
		case i >= cells:
			t.Columns()[i-cells].Cards = list
		case len(list) > 1:
			return games.Errorf("a cell holds one card")
		default:
			t.Cells()[i].Cards = list
		}
	}
	for _, card := range cards.FullDeck() {
		home := &t.Homes()[card.Suit()]
		if !out.has(card) && len(home.Cards)+1 == card.Rank() {
			home.Put(card)
		} else if !out.has(card) {
			return games.Errorf("the %v is missing", card.Name())
		}
	}
	return nil
}

// A tally is a set of cards.
type tally uint64

func (t tally) has(card cards.Card) bool { return t&(1<<card) != 0 }

func (t *tally) add(list []cards.Card) error {
	for _, card := range list {
		if t.has(card) {
			return games.Errorf("the %v is there twice", card.Name())
		}
		*t |= 1 << card
	}
	return nil
}
