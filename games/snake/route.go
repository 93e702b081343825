package snake

import (
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/compass"
)

// A survey tells how soon a snake's head can reach each cell. A cell of the
// body counts as free from the step at which the tail leaves it.
type survey struct {
	field
	steps []int // zero where the head cannot go
	from  []games.Cell
	room  int // cells that it can reach
}

func (f field) survey(body []games.Cell) survey {
	v := survey{field: f, steps: make([]int, f.area()), from: make([]games.Cell, f.area())}
	freeAt := make([]int, f.area())
	for i, cell := range body {
		freeAt[f.index(cell)] = i + 1
	}
	head := body[len(body)-1]
	queue := append(make([]games.Cell, 0, f.area()), head)
	for ; len(queue) > 0; queue = queue[1:] {
		steps := v.steps[f.index(queue[0])] + 1
		for _, way := range compass.All() {
			cell, ok := f.next(queue[0], way)
			if i := f.index(cell); ok && cell != head && v.steps[i] == 0 && freeAt[i] <= steps {
				v.steps[i], v.from[i] = steps, queue[0]
				v.room++
				queue = append(queue, cell)
			}
		}
	}
	return v
}

// route returns the cells on the shortest way to the goal, if there is one.
func (v survey) route(goal games.Cell) []games.Cell {
	route := make([]games.Cell, v.steps[v.index(goal)])
	for i := range slices.Backward(route) {
		route[i], goal = goal, v.from[v.index(goal)]
	}
	return route
}

// after returns the body as it would lie at the end of a route.
func (s *state) after(route ...games.Cell) []games.Cell {
	length := len(s.body)
	if slices.Contains(route, s.food) {
		length++
	}
	trail := slices.Concat(s.body, route)
	return trail[len(trail)-length:]
}

// escape returns the steps from the head to the tail's cell, or zero if there
// is no way. A snake that can get there can circle for as long as it likes.
func (f field) escape(body []games.Cell) int {
	return f.survey(body).steps[f.index(body[0])]
}

// wayTo returns the direction from the head to its neighbour.
func (s *state) wayTo(neighbour games.Cell) compass.Direction {
	for _, way := range compass.All() {
		if cell, ok := s.next(s.head(), way); ok && cell == neighbour {
			return way
		}
	}
	return s.heading
}
