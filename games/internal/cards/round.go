package cards

import (
	"sync"
	"time"

	"github.com/arcade/arcade/games"
)

// A Round is all of a [games.State] but its Deal.
type Round struct {
	table   *Table
	written *Table // see [reading]
	phase   games.Phase
	points  int

	stalled func() bool // worked out when first drawn, since loading plays many moves
	hints   Plan
}

// NewRound returns a round that waits for its deal.
func NewRound(rules *Rules) *Round { return &Round{table: NewTable(rules), phase: games.Dealing} }

// Table returns the position, which later moves leave as it is. So must the caller.
func (r *Round) Table() *Table { return r.table }

// Play implements [games.State].
func (r *Round) Play(text string) error {
	var t *Table
	switch r.phase {
	case games.Dealing:
		t = r.table.Clone()
		if err := t.rules.Lay(t, text); err != nil {
			return err
		}
		r.written, r.points = t, t.rules.Points(t)
	case games.Playing:
		next, err := reading{r.table, r.written}.after(text)
		if err != nil {
			return err
		}
		t, r.written = next.shown, next.written
		if won, ok := t.finished(); ok {
			t = won
		}
	default:
		return games.Errorf("the game is over")
	}
	r.table, r.phase, r.stalled = t, games.Playing, sync.OnceValue(t.stalled)
	if t.Won() {
		r.phase = games.Won
	} else if t.blocked() {
		r.phase = games.Lost
	}
	return nil
}

// Status implements [games.State].
func (r *Round) Status() games.Status {
	status := games.Status{Phase: r.phase, Score: r.table.Score}
	if r.phase == games.Won {
		status.Points = r.points
	}
	return status
}

// Measures lists what [Round.Measure] gives.
func Measures() []games.Measure {
	return []games.Measure{{Name: "moves", Label: "Moves", Lower: true}}
}

// Measure implements [games.Measurer].
func (r *Round) Measure(time.Duration) map[string]float64 {
	if r.phase != games.Won {
		return nil
	}
	return map[string]float64{"moves": float64(r.table.Moves)}
}

// Summary implements [games.Summarizer].
func (r *Round) Summary(time.Duration) games.Summary {
	summary := games.Summary{Figures: []games.Figure{r.moves()}}
	if r.phase == games.Lost {
		summary.Note = games.Textf("No move is left. Cards home: %d of %d.", Count(r.table.Homes()), King*r.table.rules.Homes)
	}
	return summary
}

// AutoHome is the option that sends safe cards home by themselves.
const AutoHome = "auto-home"

// AutoHomeOption describes [AutoHome].
func AutoHomeOption() games.Option {
	return games.Option{
		Name: AutoHome, Label: "Send safe cards home", Help: "A card that no other could need goes home by itself",
		Default: "true", Preference: true,
	}
}

// Controls lists the moves that can be typed. The launcher has the keys for piles.
func Controls() []games.Control {
	return []games.Control{
		{Name: "move", Help: "move cards", Move: "FROM TO"},
		{Name: "move-some", Help: "move that many", Move: "FROM TO COUNT"},
		{Name: "move-best", Help: "move to the best place", Move: "FROM"},
	}
}

// DrawControl is the key for the stock.
func DrawControl() games.Control {
	return games.Control{Name: "draw", Help: "draw", Keys: "d", Move: "draw"}
}
