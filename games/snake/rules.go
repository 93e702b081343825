package snake

import (
	"context"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/compass"
)

const (
	startLength = 3
	levelArea   = 16 * 24
	mostTurns   = 3 // that may wait; more would steer long after the player meant it
)

type state struct {
	field
	speed   string
	phase   games.Phase
	body    []games.Cell // from the tail to the head
	covered []bool       // by the body
	heading compass.Direction
	turns   []compass.Direction // still to be taken, one a tick
	food    games.Cell          // none while dealing, or once the field is full
	steps   int
	crashed bool
}

// pace returns the time of a step, and the points for a bite between walls.
func pace(speed string) (tick time.Duration, pay int) {
	switch speed {
	case "slow":
		return 180 * time.Millisecond, 2
	case "normal":
		return 120 * time.Millisecond, 4
	case "fast":
		return 80 * time.Millisecond, 6
	default:
		return 55 * time.Millisecond, 10
	}
}

func (s *state) Status() games.Status {
	tick, pay := pace(s.speed)
	if s.wraps {
		pay /= 2
	}
	status := games.Status{Phase: s.phase, Score: s.bites(), Points: s.bites() * pay, Tick: tick}
	if s.area() < levelArea { // where food falls in the way of a snake that nobody steers
		status.Points, status.FormerPoints = status.Points*s.area()/levelArea, status.Points
	}
	return status
}

func (s *state) bites() int { return len(s.body) - startLength }

func (s *state) Play(move string) error {
	way, isWay := compass.Parse(move)
	place, isToward := strings.CutPrefix(move, "toward ")
	switch {
	case s.phase == games.Dealing:
		return s.placeFood(move)
	case s.phase.Over():
		return games.Errorf("the round is over")
	case isWay:
		return s.turn(way)
	case isToward:
		return s.turnToward(place)
	case move == games.TickMove:
		s.step()
	case move == "stop" && s.steps == 0:
		return games.Errorf("there is nothing to score yet")
	case move == "stop":
		s.phase = games.Lost
	default:
		return games.UnknownMove(move)
	}
	return nil
}

// turn judges a turn against those that already wait, so that two quick turns
// both count and can never add up to a reversal.
func (s *state) turn(way compass.Direction) error {
	last := s.lastWay()
	if way == last.Opposite() {
		return games.Errorf("the snake cannot turn back on itself")
	}
	if way != last && len(s.turns) < mostTurns {
		s.turns = append(s.turns, way)
	}
	return nil
}

// lastWay returns the heading once the turns that wait are taken.
func (s *state) lastWay() compass.Direction {
	if len(s.turns) > 0 {
		return s.turns[len(s.turns)-1]
	}
	return s.heading
}

// turnToward turns to the side on which a cell of the picture lies, if it is
// not in line with the head.
func (s *state) turnToward(place string) error {
	cell, err := games.ParseCell(place, s.rows+2*s.rim(), s.cols+2*s.rim())
	if err != nil {
		return err
	}
	head, last := s.shown(s.head()), s.lastWay()
	for _, way := range compass.All() {
		by := way.From(games.Cell{})
		if way != last && way != last.Opposite() && by.Row*(cell.Row-head.Row)+by.Col*(cell.Col-head.Col) > 0 {
			return s.turn(way)
		}
	}
	return nil
}

func (s *state) step() {
	if len(s.turns) > 0 {
		s.heading, s.turns = s.turns[0], s.turns[1:]
	}
	ahead, ok := s.open(s.heading)
	if !ok {
		s.phase, s.crashed = games.Lost, true
		return
	}
	s.steps++
	switch {
	case ahead != s.food:
		s.covered[s.index(s.body[0])] = false
		s.body = s.body[1:]
	case len(s.body)+1 == s.area():
		s.phase = games.Won
	default:
		s.phase = games.Dealing
	}
	s.advance(ahead)
}

// open returns the cell next to the head, and whether the head may enter it.
// The tail's cell is open, because the tail leaves it in the same step.
func (s *state) open(way compass.Direction) (games.Cell, bool) {
	ahead, ok := s.next(s.head(), way)
	return ahead, ok && (!s.covered[s.index(ahead)] || ahead == s.body[0])
}

func (s *state) advance(to games.Cell) {
	s.body = append(s.body, to)
	s.covered[s.index(to)] = true
}

func (s *state) head() games.Cell { return s.body[len(s.body)-1] }

// Deal puts the food on any free cell.
func (s *state) Deal(ctx context.Context, rng *rand.Rand) (string, error) {
	free := make([]int, 0, s.area()-len(s.body))
	for i, covered := range s.covered {
		if !covered {
			free = append(free, i)
		}
	}
	i := free[rng.IntN(len(free))]
	return "food " + games.Cell{Row: i / s.cols, Col: i % s.cols}.String(), ctx.Err()
}

func (s *state) placeFood(move string) error {
	where, ok := strings.CutPrefix(move, "food ")
	if !ok {
		return games.UnknownMove(move)
	}
	cell, err := games.ParseCell(where, s.rows, s.cols)
	if err != nil {
		return err
	}
	if s.covered[s.index(cell)] {
		return games.Errorf("food cannot lie on the snake")
	}
	s.food, s.phase = cell, games.Playing
	return nil
}
