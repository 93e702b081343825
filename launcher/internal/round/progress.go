package round

import (
	"cmp"
	"math"
	"time"

	"github.com/arcade/arcade/games"
)

// progress is what playing the history's line gives, beside the game's state.
type progress struct {
	status games.Status
	length int // of the line
	result int // the line's length when it last had a result
	deals  int
	streak int    // of moves by chance or the opponent, since any other
	first  string // deal
	begun  bool   // a seat has moved
	won    bool   // stays true when the player goes on
	wonAt  time.Duration

	points, formerPoints int
	measures             map[string]float64
}

// play gives the game one move. The caller guards it.
func (p *Position) play(move games.Move) (err error) {
	if err := p.permits(move); err != nil {
		return err
	}
	if timer, ok := games.As[games.Timer](p.state); ok {
		err = timer.PlayAt(move.Text, move.At)
	} else {
		err = p.state.Play(move.Text)
	}
	if err != nil {
		return err
	}
	if p.status.Phase == games.Dealing {
		p.deals++
		p.first = cmp.Or(p.first, move.Text)
	}
	p.length++
	p.streak++
	if move.By == games.ByPlayer || move.By == games.ByLauncher {
		p.streak = 0
	}
	p.begun = p.begun || move.By == games.ByPlayer || move.By == games.ByOpponent
	if !p.won {
		p.wonAt = move.At
	}
	p.observe(move.At)
	return nil
}

func (p *Position) permits(move games.Move) error {
	phase := p.status.Phase
	switch {
	case move.By < games.ByPlayer || move.By > games.ByOpponent:
		return outOfTurn(move)
	case p.won && phase == games.Won && move.By == games.ByPlayer && move.Text != "" && move.Text == p.status.Encore:
		return nil
	case phase.Over():
		return errOver
	case move.By == games.ByChance && (phase == games.Dealing || !p.begun):
		return nil
	case move.By == games.ByChance || phase == games.Dealing:
		return outOfTurn(move)
	case move.By == games.ByLauncher && p.status.Tick <= 0, move.By != games.ByLauncher && move.Text == games.TickMove:
		return games.UnknownMove(move.Text)
	case move.By == games.ByLauncher && move.At < p.status.Due:
		return outOfTurn(move)
	case move.By != games.ByLauncher && p.OpponentsTurn() != (move.By == games.ByOpponent):
		return outOfTurn(move)
	}
	return nil
}

// observe takes in the game's status, and its result if it has one.
func (p *Position) observe(at time.Duration) {
	p.status = p.state.Status()
	if !p.status.Phase.Over() {
		return
	}
	seated := p.Seat() != 0
	wins := p.status.Phase == games.Won && (!seated || p.status.Winner == p.Seat())
	p.result, p.won = p.length, p.won || wins
	if !seated || wins && !p.history.versus {
		p.points = max(p.points, p.status.Points)
		p.formerPoints = max(p.formerPoints, p.status.FormerPoints)
	}
	// A game measures what its winner did, which is no figure of the other seat's.
	if measurer, ok := games.As[games.Measurer](p.state); ok && (!seated || wins) {
		p.measures = declared(p.Game.Measures, measurer.Measure(at))
	}
}

// declared keeps the values that belong to a measure and can be stored.
func declared(measures []games.Measure, values map[string]float64) (kept map[string]float64) {
	for _, measure := range measures {
		value, given := values[measure.Name]
		if !given || math.IsNaN(value) || math.IsInf(value, 0) {
			continue
		}
		if kept == nil {
			kept = map[string]float64{}
		}
		kept[measure.Name] = value
	}
	return kept
}
