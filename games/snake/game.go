// Package snake is the game Snake: eat, grow, and run into nothing.
package snake

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/compass"
)

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

func (game) Info() games.Info {
	level := func(name, speed, edges string) games.Level {
		return games.Level{Name: name, Options: games.Options{"speed": speed, "edges": edges, "rows": "16", "cols": "24"}}
	}
	return games.Info{
		ID:      "snake",
		Name:    "Snake",
		Tagline: "Eat, grow, and mind your tail",
		Kind:    games.Action,
		Rules:   rules,
		Options: []games.Option{
			{Name: "rows", Label: "Rows", Help: "height of the field", Default: "16", Min: 4, Max: 40, Prompt: "Rows and columns"},
			{Name: "cols", Label: "Columns", Help: "width of the field", Default: "24", Min: 4, Max: 60, Prompt: "Rows and columns"},
			{Name: "speed", Label: "Speed", Help: "how fast the snake moves", Default: "normal", Choices: []string{"slow", "normal", "fast", "frantic"}},
			{Name: "edges", Label: "Edges", Help: "walls end the round; wrap leads to the opposite side", Default: "walls", Choices: []string{"walls", "wrap"}},
		},
		Levels: []games.Level{
			level("easy", "slow", "wrap"),
			level("classic", "normal", "walls"),
			level("fast", "fast", "walls"),
			level("frantic", "frantic", "walls"),
		},
		Daily: games.Options{"speed": "normal", "edges": "walls"},
		Controls: append(compass.Controls(),
			games.Control{Name: "stop", Help: "stop and score", Keys: "X", Move: "stop", Confirm: true},
			// With a drag, the click acts on the press.
			games.Control{Name: "toward", Help: "turn toward a cell", Keys: "click drag", Move: "toward {row} {col}"},
		),
		Hidden:       true,
		Scored:       true,
		Measures:     []games.Measure{{Name: paceMeasure, Label: "Steps a bite", Lower: true, Decimals: 1}},
		Translations: map[string]map[string]string{"zh": chinese()},
	}
}

const rules = "Steer the snake to the food. Each bite scores one and makes the snake a cell longer. " +
	"The round ends when it runs into a wall or into itself; where the edges wrap, it comes back on the opposite side. " +
	"Fill the whole field to win.\n" +
	"Quick turns wait in line and are taken one a step. Each bite pays points, won or lost: more at speed, half where the edges wrap, and less on a small field."

func (game) Start(options games.Options) (games.State, error) {
	f := field{rows: options.Int("rows"), cols: options.Int("cols"), wraps: options["edges"] == "wrap"}
	s := &state{field: f, speed: options["speed"], heading: compass.Right, covered: make([]bool, f.area()), phase: games.Dealing}
	for i := range startLength {
		s.advance(games.Cell{Row: f.rows / 2, Col: f.cols/8 + i})
	}
	return s, nil
}
