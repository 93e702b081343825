// Package reversi is the game of flipping the other side's discs.
package reversi

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
)

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

const marginMeasure = "margin"

func (game) Info() games.Info {
	return duel.Describe(games.Info{
		ID:           "reversi",
		Name:         "Reversi",
		Tagline:      "Outflank discs to flip them",
		Rules:        rules,
		Seats:        []string{"Black", "White"},
		Controls:     []games.Control{{Name: "place", Help: "place a disc", Keys: "space enter click", Move: "place {row} {col}"}},
		Measures:     []games.Measure{{Name: marginMeasure, Label: "Margin"}},
		RankBy:       marginMeasure,
		Translations: map[string]map[string]string{"zh": chinese()},
	})
}

const rules = "Take turns to place a disc; black goes first. It must trap a straight run of the other side's discs " +
	"against one of your own, across, upright or diagonally. Every run that it traps flips to your colour. Dots show where you can play.\n" +
	"A side with no move passes. When neither can move, the side with more discs wins, and the empty squares count for it.\n" +
	"Corners can never be flipped, so keep off the squares beside an empty one. Early on, having many moves matters more than having many discs.\n" +
	"Type a move as f5, or as its row and column: 5 6. In line mode, X is black, O is white and * is a square that you can play."

func (game) Start(options games.Options) (games.State, error) {
	return newRound(duel.SetupOf(options)), nil
}
