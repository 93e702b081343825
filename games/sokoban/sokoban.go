// Package sokoban is the game of pushing boxes onto goals.
package sokoban

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/compass"
	"github.com/arcade/arcade/games/sokoban/internal/generator"
)

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

const difficultyOption = "difficulty"

// A difficulty is a level of the menu.
type difficulty struct {
	name     string
	grade    *generator.Grade
	points   int
	setbacks int // the fewest that a level from a file needs: see [board.Setbacks]
}

var difficulties = [...]difficulty{
	{"easy", &generator.Easy, 50, 1},
	{"medium", &generator.Medium, 150, 3},
	{"hard", &generator.Hard, 400, 5},
}

// trivial is the grade of a level from a file that asks for no thought.
var trivial = difficulty{name: "trivial", grade: &generator.Easy}

func difficultyOf(options games.Options) difficulty {
	for _, d := range difficulties {
		if d.name == options[difficultyOption] {
			return d
		}
	}
	if options[difficultyOption] == trivial.name {
		return trivial
	}
	return difficulties[0]
}

func (d difficulty) options() games.Options { return games.Options{difficultyOption: d.name} }

func (game) Info() games.Info {
	var names []string
	var levels []games.Level
	for _, d := range difficulties {
		names = append(names, d.name)
		levels = append(levels, games.Level{Name: d.name, Options: d.options()})
	}
	return games.Info{
		ID:      "sokoban",
		Name:    "Sokoban",
		Tagline: "Push every box onto a goal",
		Kind:    games.Puzzles,
		Rules:   rules,
		Options: []games.Option{{
			Name: difficultyOption, Label: "Difficulty", Help: "How long and tangled the shortest solution is",
			Default: "easy", Choices: names, Reserved: []string{trivial.name},
		}},
		Levels: levels,
		Daily:  games.Options{difficultyOption: "medium"},
		Controls: append(compass.Controls(),
			games.Control{Name: "walk", Help: "walk or push", Keys: "click", Move: "walk {row} {col}"}),
		Measures: []games.Measure{
			{Name: movesMeasure, Label: "Moves", Lower: true},
			{Name: pushesMeasure, Label: "Pushes", Lower: true},
		},
		Translations: map[string]map[string]string{"zh": chinese()},
	}
}

const rules = "Push every box onto a goal. You can push one box at a time and never pull, so keep boxes out of corners. Undo and retry are free.\n" +
	"Click a cell to walk there, or a box beside you to push it. You can also type steps, as in rrul or 3r2d: l is left, u up, r right and d down.\n" +
	"In line mode and in files, @ is you, $ a box, . a goal, * a box on a goal, + you on a goal and # a wall."

func (game) Start(options games.Options) (games.State, error) {
	return &round{difficulty: difficultyOf(options)}, nil
}

func (game) Generate(ctx context.Context, options games.Options, rng *rand.Rand, number int) (string, error) {
	d := difficultyOf(options)
	level, pushes, err := generator.Generate(ctx, *d.grade, rng)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("; %d\n\n%s\nComment: %s, %d pushes at best\n\n", number, level, d.name, pushes), nil
}
