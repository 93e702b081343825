package command

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
)

// climb is a game with every ability: step up to a goal, unless you fall. A
// deal hides a number, and an odd one makes the hints fall.
type climb struct{}

func (climb) Info() games.Info {
	return games.Info{
		ID: "climb", Name: "Climb", Tagline: "Reach the top", Rules: "Step up to the goal.", Hidden: true,
		Options: []games.Option{
			{Name: "goal", Help: "steps to the top", Default: "2", Min: 1, Max: 1000},
			{Name: "route", Help: "the way up", Default: "north", Choices: []string{"north", "south", "closed"}, Reserved: []string{"given"}},
			{Name: "rope", Help: "take a rope", Default: "false"},
		},
		Levels:       []games.Level{{Name: "hill", Options: games.Options{"goal": "2"}}, {Name: "alp", Options: games.Options{"goal": "3"}}},
		Controls:     []games.Control{{Name: "step", Keys: "space", Move: "step"}, {Name: "fall", Keys: "f", Move: "fall"}},
		Translations: map[string]map[string]string{"zh": {"Climb": "登山", "hill": "小山", "not a number": "不是数字"}},
	}
}

func (climb) Start(options games.Options) (games.State, error) {
	if options["route"] == "closed" {
		return nil, games.Errorf("that route is closed")
	}
	return &climber{goal: options.Int("goal"), status: games.Status{Phase: games.Dealing}}, nil
}

func (climb) Generate(_ context.Context, options games.Options, rng *rand.Rand, number int) (string, error) {
	if options.Bool("rope") && number == 3 {
		panic("the rope broke")
	}
	return fmt.Sprintf("climb %d\n", rng.IntN(1e9)), nil
}

func (climb) Recognize(file games.File) (games.Text, bool) {
	return games.Textf("a list of climbs"), strings.HasPrefix(file.Text, "climb")
}

func (climb) Read(file games.File) iter.Seq2[games.Record, error] {
	return func(yield func(games.Record, error) bool) {
		for line := range strings.Lines(file.Text) {
			deal, title, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(line, "climb")), " ")
			_, err := strconv.Atoi(deal)
			if deal == "crash" {
				panic("the reader fell")
			} else if err != nil {
				err = games.Errorf("not a number")
			}
			if !yield(games.Record{Title: title, Moves: []games.Move{{Text: deal, By: games.ByChance}}}, err) {
				return
			}
		}
	}
}

func (climb) Analyze(_ context.Context, record games.Record, solve bool) (games.Analysis, error) {
	height, err := strconv.Atoi(record.Moves[0].Text)
	report := games.Analysis{Fields: []games.Field{{Key: "height", Value: 100 / (height + 1)}, {Key: "list", Value: []int{height}}}}
	if record.Title != "" {
		report.Fields = append(report.Fields, games.Field{Key: "title", Value: record.Title})
	}
	if solve {
		report.Fields, report.Picture = append(report.Fields, games.Field{Key: "solution"}), " /\\\n/\x1b \\\n"
	}
	return report, err
}

type climber struct {
	goal, hidden int
	status       games.Status
}

func (c *climber) Deal(_ context.Context, rng *rand.Rand) (string, error) {
	return strconv.Itoa(rng.IntN(1e9)), nil
}

func (c *climber) Play(move string) (err error) {
	switch {
	case c.status.Phase == games.Dealing:
		if c.hidden, err = strconv.Atoi(move); err == nil {
			c.status.Phase = games.Playing
		}
	case move == "step":
		if c.status.Score++; c.status.Score == c.goal {
			c.status.Phase, c.status.Points = games.Won, 10*c.goal
		}
	case move == "fall":
		c.status.Phase = games.Lost
	default:
		err = games.UnknownMove(move)
	}
	return err
}

func (c *climber) Status() games.Status { return c.status }

func (c *climber) Draw(canvas *games.Canvas) {
	canvas.Notice = games.Textf("climb %d at %d of %d", c.hidden, c.status.Score, c.goal)
}

func (c *climber) Hint(context.Context) (games.Hint, error) {
	return games.Hint{Moves: []string{[]string{"step", "fall"}[c.hidden%2]}}, nil
}

// bare is the same game with a score, and with no optional ability.
type bare struct{}

func (bare) Info() games.Info {
	return games.Info{ID: "bare", Name: "Bare", Scored: true, Controls: climb{}.Info().Controls}
}

func (bare) Start(games.Options) (games.State, error) {
	return struct{ games.State }{&climber{goal: 5}}, nil
}
