// Package words is the game Five Letters: find the hidden word in six guesses.
package words

import "github.com/arcade/arcade/games"

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

func (game) Info() games.Info {
	return games.Info{
		ID:      "words",
		Name:    "Five Letters",
		Tagline: "Find the word in six guesses",
		Kind:    games.WordGames,
		Rules:   rules,
		Options: []games.Option{
			{Name: "hard", Label: "Hard mode", Help: "every guess must use the letters found so far", Default: "false"},
		},
		Levels: []games.Level{
			{Name: "classic", Options: games.Options{"hard": "false"}},
			{Name: "hard", Options: games.Options{"hard": "true"}},
		},
		Daily: games.Options{"hard": "false"},
		Controls: []games.Control{
			{Name: "letter", Help: "type", Keys: "a-z", Move: "{key}", Draft: length},
			{Name: "guess", Help: "guess", Keys: "enter", Move: "guess {draft}"},
		},
		Hidden:       true,
		Measures:     []games.Measure{{Name: "guesses", Label: "Guesses", Lower: true}},
		RankBy:       "guesses",
		Translations: map[string]map[string]string{"zh": chinese()},
	}
}

const rules = "Find the hidden word in six guesses. It is a common English word of five letters, and no plural in -s or past tense in -ed. " +
	"Each letter of a guess is marked: in place (=), elsewhere in the word (?) or absent (-).\n" +
	"A letter is marked only as often as the word holds it: those in place first, then from left to right. " +
	"If the word is APPLE, the guess PANDA gives P? A? N- D- A-, because APPLE has only one A.\n" +
	"In hard mode a letter in place must stay there, and every letter found must be used again, as often as it was found."

func (game) Start(options games.Options) (games.State, error) {
	return &state{hard: options.Bool("hard"), phase: games.Dealing}, nil
}
