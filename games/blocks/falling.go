package blocks

import (
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/blocks/internal/well"
)

const (
	lockDelay    = 500 * time.Millisecond
	mostRestarts = 15 // of the lock delay, until the piece reaches a new lowest row
)

// falling is the piece in play, with its timers.
type falling struct {
	well.Piece
	spin           well.Spin     // earned by its last action
	fallAt, lockAt time.Duration // lockAt is 0 until it rests on its lowest row
	lowest         int
	restarts       int
	resting        bool
}

func (s *state) pieceDue() time.Duration {
	if s.piece.resting {
		return s.piece.lockAt
	}
	return s.piece.fallAt
}

// tick locks a piece at rest, and lets any other fall one row.
func (s *state) tick() {
	switch {
	case s.now < s.pieceDue(): // the tick that started the clock
	case s.piece.resting:
		s.lock()
	default:
		// A tick that comes a little late does not slow the fall, and one that
		// comes very late does not make up for it in a rush.
		s.piece.fallAt = max(s.piece.fallAt+s.rowTime(), s.now+s.rowTime()/2)
		s.piece.Piece, s.piece.spin = s.piece.Moved(0, -1), well.NoSpin
		s.settle()
	}
}

// shift moves the piece by up to so many steps, as far as they are free.
func (s *state) shift(step well.Point, most int) error {
	to, made := s.piece.Piece, 0
	for made < most && s.well.Fits(to.Moved(step.X, step.Y)) {
		to = to.Moved(step.X, step.Y)
		made++
	}
	if made == 0 {
		return quietly(games.Textf("the piece cannot move that way"))
	}
	if step.Y < 0 {
		s.score += softDropScore * made
		s.piece.fallAt = s.now + s.rowTime()
	}
	s.steer(to, well.NoSpin)
	return nil
}

func (s *state) turn(turn well.Turn) error {
	to, spin, fits := s.well.Turned(s.piece.Piece, turn)
	if !fits {
		return quietly(games.Textf("the piece has no room to turn"))
	}
	s.steer(to, spin)
	return nil
}

func (s *state) drop() {
	landing := s.well.Landing(s.piece.Piece)
	if rows := s.piece.Y - landing.Y; rows > 0 {
		s.score += hardDropScore * rows
		s.piece.Piece, s.piece.spin = landing, well.NoSpin
	}
	s.lock()
}

// steer puts the piece where the player has moved it. Once it has rested, that
// uses up a restart of the lock delay, even in the air: otherwise a piece could
// be kicked upwards for ever.
func (s *state) steer(to well.Piece, spin well.Spin) {
	p := &s.piece
	if p.lockAt > 0 && p.restarts < mostRestarts {
		p.restarts++
		p.lockAt = s.now + lockDelay
	}
	p.Piece, p.spin = to, spin
	s.settle()
}

// settle sets the timers for the place that the piece has just reached.
func (s *state) settle() {
	p := &s.piece
	if p.Bottom() < p.lowest {
		p.lowest, p.restarts, p.lockAt = p.Bottom(), 0, 0
	}
	wasResting := p.resting
	p.resting = s.well.Rests(p.Piece)
	switch {
	case !p.resting && wasResting:
		p.fallAt = s.now + s.rowTime()
	case p.resting && p.restarts < mostRestarts:
		p.lockAt = s.now + lockDelay
	case p.resting && s.now >= p.lockAt:
		s.lock()
	}
}
