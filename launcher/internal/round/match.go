package round

import (
	"slices"

	"github.com/arcade/arcade/games"
)

// In a match each of two people has a Round of their own, at their own
// terminal. The stored journal is the one that counts, and each catches up with it.

// IsMatch reports whether the other seat is played at another terminal.
func (r *Round) IsMatch() bool { return r.Side != 0 }

// AwaitsOther reports whether a match waits for a move at the other terminal.
func (r *Round) AwaitsOther() bool {
	return r.IsMatch() && r.status.Phase == games.Playing && r.status.Turn != r.Side
}

// Viewer returns the seat of the person at this terminal.
func (r *Round) Viewer() int {
	if r.IsMatch() {
		return r.Side
	}
	return r.Position.Viewer()
}

// Resign gives the match to the other seat.
func (r *Round) Resign() error { return r.enter(resignations[r.Side-1], games.ByLauncher) }

// Resigned returns the seat that resigned, or 0.
func (p *Position) Resigned() int { return p.history.resigned }

// concede lays a resignation over the game's own status.
func (p *Position) concede() {
	if loser := p.history.resigned; loser != 0 && !p.status.Phase.Over() {
		p.status = games.Status{Phase: games.Won, Winner: 3 - loser, Score: p.status.Score}
		p.won = p.status.Winner == p.Seat()
	}
}

// Behind reports whether a stored journal of this length has entries that the round lacks.
func (r *Round) Behind(length int) bool { return r.taken || r.saved < length }

// CatchUp turns the round into a later load of itself.
func (r *Round) CatchUp(later *Round) {
	later.clock.advance(r.Elapsed())
	later.Pause(r.paused)
	*r = *later
}

// Journal returns the entries so far. They never change, so another goroutine may read them.
func (r *Round) Journal() []games.Move { return slices.Clip(r.journal) }
