// Package twenty48 is the game 2048: slide the tiles and merge equal ones.
package twenty48

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/compass"
	"github.com/arcade/arcade/games/twenty48/internal/board"
)

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

func (game) Info() games.Info {
	return games.Info{
		ID:      "2048",
		Name:    "2048",
		Tagline: "Slide and merge the tiles",
		Kind:    games.Puzzles,
		Rules:   rules,
		Options: []games.Option{{
			Name: "size", Label: "Size", Help: "tiles along each side of the board",
			Default: "4", Min: 3, Max: board.MaxSize, Prompt: "Board size",
		}},
		Levels: []games.Level{
			{Name: "classic", Options: games.Options{"size": "4"}},
			{Name: "mini", Options: games.Options{"size": "3"}},
			{Name: "big", Options: games.Options{"size": "5"}},
		},
		Daily: games.Options{"size": "4"},
		Controls: append(compass.Controls(),
			games.Control{Name: "stop", Help: "stop and score", Keys: "X", Move: "stop", Confirm: true},
			games.Control{Name: "swipe", Help: "swipe", Keys: "drag", Move: "swipe {from} {row} {col}"},
		),
		Hidden:       true,
		Scored:       true,
		Measures:     []games.Measure{{Name: tileMeasure, Label: "Highest tile"}},
		Translations: map[string]map[string]string{"zh": chinese()},
	}
}

const rules = "Slide all the tiles up, down, left or right. Two equal tiles that meet merge into their sum, " +
	"which is added to your score. After each move a new tile appears: a 2, or one time in ten a 4.\n" +
	"Make 2048 to win (256 on 3x3, 4096 on 5x5, 8192 on 6x6). You may then go on for a higher score at no risk. " +
	"The round ends when nothing can move, or when you stop. It pays by its score, won or lost."

func (game) Start(options games.Options) (games.State, error) {
	return &state{board: board.Board{Size: options.Int("size")}, owed: 2}, nil
}
