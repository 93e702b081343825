// Package board holds the rules of Sokoban and the notation of its boards and moves.
package board

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
)

// A Level is what never moves. Cells are numbered row by row. No inside cell
// is on the rim, so each has four neighbours.
type Level struct {
	Rows, Cols int
	Wall, Goal []bool
	Inside     []bool // where the player could walk if there were no boxes
}

// A Position is a level with its boxes and its player.
type Position struct {
	*Level
	Box    []bool
	Player int

	astray int // boxes that are not on a goal
}

// A Direction is one of the four ways to step.
type Direction uint8

// The directions, in LURD order.
const (
	Left Direction = iota
	Up
	Right
	Down
)

// Directions lists every direction.
var Directions = [...]Direction{Left, Up, Right, Down}

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return d ^ 2 }

// Letter returns the step in LURD notation, where a push is a capital.
func (d Direction) Letter(push bool) byte {
	if push {
		return "LURD"[d]
	}
	return "lurd"[d]
}

// DirectionOf reads a LURD letter of either case.
func DirectionOf(letter byte) Direction { return Direction(strings.IndexByte("lurd", letter|0x20)) }

// isPush reports whether a LURD letter stands for a push.
func isPush(letter byte) bool { return letter < 'a' }

// Offset returns what a step adds to a cell's number.
func (l *Level) Offset(d Direction) int { return [...]int{-1, -l.Cols, 1, l.Cols}[d] }

// Cell returns the row and column of a cell.
func (l *Level) Cell(at int) games.Cell { return games.Cell{Row: at / l.Cols, Col: at % l.Cols} }

// At returns the number of a cell.
func (l *Level) At(cell games.Cell) int { return cell.Row*l.Cols + cell.Col }

// Step moves the player one cell. A box in the way is pushed one cell further,
// if that cell is empty.
func (p *Position) Step(d Direction) (pushed bool, err error) {
	next := p.Player + p.Offset(d)
	if p.Wall[next] {
		return false, games.Errorf("a wall is in the way")
	}
	if pushed = p.Box[next]; pushed {
		beyond := next + p.Offset(d)
		if p.Wall[beyond] {
			return false, games.Errorf("the box is against a wall")
		}
		if p.Box[beyond] {
			return false, games.Errorf("two boxes are too heavy to push")
		}
		p.moveBox(next, beyond)
	}
	p.Player = next
	return pushed, nil
}

// Solved reports whether every box is on a goal.
func (p *Position) Solved() bool { return p.astray == 0 }

// Astray counts the boxes that are not on a goal.
func (p *Position) Astray() int { return p.astray }

func (p *Position) moveBox(from, to int) {
	p.Box[from], p.Box[to] = false, true
	if p.Goal[from] {
		p.astray++
	}
	if p.Goal[to] {
		p.astray--
	}
}

// Boxes lists the cells that hold a box, in order.
func (p *Position) Boxes() []int {
	var cells []int
	for at, box := range p.Box {
		if box {
			cells = append(cells, at)
		}
	}
	return cells
}

// Clone returns a position that can be played without changing p.
func (p *Position) Clone() *Position {
	clone := *p
	clone.Box = slices.Clone(p.Box)
	return &clone
}
