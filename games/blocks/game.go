// Package blocks is the game Falling Blocks: fit the pieces into full rows.
package blocks

import "github.com/arcade/arcade/games"

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

// The modes, which are also the levels.
const (
	marathon = "marathon"
	sprint   = "sprint"
	timed    = "timed"
)

func (game) Info() games.Info {
	return games.Info{
		ID:      "blocks",
		Name:    "Falling Blocks",
		Tagline: "Fill rows before the well fills",
		Kind:    games.Action,
		Rules:   rules,
		Options: []games.Option{
			{
				Name: "mode", Label: "Mode", Help: "marathon is 150 lines, sprint is 40 lines, and timed is three minutes",
				Default: marathon, Choices: []string{marathon, sprint, timed},
			},
			{Name: "speed", Label: "Starting speed", Help: "how fast the pieces fall at first; it multiplies the score", Default: "1", Min: 1, Max: topSpeed},
		},
		Levels: []games.Level{
			{Name: marathon, Options: games.Options{"mode": marathon}},
			{Name: sprint, Options: games.Options{"mode": sprint}, RankBy: games.Seconds},
			{Name: timed, Options: games.Options{"mode": timed}},
		},
		Daily: games.Options{"mode": timed, "speed": "1"},
		Controls: []games.Control{
			{Name: "turn", Help: "turn", Keys: "up x w k", Move: "turn"},
			{Name: "drop", Help: "drop", Keys: "space", Move: "drop"},
			{Name: "hold", Help: "hold", Keys: "c", Move: "hold"},
			{Name: "turn-back", Help: "turn back", Keys: "z", Move: "turn back"},
			{Name: "left", Help: "left", Keys: "left a h", Move: "left", Repeat: true},
			{Name: "right", Help: "right", Keys: "right d l", Move: "right", Repeat: true},
			{Name: "down", Help: "down", Keys: "down s j", Move: "down", Repeat: true},
			{Name: "far-left", Help: "far left", Keys: "home A H", Move: "left 9"},
			{Name: "far-right", Help: "far right", Keys: "end D L", Move: "right 9"},
			{Name: "far-down", Help: "far down", Keys: "pgdn S J", Move: "down 20"},
		},
		Hidden: true,
		Scored: true,
		Measures: []games.Measure{
			{Name: "lines", Label: "Lines"},
			{Name: "pace", Label: "Pieces a second", Decimals: 2},
		},
		Translations: map[string]map[string]string{"zh": chinese()},
	}
}

const rules = "Move and turn the falling pieces to fill rows, which then vanish. The round ends if the stack reaches the top. " +
	"A marathon is won at 150 lines, and speeds up every ten. A sprint is a race to 40 lines. Timed is three minutes for the best score.\n" +
	"The shadow shows where a piece will land. At rest it locks after half a second, and each move or turn gives it that time again, up to 15 times. " +
	"Hold puts a piece aside for later, once until a piece locks. Every seven pieces bring each shape once.\n" +
	"One to four lines score 100, 300, 500 and 800, times the speed. A T turned into a nook with three corners filled is a spin, and scores more. " +
	"Four lines or a spin that clears score half as much again when they come back to back. " +
	"Clearing with piece after piece makes a combo, and emptying the well earns a bonus."

func (game) Start(options games.Options) (games.State, error) {
	return &state{mode: options["mode"], firstSpeed: options.Int("speed"), phase: games.Dealing}, nil
}
