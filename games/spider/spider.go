// Package spider is the patience game of two packs and ten columns.
package spider

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/cards"
)

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

const suitsOption = "suits"

// A level is a number of suits.
type level struct {
	name, suits string
	points      int
}

var levels = [...]level{{"easy", "1", 50}, {"medium", "2", 200}, {"hard", "4", 400}}

// deck returns the 104 cards.
func (l level) deck() []cards.Card {
	suits := []int{cards.Spades, cards.Hearts, cards.Clubs, cards.Diamonds}[:l.suits[0]-'0']
	return cards.Deck(slices.Repeat(suits, runs/len(suits))...)
}

func (game) Info() games.Info {
	option := games.Option{Name: suitsOption, Label: "Suits", Help: "How many suits the 104 cards have", Default: "1"}
	var presets []games.Level
	for _, l := range levels {
		option.Choices = append(option.Choices, l.suits)
		presets = append(presets, games.Level{Name: l.name, Options: games.Options{suitsOption: l.suits}})
	}
	return games.Info{
		ID:           "spider",
		Name:         "Spider",
		Kind:         games.CardGames,
		Tagline:      "Build eight runs from king to ace",
		Rules:        rules,
		Options:      []games.Option{option},
		Levels:       presets,
		Daily:        games.Options{suitsOption: "2"},
		Controls:     append(cards.Controls(), cards.DrawControl()),
		Hidden:       true,
		Scored:       true,
		Measures:     cards.Measures(),
		Translations: map[string]map[string]string{"zh": chinese()},
	}
}

const rules = "Build runs from king down to ace in one suit. A whole run leaves the table, and eight of them win.\n" +
	"A card goes on any card that is one higher, or in an empty column. Only cards that run down in one suit move together.\n" +
	"The stock deals a card to every column, five times, but not while a column is empty.\n" +
	"You start with 500. A move costs 1, and a run earns 100.\n" +
	"To type a move, name two columns, as in 3 7. To an empty column, 3 7 2 moves just two cards."

func (game) Start(options games.Options) (games.State, error) {
	chosen := slices.IndexFunc(levels[:], func(l level) bool { return l.suits == options[suitsOption] })
	return round{cards.NewRound(rulesOf(levels[chosen])), levels[chosen]}, nil
}

type round struct {
	*cards.Round
	level level
}

// Deal gives each level a shuffle of its own. Otherwise an easy round would show
// where the ranks lie in the hard one of the same seed.
func (r round) Deal(ctx context.Context, rng *rand.Rand) (string, error) {
	rng = rand.New(rand.NewPCG(rng.Uint64(), uint64(r.level.suits[0])))
	return cards.Shuffle(r.level.deck(), rng), ctx.Err()
}
