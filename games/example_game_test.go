package games_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/gametest"
)

// Treasure is a whole game: dig until you find the chest.
type Treasure struct{}

func (Treasure) Info() games.Info {
	return games.Info{
		ID: "treasure", Name: "Treasure", Tagline: "Dig for the chest",
		Rules:    "Each hole tells how many steps away the chest lies.",
		Options:  []games.Option{{Name: "size", Label: "Size", Default: "4", Min: 2, Max: 5}},
		Controls: []games.Control{{Name: "dig", Help: "dig", Keys: "space click", Move: "dig {row} {col}"}},
		Hidden:   true,
	}
}

func (Treasure) Start(options games.Options) (games.State, error) {
	return &island{size: options.Int("size"), phase: games.Dealing, dug: map[games.Cell]bool{}}, nil
}

type island struct {
	size  int
	phase games.Phase
	chest games.Cell
	dug   map[games.Cell]bool
}

// Deal only chooses. The chest is buried when Play gets the move.
func (s *island) Deal(_ context.Context, rng *rand.Rand) (string, error) {
	return "bury " + games.Cell{Row: rng.IntN(s.size), Col: rng.IntN(s.size)}.String(), nil
}

func (s *island) Play(move string) error {
	verb, rest, _ := strings.Cut(move, " ")
	if verb != map[games.Phase]string{games.Dealing: "bury", games.Playing: "dig"}[s.phase] {
		return games.UnknownMove(move)
	}
	cell, err := games.ParseCell(rest, s.size, s.size)
	switch {
	case err != nil:
		return err
	case verb == "bury":
		s.chest, s.phase = cell, games.Playing
	case cell == s.chest:
		s.dug[cell], s.phase = true, games.Won
	default:
		s.dug[cell] = true
	}
	return nil
}

func (s *island) Status() games.Status {
	return games.Status{Phase: s.phase, Points: 60 / max(len(s.dug), 1)}
}

func (s *island) Draw(canvas *games.Canvas) {
	canvas.Grid = games.Grid{Rows: s.size, Cols: s.size, Tile: func(cell games.Cell) games.Tile {
		if !s.dug[cell] {
			return games.Tile{ASCII: "#", Words: "sand", Role: games.Covered}
		}
		rows, cols := cell.Row-s.chest.Row, cell.Col-s.chest.Col
		steps := fmt.Sprint(max(rows, -rows) + max(cols, -cols))
		return games.Tile{Text: steps, ASCII: steps, Ink: games.Blue}
	}}
}

// A game is a description, rules and a picture. This example checks one, and
// then does the launcher's part: it plays a list of moves and shows the board.
func Example() {
	fmt.Println("faults:", gametest.Check(Treasure{}))

	state, _ := Treasure{}.Start(games.Options{"size": "4"})
	for _, move := range []string{"bury 2 3", "dig 1 1", "bury 4 4", "dig 4 4", "dig 2 3"} {
		if err := state.Play(move); err != nil {
			fmt.Println(err)
		}
	}
	var canvas games.Canvas
	state.Draw(&canvas)
	for row := range canvas.Grid.Rows {
		for col := range canvas.Grid.Cols {
			fmt.Print(canvas.Grid.Tile(games.Cell{Row: row, Col: col}).ASCII)
		}
		fmt.Println()
	}
	fmt.Println("won:", state.Status().Phase == games.Won, "points:", state.Status().Points)
	// Output:
	// faults: <nil>
	// "bury 4 4" is not a move here; help lists them
	// 3###
	// ##0#
	// ####
	// ###3
	// won: true points: 20
}
