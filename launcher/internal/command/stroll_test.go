package command

import (
	"strings"
	"time"

	"github.com/arcade/arcade/games"
)

// stroll has a measure of its own, a picture, and options with the names of flags
// that came after the first release. It is won by "home", after any number of steps.
type stroll struct{ clashing bool }

func (s stroll) Info() games.Info {
	info := games.Info{
		ID: "stroll", Name: "Stroll", RankBy: "steps", Measures: []games.Measure{{Name: "steps", Label: "Steps", Lower: true}},
		Options:  []games.Option{{Name: "shoes", Default: "1", Min: 1, Max: 9}},
		Levels:   []games.Level{{Name: "short", Options: games.Options{"shoes": "1"}}, {Name: "long", Options: games.Options{"shoes": "2"}}},
		Controls: []games.Control{{Name: "step", Keys: "space", Move: "step"}, {Name: "home", Keys: "x", Move: "home"}},
	}
	for name := range strings.FieldsSeq("versus seat date sequence mistakes by period limit") {
		if s.clashing {
			info.Options = append(info.Options, games.Option{Name: name, Default: "1", Min: 1, Max: 9})
		}
	}
	return info
}

func (stroll) Start(games.Options) (games.State, error) { return &stroller{}, nil }

type stroller struct {
	steps  int
	status games.Status
}

func (s *stroller) Play(move string) error {
	switch move {
	case "step":
		s.steps++
	case "home":
		s.status = games.Status{Phase: games.Won, Points: 10, FormerPoints: 70}
	default:
		return games.UnknownMove(move)
	}
	return nil
}

func (s *stroller) Status() games.Status { return s.status }
func (s *stroller) Draw(*games.Canvas)   {}

func (s *stroller) Measure(time.Duration) map[string]float64 {
	return map[string]float64{"steps": float64(s.steps)}
}

func (s *stroller) Summary(time.Duration) games.Summary {
	return games.Summary{Picture: [][]games.Span{{{Text: games.Textf("%s", strings.Repeat("o", s.steps))}, {Text: games.Textf("H")}}}}
}
