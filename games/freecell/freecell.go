// Package freecell is the patience game in which every card is face up.
package freecell

import (
	"slices"
	"strconv"
	"sync"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/cards"
)

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

const dealOption = "deal"

func (game) Info() games.Info {
	deal := games.Option{
		Name: dealOption, Label: "Deal", Help: "The number of a deal, as in Microsoft's FreeCell; 0 picks one that can be won",
		Default: "0", Max: lastDeal, Picks: true,
	}
	return games.Info{
		ID:           "freecell",
		Name:         "FreeCell",
		Kind:         games.CardGames,
		Tagline:      "Solitaire with every card in sight",
		Rules:        rules,
		Options:      []games.Option{deal, cards.AutoHomeOption()},
		Levels:       []games.Level{{Name: "classic"}},
		Controls:     cards.Controls(),
		Measures:     cards.Measures(),
		Translations: map[string]map[string]string{"zh": chinese()},
	}
}

const rules = "Send every card home, each suit from ace to king. Undo and retry are free.\n" +
	"Columns build down in alternate colours. An empty column takes any card, and each of the four cells holds one.\n" +
	"A run moves together if it could be moved card by card: one card more than there are empty cells, doubled for each other empty column.\n" +
	"To type a move, name two piles, as in 5a or 5 h: 1 to 8 are the columns, a to d the cells and h is home. To an empty column, 13v2 moves two cards."

func (game) Start(options games.Options) (games.State, error) {
	autoHome := options.Bool(cards.AutoHome)
	return &round{Round: cards.NewRound(rulesOf(autoHome)), asked: options.Int(dealOption), autoHome: autoHome}, nil
}

type round struct {
	*cards.Round
	asked    int // the deal's number, or 0
	autoHome bool

	history  []*cards.Table // from the deal to the present
	number   func() int     // of the deal, or 0
	solution cards.Plan
}

func (r *round) Play(move string) error {
	if err := r.Round.Play(move); err != nil {
		return err
	}
	t := r.Table()
	if r.history == nil {
		r.number = sync.OnceValue(func() int {
			if r.asked > 0 && numbered(r.asked).shows(t) {
				return r.asked
			}
			return numberOf(t)
		})
	}
	r.history = append(r.history, t)
	return nil
}

func (r *round) Status() games.Status {
	status := r.Round.Status()
	if status.Phase == games.Won && r.number() > 0 {
		status.Points = dealPoints
	}
	return status
}

func (r *round) Draw(canvas *games.Canvas) {
	r.Round.Draw(canvas)
	if r.history != nil && r.number() > 0 {
		canvas.Counters = slices.Insert(canvas.Counters, 0, games.Figure{Label: "Deal", Value: strconv.Itoa(r.number())})
	}
}
