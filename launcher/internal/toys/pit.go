package toys

import (
	"context"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
)

// Pit deals after the first step, and always digs its pit in the last cell.
// Three steps win 30 points. With the option "fussy" no deal can be made.
type Pit struct{}

// Info implements [games.Game].
func (Pit) Info() games.Info {
	return games.Info{
		ID: "pit", Name: "Pit", Tagline: "Mind your step", Rules: "Take three steps.", Hidden: true,
		Options: []games.Option{
			{Name: "rows", Label: "Rows", Help: "height", Default: "3", Min: 1, Max: 1000, Prompt: "rows and columns"},
			{Name: "cols", Label: "Columns", Help: "width", Default: "3", Min: 1, Max: 1000, Prompt: "rows and columns"},
			{Name: "depth", Label: "Depth", Help: "less than the cells", Default: "1", Min: 1, Max: 99, Prompt: "depth"},
			{Name: "fussy", Label: "Fussy", Help: "refuse to deal", Default: "false"},
		},
		Levels: []games.Level{{Name: "yard", Options: games.Options{"rows": "3", "cols": "3", "depth": "1"}}},
		Controls: []games.Control{
			{Name: "step", Help: "step", Keys: "space click", Move: "step {row} {col}"},
			{Name: "mark", Help: "mark", Keys: "m", Move: "mark {row} {col}"},
		},
		Translations: map[string]map[string]string{"zh": {"Pit": "陷阱", "P": "坑", "_": "地", "mark": "标记"}},
	}
}

// Start implements [games.Game].
func (Pit) Start(options games.Options) (games.State, error) {
	p := &pit{rows: options.Int("rows"), cols: options.Int("cols"), fussy: options.Bool("fussy"), done: map[games.Cell]string{}}
	if options.Int("depth") >= p.rows*p.cols {
		return nil, games.Errorf("too deep for %d cells", p.rows*p.cols)
	}
	return p, nil
}

type pit struct {
	rows, cols, steps  int
	fussy, dug, fallen bool
	done               map[games.Cell]string
}

func (p *pit) isPit(cell games.Cell) bool {
	return cell == games.Cell{Row: p.rows - 1, Col: p.cols - 1}
}

func (p *pit) Deal(context.Context, *rand.Rand) (string, error) {
	if p.fussy {
		return "", &games.Error{Reason: games.Textf("no pit is good enough"), Instead: games.Options{"fussy": "false"}}
	}
	return "dig", nil
}

func (p *pit) Play(move string) error {
	if move == "dig" && p.Status().Phase == games.Dealing {
		p.dug = true
		return nil
	}
	verb, rest, _ := strings.Cut(move, " ")
	if verb != "step" && verb != "mark" {
		return games.UnknownMove(move)
	}
	cell, err := games.ParseCell(rest, p.rows, p.cols)
	if err != nil {
		return err
	}
	if p.done[cell] = verb; verb == "step" {
		p.steps, p.fallen = p.steps+1, p.dug && p.isPit(cell)
	}
	return nil
}

func (p *pit) Status() games.Status {
	switch {
	case p.steps > 0 && !p.dug:
		return games.Status{Phase: games.Dealing}
	case p.fallen:
		return games.Status{Phase: games.Lost}
	case p.steps == 3:
		return games.Status{Phase: games.Won, Points: 30}
	}
	return games.Status{}
}

func (p *pit) Draw(canvas *games.Canvas) {
	canvas.Grid = games.Grid{Rows: p.rows, Cols: p.cols, Tile: func(cell games.Cell) games.Tile {
		switch p.done[cell] {
		case "step":
			return games.Tile{ASCII: "o", Words: "trodden"}
		case "mark":
			return games.Tile{ASCII: "m", Words: "marked"}
		}
		return games.Tile{ASCII: "*", Words: "covered"}
	}}
}

func (p *pit) Odds(context.Context) (games.Odds, error) {
	return games.Odds{Caption: games.Textf("Chances of a fall"), Tile: func(cell games.Cell) (games.Tile, bool) {
		return games.Tile{Text: "99", Words: "percent"}, p.isPit(cell)
	}}, nil
}

func (p *pit) Review(_ context.Context, move string) (games.Review, error) {
	cell, err := games.ParseCell(strings.TrimPrefix(move, "step "), p.rows, p.cols)
	switch {
	case err == nil && p.isPit(cell):
		return games.Review{Verdict: games.Blunder, Reason: games.Textf("The pit is always there.")}, nil
	case err == nil && p.dug:
		return games.Review{Verdict: games.Guess, Reason: games.Textf("Who knows?")}, nil
	}
	return games.Review{}, nil
}

func (p *pit) Summary(time.Duration) games.Summary {
	return games.Summary{Map: func(cell games.Cell) games.Text {
		if p.isPit(cell) {
			return games.Textf("P")
		}
		return games.Textf("_")
	}}
}
