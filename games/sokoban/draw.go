package sokoban

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sokoban/internal/board"
)

func (r *round) Draw(canvas *games.Canvas) {
	p := r.position
	if p == nil {
		return
	}
	boxes := len(p.Boxes())
	canvas.Counters = append(r.counters(), games.Figure{Label: "Boxes", Value: fmt.Sprintf("%d/%d", boxes-p.Astray(), boxes)})
	dead := board.NewTraps(p.Level).DeadBoxes(p)
	if len(dead) > 0 {
		cell := p.Cell(dead[0])
		canvas.Notice = games.Textf("The box at row %d, column %d can no longer reach a goal. Undo or retry.", cell.Row+1, cell.Col+1)
	}
	canvas.Grid = games.Grid{
		Rows: p.Rows, Cols: p.Cols, Look: games.Sprites, Focus: p.Cell(p.Player),
		Tile: func(cell games.Cell) games.Tile {
			at := p.At(cell)
			return tileOf(p, at, p.Box[at] && slices.Contains(dead, at))
		},
	}
}

func (r *round) counters() []games.Figure {
	return []games.Figure{
		{Label: "Moves", Value: strconv.Itoa(r.steps)},
		{Label: "Pushes", Value: strconv.Itoa(r.pushes)},
	}
}

// Goals are blue, not green: green is how a hint marks the box to push.
func tileOf(p *board.Position, at int, dead bool) games.Tile {
	art := sprites()
	switch char := p.Char(at); {
	case char == '#':
		return games.Tile{ASCII: "#", Art: art.wall, Words: "wall", Role: games.Wall, Ink: games.Black}
	case dead:
		return games.Tile{Text: "><", ASCII: "$", Art: art.deadBox, Words: "stuck box", Fill: games.Red, Ink: games.White, Mark: games.Wrong}
	case char == '$':
		return games.Tile{Text: "[]", ASCII: "$", Art: art.box, Words: "box", Fill: games.Orange, Ink: games.Black}
	case char == '*':
		return games.Tile{Text: "<>", ASCII: "*", Art: art.boxOnGoal, Words: "box on goal", Fill: games.Blue, Ink: games.White}
	case char == '@':
		return games.Tile{Text: "@@", ASCII: "@", Art: art.player, Words: "you", Ink: games.Yellow, Mark: games.Strong}
	case char == '+':
		return games.Tile{Text: "@•", ASCII: "+", Art: art.playerOnGoal, Words: "you on goal", Ink: games.Yellow, Fill: games.Navy, Mark: games.Strong}
	case char == '.':
		return games.Tile{Text: "••", ASCII: ".", Art: art.goal, Words: "goal", Ink: games.Blue}
	case p.Inside[at]:
		return games.Tile{ASCII: " ", Words: "floor", Role: games.Blank}
	}
	return games.Tile{ASCII: " ", Words: "outside", Role: games.Void}
}
