// Package minesweeper is the game of opening every cell that hides no mine.
//
// rules.go is the rule book. The solver and the file readers are under internal.
package minesweeper

import (
	"strconv"

	"github.com/arcade/arcade/games"
)

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

const maxSide = 1000

// The values of the first-click option.
const (
	firstOpening = "opening" // the first click and its neighbours are safe
	firstSafe    = "safe"    // the first click is safe
	firstAny     = "any"     // the first click may hit a mine
	firstMade    = "made"    // the deal comes first and makes the opening, as in the daily
	firstGiven   = "given"   // the deal comes first, from a file
)

// A size is the shape of a board and its number of mines.
type size struct{ rows, cols, mines int }

var (
	beginner     = size{9, 9, 10}
	intermediate = size{16, 16, 40}
	expert       = size{16, 30, 99}
)

func sizeOf(options games.Options) size {
	return size{options.Int("rows"), options.Int("cols"), options.Int("mines")}
}

func (s size) options() games.Options {
	return games.Options{"rows": strconv.Itoa(s.rows), "cols": strconv.Itoa(s.cols), "mines": strconv.Itoa(s.mines)}
}

func (s size) check() error {
	if s.mines >= s.cells() {
		return games.Errorf("too many mines: a %dx%d board takes at most %d, not %d", s.rows, s.cols, s.cells()-1, s.mines)
	}
	return nil
}

func (game) Info() games.Info {
	daily := intermediate.options()
	daily["no-guess"], daily["first-click"] = "true", firstMade
	return games.Info{
		ID:      "minesweeper",
		Name:    "Minesweeper",
		Tagline: "Clear the field without setting off a mine",
		Kind:    games.Puzzles,
		Rules:   rulesText,
		Options: []games.Option{
			{Name: "rows", Label: "Rows", Help: "height of the board", Default: "9", Min: 1, Max: maxSide, Prompt: "rows and columns"},
			{Name: "cols", Label: "Columns", Help: "width of the board", Default: "9", Min: 1, Max: maxSide, Prompt: "rows and columns"},
			{Name: "mines", Label: "Mines", Help: "number of mines, fewer than the cells", Default: "10", Max: maxSide*maxSide - 1, Prompt: "mines"},
			{
				Name: "first-click", Label: "First click", Help: "opening clears an area, safe is never a mine, any may be one",
				Default: firstOpening, Choices: []string{firstOpening, firstSafe, firstAny}, Reserved: []string{firstMade, firstGiven},
			},
			{Name: "no-guess", Label: "No guessing", Help: "deal a board that reasoning alone can clear", Default: "false"},
			{Name: "question-marks", Label: "Question marks", Help: "flagging a flag turns it into a question mark", Default: "false", Preference: true},
		},
		Levels: []games.Level{
			{Name: "beginner", Options: beginner.options()},
			{Name: "intermediate", Options: intermediate.options()},
			{Name: "expert", Options: expert.options()},
		},
		Daily: daily,
		Controls: []games.Control{
			{Name: "open", Help: "open", Keys: "space enter click", Move: "open {row} {col}"},
			{Name: "flag", Help: "flag", Keys: "f right-click", Move: "flag {row} {col}"},
			{Name: "chord", Help: "chord", Keys: "c middle-click both-click", Move: "chord {row} {col}"},
		},
		Hidden: true,
		Measures: []games.Measure{
			{Name: speedMeasure, Label: "3BV/s", Decimals: 2},
			{Name: efficiencyMeasure, Label: "Efficiency", Unit: "%"},
		},
		Translations: translations(),
	}
}

const rulesText = "Open every cell that hides no mine. A number tells how many of the eight cells around it are mines.\n" +
	"Flag the cells that you take for mines. A flagged cell cannot be opened; flag it again to lift the flag. You need no flags to win.\n" +
	"Once a number has that many flags around it, chord it, or just open it again, to open all its other neighbours. If a flag is wrong, that sets off a mine.\n" +
	"A win pays 47, 180 or 432 points at the three levels. 3BV is the fewest clicks that clear the board without flags, and efficiency is 3BV divided by your clicks."

func (game) Start(options games.Options) (games.State, error) {
	s := sizeOf(options)
	if err := s.check(); err != nil {
		return nil, err
	}
	r := newRound(s, options["first-click"])
	r.noGuess, r.questionMarks = options.Bool("no-guess"), options.Bool("question-marks")
	return r, nil
}
