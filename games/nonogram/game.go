// Package nonogram is the game Nonogram: uncover a picture from the lengths of
// the runs in its rows and columns.
package nonogram

import (
	"maps"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

func (game) Info() games.Info {
	square := func(side string) games.Options { return games.Options{"rows": side, "cols": side} }
	zh := chinese()
	maps.Copy(zh, galleryZh())
	return games.Info{
		ID:      "nonogram",
		Name:    "Nonogram",
		Tagline: "Paint a picture by numbers",
		Kind:    games.Puzzles,
		Rules:   rules,
		Options: []games.Option{
			{Name: "rows", Label: "Rows", Help: "height of the grid", Default: "10", Min: 1, Max: puzzle.MaxSide, Prompt: "Rows and columns"},
			{Name: "cols", Label: "Columns", Help: "width of the grid", Default: "10", Min: 1, Max: puzzle.MaxSide, Prompt: "Rows and columns"},
			{
				Name: "subject", Label: "Subject", Help: "an invented shape, a named picture, or now one and now the other",
				Default: "mixed", Choices: []string{"mixed", "shape", "picture"}, Reserved: []string{"file"},
			},
		},
		Levels: []games.Level{
			{Name: "small", Options: square("5")},
			{Name: "medium", Options: square("10")},
			{Name: "large", Options: square("15")},
		},
		Daily: square("15"),
		Controls: []games.Control{
			{Name: "fill", Help: "fill", Keys: "space enter f click", Move: "fill {row} {col}"},
			{Name: "cross", Help: "cross", Keys: "x right-click", Move: "cross {row} {col}"},
			{Name: "paint", Help: "paint a line", Keys: "drag right-drag", Move: "paint {from} {row} {col}"},
			{Name: "erase", Help: "erase", Keys: "backspace delete middle-click", Move: "erase {row} {col}"},
		},
		Measures:     []games.Measure{{Name: correctionsMeasure, Label: "Corrections", Lower: true}},
		Translations: map[string]map[string]string{"zh": zh},
	}
}

const rules = "The numbers beside a row or above a column are the lengths of its runs of filled cells, in order, " +
	"with at least one empty cell between runs. Fill the grid so that every clue is met. " +
	"Crosses are your own notes for cells that stay empty. Every dealt puzzle can be solved one line at a time, with no guess.\n" +
	"Fill or cross a cell again to erase it. Drag, or hold Shift with the arrows, to carry a cell's mark along its row or column. " +
	"A typed move may name both ends of a stretch, as in fill 3 2 3 7."

func (game) Start(options games.Options) (games.State, error) {
	s, err := newState(options)
	if err != nil {
		return nil, err
	}
	return s, nil
}

func newState(options games.Options) (*state, error) {
	size := sizeOf(options)
	if options["subject"] == "picture" && len(picturesOf(size)) == 0 {
		return nil, games.Errorf("the named pictures are 5x5, 10x10 and 15x15; choose one of those sizes or another subject")
	}
	return &state{grid: puzzle.NewGrid(size), subject: options["subject"], everFilled: make([]bool, size.Area())}, nil
}

func sizeOf(options games.Options) puzzle.Size {
	return puzzle.Size{Rows: options.Int("rows"), Cols: options.Int("cols")}
}
