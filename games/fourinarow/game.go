// Package fourinarow is the game of dropping discs until four stand in a line.
package fourinarow

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
)

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

const movesMeasure = "moves"

func (game) Info() games.Info {
	return duel.Describe(games.Info{
		ID:      "fourinarow",
		Name:    "Four in a Row",
		Tagline: "Drop discs and line up four",
		Rules:   rules,
		Seats:   []string{"Red", "Yellow"},
		Controls: []games.Control{
			{Name: "drop", Help: "drop", Keys: "space enter down click", Move: "drop {col}"},
			{Name: "column", Help: "drop in that column", Keys: "1-7", Move: "drop {key}"},
		},
		Measures:     []games.Measure{{Name: movesMeasure, Label: "Moves", Lower: true}},
		RankBy:       movesMeasure,
		Translations: map[string]map[string]string{"zh": chinese()},
	})
}

const rules = "Take turns to drop a disc into one of the seven columns; red goes first. " +
	"The first to have four discs in a line wins: across, upright or diagonal. A full board is a draw.\n" +
	"The middle column lies on the most lines. To win, threaten in two places at once.\n" +
	"Type a move as its column, such as 4. In line mode, X is red and O is yellow."

func (game) Start(options games.Options) (games.State, error) {
	return &round{Setup: duel.SetupOf(options)}, nil
}
