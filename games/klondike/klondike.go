// Package klondike is the patience game that most people call Solitaire.
package klondike

import (
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/cards"
)

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

const drawOption, winnableOption = "draw", "winnable"

func (game) Info() games.Info {
	draw := games.Option{Name: drawOption, Label: "Cards a draw", Help: "How many cards a draw turns over", Default: "1"}
	var presets []games.Level
	for _, l := range levels {
		draw.Choices = append(draw.Choices, strconv.Itoa(l.draw))
		presets = append(presets, games.Level{Name: l.name, Options: games.Options{drawOption: strconv.Itoa(l.draw)}})
	}
	winnable := games.Option{Name: winnableOption, Label: "Winnable", Help: "Deal only games that can be won", Default: "true"}
	return games.Info{
		ID:           "klondike",
		Name:         "Klondike",
		Kind:         games.CardGames,
		Tagline:      "The classic solitaire",
		Rules:        rules,
		Options:      []games.Option{draw, winnable, cards.AutoHomeOption()},
		Levels:       presets,
		Daily:        games.Options{drawOption: "3"},
		Controls:     append(cards.Controls(), cards.DrawControl()),
		Hidden:       true,
		Measures:     cards.Measures(),
		Scored:       true,
		RankBy:       games.Seconds,
		Translations: map[string]map[string]string{"zh": chinese()},
	}
}

const rules = "Send every card home, each suit from ace to king.\n" +
	"Columns build down in alternate colours, and such a run moves together. Only a king goes in an empty column. A card may come back from home.\n" +
	"Draw from the stock to the waste, whose top card can be played. You may go through the stock as often as you like.\n" +
	"A card earns 5 from the waste to a column, 5 when it is turned up, and 10 when it goes home. Taking one back costs 15.\n" +
	"To type a move, name two piles, as in 3 7 or w h: 1 to 7 are the columns, w is the waste and h is home."

func (game) Start(options games.Options) (games.State, error) {
	chosen := slices.IndexFunc(levels[:], func(l level) bool { return l.draw == options.Int(drawOption) })
	return &round{
		Round:    cards.NewRound(rulesOf(levels[chosen], options.Bool(cards.AutoHome))),
		level:    levels[chosen],
		winnable: options.Bool(winnableOption),
	}, nil
}

type round struct {
	*cards.Round
	level    level
	winnable bool

	solution cards.Plan
	gaveUp   atomic.Bool // the solver found no win, and would only fail again
}
