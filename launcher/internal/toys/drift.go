package toys

import (
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
)

// Drift runs in real time and scores a point a tick, until the player jumps.
type Drift struct{}

// Info implements [games.Game].
func (Drift) Info() games.Info {
	return games.Info{
		ID: "drift", Name: "Drift", Tagline: "Let time pass", Rules: "Row, then jump.", Hidden: true, Scored: true,
		Levels: []games.Level{{Name: "calm"}},
		Controls: []games.Control{
			{Name: "paddle", Help: "paddle", Keys: "space", Move: "paddle"},
			{Name: "jump", Help: "jump", Keys: "j", Move: "jump"},
		},
	}
}

// Start implements [games.Game].
func (Drift) Start(games.Options) (games.State, error) { return &drift{}, nil }

type drift struct {
	ticks int
	phase games.Phase
}

func (d *drift) Play(move string) error {
	switch move {
	case games.TickMove:
		d.ticks++
	case "jump":
		d.phase = games.Lost
	case "paddle":
	default:
		return games.UnknownMove(move)
	}
	return nil
}

func (d *drift) Status() games.Status {
	return games.Status{Phase: d.phase, Score: d.ticks, Points: d.ticks, Tick: 100 * time.Millisecond}
}

func (d *drift) Draw(canvas *games.Canvas) {
	canvas.Counters = []games.Figure{{Label: "Ticks", Value: strconv.Itoa(d.ticks)}}
}
