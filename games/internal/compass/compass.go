// Package compass holds the four directions, for games that the player steers.
package compass

import "github.com/arcade/arcade/games"

// A Direction is one of the four ways across a grid.
type Direction uint8

// The directions, clockwise.
const (
	Up Direction = iota
	Right
	Down
	Left
)

// All lists the directions.
func All() [4]Direction { return [4]Direction{Up, Right, Down, Left} }

// Parse reads a direction's name, or the letter of one of its default keys.
func Parse(move string) (Direction, bool) {
	switch move {
	case "up", "w", "k", "上":
		return Up, true
	case "right", "d", "l", "右":
		return Right, true
	case "down", "s", "j", "下":
		return Down, true
	case "left", "a", "h", "左":
		return Left, true
	}
	return 0, false
}

// String returns the direction as a move spells it.
func (d Direction) String() string { return [...]string{"up", "right", "down", "left"}[d] }

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return (d + 2) % 4 }

// From returns the cell one step away from at, which may be off the grid.
func (d Direction) From(at games.Cell) games.Cell {
	return games.Cell{Row: at.Row + [...]int{-1, 0, 1, 0}[d], Col: at.Col + [...]int{0, 1, 0, -1}[d]}
}

// Controls binds the arrows, wasd and hjkl to the directions' moves. The help
// of each is its move.
func Controls() []games.Control {
	control := func(d Direction, letters string) games.Control {
		return games.Control{Name: d.String(), Help: d.String(), Keys: d.String() + " " + letters, Move: d.String()}
	}
	return []games.Control{control(Left, "a h"), control(Down, "s j"), control(Up, "w k"), control(Right, "d l")}
}
