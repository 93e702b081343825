// Package sudoku is Sudoku, with levels graded by technique and hints that teach them.
package sudoku

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sudoku/internal/logic"
	"github.com/arcade/arcade/games/sudoku/internal/maker"
)

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

const (
	difficulty = "difficulty" // the one option
	pencilMode = "pencil"

	// ungraded is the difficulty of a file's puzzle until it is graded, and for
	// good if it is flawed or nearly full. It counts as easy, but keeps its own
	// records.
	ungraded = "ungraded"
)

var levelNames = [...]string{
	logic.Easy: "easy", logic.Medium: "medium", logic.Hard: "hard", logic.Expert: "expert", logic.Beyond: "beyond",
}

func levelOf(options games.Options) logic.Level {
	return max(logic.Easy, logic.Level(slices.Index(levelNames[:], options[difficulty])))
}

func (game) Info() games.Info {
	offered := slices.Clone(levelNames[:logic.Beyond])
	var levels []games.Level
	for _, name := range offered {
		levels = append(levels, games.Level{Name: name, Options: games.Options{difficulty: name}})
	}
	return games.Info{
		ID:      "sudoku",
		Name:    "Sudoku",
		Tagline: "Nine digits, one solution, no guessing",
		Kind:    games.Puzzles,
		Rules:   rules,
		Options: []games.Option{{
			Name:     difficulty,
			Label:    "Difficulty",
			Help:     "the hardest techniques that the puzzle needs",
			Default:  levelNames[logic.Easy],
			Choices:  offered,
			Reserved: []string{levelNames[logic.Beyond], ungraded},
		}},
		Levels: levels,
		Daily:  games.Options{difficulty: levelNames[logic.Medium]},
		Controls: []games.Control{
			{Name: "set", Help: "digit", Keys: "1-9", Move: "set {row} {col} {key}"},
			{Name: pencilMode, Help: "pencil", Keys: "space m"},
			{Name: "erase", Help: "erase", Keys: "x 0 . backspace delete right-click", Move: "erase {row} {col}"},
			{Name: "fill", Help: "fill marks", Keys: "f", Move: "fill"},
			{Name: "note", Help: "pencil mark", Keys: "1-9", Move: "note {row} {col} {key}", Mode: pencilMode},
			{Name: "wipe", Help: "wipe marks", Keys: "F", Move: "wipe"},
		},
		Measures:     []games.Measure{{Name: correctionsMeasure, Label: "Corrections", Lower: true}},
		Translations: map[string]map[string]string{"zh": chinese()},
	}
}

const rules = "Fill the grid so that every row, every column and every 3x3 box holds the digits 1 to 9 once each.\n" +
	"Pencil marks note what a cell might be. A mark disappears while its digit stands in the same row, column or box. " +
	"Fill writes every candidate for you.\n" +
	"Easy needs singles alone, medium locked candidates and pairs, hard triples and fish, expert wings and chains. " +
	"A hint first names the next technique and where to look, and then gives the step; r3c4 is row 3, column 4."

func (game) Start(options games.Options) (games.State, error) {
	return &round{level: levelOf(options), ungraded: options[difficulty] == ungraded}, nil
}

func (r *round) Deal(ctx context.Context, rng *rand.Rand) (string, error) {
	puzzle, err := maker.Make(ctx, r.level, rng)
	if err != nil {
		return "", err
	}
	return dealPrefix + puzzle.String(), nil
}

func (game) Generate(ctx context.Context, options games.Options, rng *rand.Rand, _ int) (string, error) {
	puzzle, err := maker.Make(ctx, levelOf(options), rng)
	if err != nil {
		return "", err
	}
	return puzzle.String() + "\n", nil
}
