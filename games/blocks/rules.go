package blocks

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/blocks/internal/well"
)

const (
	topSpeed      = 15
	linesPerSpeed = 10
	marathonLines = topSpeed * linesPerSpeed
	sprintLines   = 40
	timeLimit     = 3 * time.Minute
)

type state struct {
	mode       string
	firstSpeed int
	phase      games.Phase
	toppedOut  bool

	well    well.Well
	piece   falling // of no shape before the first deal, and at the end
	next    []well.Shape
	held    well.Shape
	swapped bool // the hold was used since the last piece locked
	tally

	started    bool
	began, now time.Duration // on the round's clock
}

// speed rises in a marathon only.
func (s *state) speed() int {
	if s.mode != marathon {
		return s.firstSpeed
	}
	return min(max(s.firstSpeed, 1+s.lines/linesPerSpeed), topSpeed)
}

// rowTime is how long a piece takes to fall one row.
func (s *state) rowTime() time.Duration {
	steps := float64(s.speed() - 1)
	seconds := math.Pow(0.8-0.007*steps, steps)
	return time.Duration(seconds * float64(time.Second)).Round(time.Millisecond)
}

// goal is the number of lines that wins, or 0 where none does.
func (s *state) goal() int {
	switch s.mode {
	case marathon:
		return marathonLines
	case sprint:
		return sprintLines
	}
	return 0
}

func (s *state) Status() games.Status {
	return games.Status{Phase: s.phase, Score: s.score, Points: s.points(), Tick: s.rowTime(), Due: s.due()}
}

// due is when the piece next falls or locks, or the time runs out.
func (s *state) due() time.Duration {
	switch {
	case !s.started || s.phase != games.Playing:
		return 0
	case s.mode == timed:
		return min(s.pieceDue(), s.began+timeLimit)
	}
	return s.pieceDue()
}

// Play serves callers that have no clock: only ticks take time.
func (s *state) Play(move string) error {
	if move == games.TickMove {
		return s.PlayAt(move, s.due())
	}
	return s.PlayAt(move, s.now)
}

func (s *state) PlayAt(move string, at time.Duration) error {
	switch {
	case s.phase == games.Dealing:
		return s.addBag(move)
	case s.phase.Over():
		return games.Errorf("the round is over")
	}
	after := *s // a refused move must not even move the clock
	after.now = max(s.now, at)
	if !s.started {
		after.started, after.began = true, after.now
		after.piece.fallAt = after.now + s.rowTime()
	}
	if s.mode == timed && after.now >= after.began+timeLimit {
		after.phase, after.now = games.Ended, after.began+timeLimit
	} else if err := after.act(move); err != nil {
		return err
	}
	*s = after
	return nil
}

func (s *state) act(move string) error {
	switch move {
	case games.TickMove:
		s.tick()
		return nil
	case "drop":
		s.drop()
		return nil
	case "hold":
		return s.hold()
	case "turn":
		return s.turn(well.Clockwise)
	case "turn back":
		return s.turn(well.Counterclockwise)
	}
	way, count, counted := strings.Cut(move, " ")
	step, ok := map[string]well.Point{"left": {X: -1}, "right": {X: 1}, "down": {Y: -1}}[way]
	if !ok {
		return games.UnknownMove(move)
	}
	if !counted {
		return s.shift(step, 1)
	}
	cells, err := strconv.Atoi(count)
	if err != nil || cells < 1 || cells > well.Rows {
		return games.Errorf("expected a number of cells from 1 to %d, as in %s 3", well.Rows, way)
	}
	return s.shift(step, cells)
}

func (s *state) hold() error {
	if s.swapped {
		return quietly(games.Textf("only one hold until a piece locks"))
	}
	wanted := s.held
	s.held, s.swapped = s.piece.Shape, true
	if wanted == 0 {
		wanted = s.takeNext()
	}
	s.enter(wanted)
	return nil
}

// lock ends a piece's fall, and brings the next.
func (s *state) lock() {
	outOfView := s.piece.Bottom() >= well.Height
	speed := s.speed()
	lines := s.well.Lock(s.piece.Piece)
	s.count(feat{lines: lines, spin: s.piece.spin, emptied: s.well.Top() == 0}, speed)
	s.piece, s.swapped = falling{}, false
	switch {
	case s.goal() > 0 && s.lines >= s.goal():
		s.phase = games.Won
	case outOfView:
		s.topOut()
	default:
		s.enter(s.takeNext())
	}
	if s.phase == games.Playing && len(s.next) <= previews { // one to spare, for a first hold
		s.phase = games.Dealing
	}
}

func (s *state) enter(shape well.Shape) {
	piece, fits := s.well.Enter(shape)
	if !fits {
		s.topOut()
		return
	}
	s.piece = falling{Piece: piece, lowest: piece.Bottom(), fallAt: s.now + s.rowTime()}
	s.settle()
}

func (s *state) topOut() {
	s.piece, s.toppedOut, s.phase = falling{}, true, games.Lost
	if s.goal() == 0 {
		s.phase = games.Ended
	}
}

func quietly(reason games.Text) error { return &games.Error{Reason: reason, Quiet: true} }
