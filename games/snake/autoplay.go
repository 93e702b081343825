package snake

import (
	"context"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/compass"
)

// Autoplay follows a circuit through every cell and cuts across it towards the
// food. While the body lies in the circuit's order, all that is ahead of the
// head is free, so the snake cannot be shut in. A snake that the player has
// left out of order keeps its tail in reach and works its way back.
func (s *state) Autoplay(ctx context.Context) ([]string, error) {
	if err := ctx.Err(); err != nil || len(s.turns) > 0 {
		return nil, err
	}
	for _, backward := range []bool{false, true} {
		c := circuit{field: s.field, backward: backward}
		if way, ok := s.follow(c); ok {
			if way == s.heading && s.steps > 0 {
				return nil, nil
			}
			return []string{way.String()}, nil
		}
	}
	if way, ok := s.rejoin(circuit{field: s.field}); ok {
		return []string{way.String()}, nil
	}
	hint, err := s.Hint(ctx)
	return hint.Moves, err
}

// rejoin returns the safe step that skips the least of the circuit.
func (s *state) rejoin(c circuit) (best compass.Direction, ok bool) {
	least := c.length() + 1
	for _, way := range compass.All() {
		cell, open := s.open(way)
		if jump := c.distance(s.head(), cell); open && jump < least && s.escape(s.after(cell)) > 0 {
			best, least, ok = way, jump, true
		}
	}
	return best, ok
}

// follow returns the next step along the circuit, if the body is in its order.
func (s *state) follow(c circuit) (best compass.Direction, ok bool) {
	span := 0
	for i, cell := range s.body[1:] {
		span += c.distance(s.body[i], cell)
	}
	if span >= c.length() {
		return 0, false
	}
	toTail, toFood := c.length()-span, c.distance(s.head(), s.food)
	// A cut leaves free cells behind the head, which cost a lap when food lands
	// on them. Once the field is half full that outweighs the gain.
	longest := 1
	if 2*len(s.body) < s.area() {
		longest = max(min(toFood, toTail-len(s.body)/2-3), 1)
	}
	farthest := 0
	for _, way := range compass.All() {
		cell, open := s.open(way)
		jump := c.distance(s.head(), cell)
		if !open || jump > longest {
			continue
		}
		if cell == s.food && (jump < toTail || len(s.body)+1 == s.area()) {
			return way, true
		}
		// The food's twin is no place to jump to: it would pass the food by.
		if cell != s.food && jump > farthest && (jump < toFood || jump == 1) {
			best, farthest = way, jump
		}
	}
	return best, farthest > 0
}

// A circuit is a closed path through the field: to and fro along the rows, and
// back up the first column. No such path covers an odd number of cells, so
// there the bottom right corner is the twin of its diagonal neighbour: a lap
// may pass through either.
type circuit struct {
	field
	backward bool
}

func (c circuit) length() int { return c.area() &^ 1 }

// distance counts the steps along the circuit, from 1 to a whole lap.
func (c circuit) distance(from, to games.Cell) int {
	steps := c.position(to) - c.position(from)
	if c.backward {
		steps = -steps
	}
	if steps <= 0 {
		steps += c.length()
	}
	return steps
}

func (c circuit) position(cell games.Cell) int {
	row, col, rows, width := cell.Row, cell.Col, c.rows, c.cols-1
	switch {
	case col == 0:
		return c.length() - 1 - row
	case rows%2 == 1 && row >= rows-2:
		return (rows-2)*width + c.zigzag(row-(rows-2), width-col)
	case row%2 == 0:
		return row*width + col - 1
	}
	return row*width + width - col
}

// zigzag numbers the last two rows of an odd count, which are taken together
// from right to left. Depth is 0 or 1, and across counts from the right.
func (c circuit) zigzag(depth, across int) int {
	if c.cols%2 == 0 {
		return 2*across + (depth+across)%2
	}
	if across == 0 {
		return depth
	}
	return 2*across - 1 + (depth+across+1)%2
}
