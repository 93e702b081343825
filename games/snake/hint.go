package snake

import (
	"context"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/compass"
)

// Hint shows the shortest way to the food if the snake could get out again,
// and otherwise plays for time.
func (s *state) Hint(ctx context.Context) (games.Hint, error) {
	if err := ctx.Err(); err != nil {
		return games.Hint{}, err
	}
	if len(s.turns) > 0 {
		return games.Hint{Reason: games.Textf("A turn is waiting: let the snake take it first.")}, nil
	}
	if route := s.survey(s.body).route(s.food); len(route) > 0 {
		if body := s.after(route...); len(body) == s.area() || s.escape(body) > 0 {
			hint := s.advise(route)
			hint.Reason = games.Textf("%v: the food is %d away, with a way out after it.", hint.Reason, len(route))
			return hint, nil
		}
	}
	cell, safe, ok := s.detour()
	if !ok {
		return games.Hint{Reason: games.Textf("Every way is blocked.")}, nil
	}
	hint := s.advise([]games.Cell{cell})
	if safe {
		hint.Reason = games.Textf("%v and follow your tail: the food is not safe to take yet.", hint.Reason)
	} else {
		hint.Reason = games.Textf("%v: the snake is shut in, and that way has the most room.", hint.Reason)
	}
	return hint, nil
}

// detour picks the step with the longest way to the tail, which coils the body
// up and frees room. If the tail is out of reach, it picks the most room.
func (s *state) detour() (best games.Cell, safe, ok bool) {
	most := -1
	for _, way := range compass.All() {
		cell, open := s.open(way)
		if !open {
			continue
		}
		body := s.after(cell)
		view := s.survey(body)
		worth, escape := view.room, view.steps[s.index(body[0])]
		if escape > 0 {
			worth = s.area() + escape
		}
		if worth > most {
			best, safe, most = cell, escape > 0, worth
		}
	}
	return best, safe, most >= 0
}

// advise marks a route and names its first step.
func (s *state) advise(route []games.Cell) games.Hint {
	way := s.wayTo(route[0])
	marks := map[games.Cell]games.Mark{s.shown(route[0]): games.Target}
	for _, cell := range route[1:] {
		marks[s.shown(cell)] = games.Related
	}
	return games.Hint{Moves: []string{way.String()}, Marks: marks, Reason: [...]games.Text{
		compass.Up: games.Textf("Go up"), compass.Down: games.Textf("Go down"),
		compass.Left: games.Textf("Go left"), compass.Right: games.Textf("Go right"),
	}[way]}
}
