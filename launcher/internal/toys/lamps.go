package toys

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
)

// Lamps hides nothing: switch every lamp off, for 10 points a cell. A deal
// lights the first lamp and any others. Its files start with the line "lamps",
// and have a puzzle a line, such as "10/01 A title".
type Lamps struct{}

// Info implements [games.Game].
func (Lamps) Info() games.Info {
	return games.Info{
		ID: "lamps", Name: "Lamps Out", Tagline: "Switch them off", Rules: "Switch every lamp off.",
		Options: []games.Option{
			{Name: "size", Label: "Size", Help: "lamps on a side", Default: "2", Min: 1, Max: 9},
			{Name: "source", Default: "chance", Choices: []string{"chance"}, Reserved: []string{"file"}},
			{Name: "glow", Label: "Glow", Help: "a matter of taste", Default: "false", Preference: true},
		},
		Levels: []games.Level{{Name: "tiny", Options: games.Options{"size": "1"}}, {Name: "small", Options: games.Options{"size": "2"}}},
		Controls: []games.Control{
			{Name: "switch", Help: "switch", Keys: "space click", Move: "switch {row} {col}"},
		},
		Translations: map[string]map[string]string{"zh": {
			"Lamps Out": "关灯", "tiny": "极小", "switch": "开关", "lit": "亮", "a list of lamps": "关灯题集", "That one is lit.": "那一盏亮着。",
		}},
	}
}

// Start implements [games.Game].
func (Lamps) Start(options games.Options) (games.State, error) {
	return &lamps{size: options.Int("size")}, nil
}

type lamps struct {
	size int
	lit  []byte // '1' or '0'
}

func (l *lamps) Deal(_ context.Context, rng *rand.Rand) (string, error) {
	move := "light 1"
	for range l.size*l.size - 1 {
		move += strconv.Itoa(rng.IntN(2))
	}
	return move, nil
}

func (l *lamps) Play(move string) error {
	verb, rest, _ := strings.Cut(move, " ")
	if l.lit == nil && verb == "light" && len(rest) == l.size*l.size {
		l.lit = []byte(rest)
		return nil
	}
	if l.lit == nil || verb != "switch" {
		return games.UnknownMove(move)
	}
	cell, err := games.ParseCell(rest, l.size, l.size)
	if err == nil {
		l.lit[cell.Row*l.size+cell.Col] ^= 1
	}
	return err
}

func (l *lamps) Status() games.Status {
	switch {
	case l.lit == nil:
		return games.Status{Phase: games.Dealing}
	case slices.Contains(l.lit, '1'):
		return games.Status{}
	}
	return games.Status{Phase: games.Won, Points: 10 * len(l.lit)}
}

func (l *lamps) Draw(canvas *games.Canvas) {
	canvas.Counters = []games.Figure{{Label: "Lit", Value: strconv.Itoa(strings.Count(string(l.lit), "1"))}}
	canvas.Grid = games.Grid{Rows: l.size, Cols: l.size, Tile: func(cell games.Cell) games.Tile {
		if l.lit != nil && l.lit[cell.Row*l.size+cell.Col] == '1' {
			return games.Tile{Text: "●", ASCII: "O", Words: "lit"}
		}
		return games.Tile{Words: "dark"}
	}}
}

func (l *lamps) Hint(context.Context) (games.Hint, error) {
	i := slices.Index(l.lit, '1')
	cell := games.Cell{Row: i / l.size, Col: i % l.size}
	return games.Hint{Moves: []string{"switch " + cell.String()}, Reason: games.Textf("That one is lit.")}, nil
}

func (l *lamps) Summary(time.Duration) games.Summary {
	return games.Summary{Figures: []games.Figure{{Label: "Lamps", Value: strconv.Itoa(len(l.lit))}}, Note: games.Textf("All dark.")}
}

// Recognize implements [games.Reader].
func (Lamps) Recognize(file games.File) (games.Text, bool) {
	return games.Textf("a list of lamps"), strings.HasPrefix(file.Text, "lamps\n")
}

// Read implements [games.Reader]. It warns of a title that ends in "?".
func (Lamps) Read(file games.File) iter.Seq2[games.Record, error] {
	return func(yield func(games.Record, error) bool) {
		for i, line := range strings.Split(strings.TrimSpace(file.Text), "\n") {
			if line == "lamps" {
				continue
			}
			picture, title, _ := strings.Cut(line, " ")
			size, lit := strings.Count(picture, "/")+1, strings.ReplaceAll(picture, "/", "")
			var err error
			if len(lit) != size*size || strings.Trim(lit, "01") != "" {
				err = games.Errorf("line %d: not a square of lamps", i+1)
			}
			record := games.Record{
				Options: games.Options{"size": strconv.Itoa(size)}, Title: title,
				Moves: []games.Move{{Text: "light " + lit, By: games.ByChance}},
			}
			if strings.HasSuffix(title, "?") {
				record.Warning = games.Textf("the title is in doubt")
			}
			if !yield(record, err) {
				return
			}
		}
	}
}

// Prepare implements [games.Preparer]. It refuses a puzzle with no lamp lit,
// and warns of one with all lit.
func (Lamps) Prepare(_ context.Context, record games.Record) (options games.Options, warning games.Text, err error) {
	switch lit := record.Moves[0].Text; {
	case !strings.Contains(lit, "1"):
		err = games.Errorf("no lamp is lit")
	case !strings.Contains(lit, "0"):
		warning = games.Textf("every lamp is lit")
	}
	return games.Options{"source": "file"}, warning, err
}
