// A game for arcade. After you change its Info, run "arcade plugin add" on it again.
//
// The arcade's module is not published yet, so build against a checkout of it:
//
//	go work init . CHECKOUT && go build
package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/plugin"
)

func main() { plugin.Serve(game{}) }

const (
	rows, cols = 6, 9
	letters    = "rbgo"
)

var pebbles = map[byte]games.Tile{
	'r': {Text: "●", ASCII: "r", Words: "red", Ink: games.Red, Disc: games.WholeDisc},
	'b': {Text: "◆", ASCII: "b", Words: "blue", Ink: games.Blue, Disc: games.WholeDisc},
	'g': {Text: "▲", ASCII: "g", Words: "green", Ink: games.Green, Disc: games.WholeDisc},
	'o': {Text: "■", ASCII: "o", Words: "orange", Ink: games.Orange, Disc: games.WholeDisc},
	0:   {Words: "sand"},
}

type game struct{}

func (game) Info() games.Info {
	return games.Info{
		ID: "my-game", Name: "My game", Tagline: "Clear the beach, a colour at a time", Kind: games.Puzzles,
		Rules: "Take two or more touching pebbles of one colour. The rest fall, and columns close up.\n" +
			"A group scores its size squared. Clear the beach to win.",
		Options: []games.Option{{Name: "colours", Label: "Colours", Default: "3", Min: 2, Max: len(letters)}},
		Levels: []games.Level{
			{Name: "easy", Options: games.Options{"colours": "3"}},
			{Name: "hard", Options: games.Options{"colours": "4"}},
		},
		Controls: []games.Control{{Name: "take", Help: "take", Keys: "space enter click", Move: "take {row} {col}"}},
		Scored:   true,
	}
}

func (game) Start(options games.Options) (games.State, error) {
	return &beach{colours: options.Int("colours"), phase: games.Dealing}, nil
}

type beach struct {
	colours, score, left int
	phase                games.Phase
	columns              []string // of letters, from the ground up
}

// These fail to compile if a method is misspelt, which would leave the ability out.
var (
	_ games.Dealer = (*beach)(nil)
	_ games.Hinter = (*beach)(nil)
)

// Deal only picks a move. It comes back through Play, and is saved like any other.
func (b *beach) Deal(_ context.Context, rng *rand.Rand) (string, error) {
	move := []byte("lay ")
	for range rows * cols {
		move = append(move, letters[rng.IntN(b.colours)])
	}
	return string(move), nil
}

// at returns the letter of a cell's pebble, or 0.
func (b *beach) at(cell games.Cell) byte {
	height := rows - 1 - cell.Row
	if cell.Col < 0 || cell.Col >= len(b.columns) || height < 0 || height >= len(b.columns[cell.Col]) {
		return 0
	}
	return b.columns[cell.Col][height]
}

// group returns the pebbles that would go with this one: none if it is alone.
func (b *beach) group(cell games.Cell) []games.Cell {
	found := []games.Cell{cell}
	for i := 0; i < len(found) && b.at(cell) != 0; i++ {
		for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			near := games.Cell{Row: found[i].Row + step[0], Col: found[i].Col + step[1]}
			if b.at(near) == b.at(cell) && !slices.Contains(found, near) {
				found = append(found, near)
			}
		}
	}
	if len(found) == 1 {
		return nil
	}
	return found
}

func (b *beach) largestGroup() (largest []games.Cell) {
	for i := range rows * cols {
		if group := b.group(games.Cell{Row: i / cols, Col: i % cols}); len(group) > len(largest) {
			largest = group
		}
	}
	return largest
}

func (b *beach) Play(move string) error {
	switch verb, rest, _ := strings.Cut(move, " "); {
	case b.phase == games.Dealing && verb == "lay" && len(rest) == rows*cols && strings.Trim(rest, letters) == "":
		for col := range cols {
			b.columns = append(b.columns, rest[col*rows:][:rows])
		}
		b.phase, b.left = games.Playing, len(rest)
	case b.phase == games.Playing && verb == "take":
		if err := b.take(rest); err != nil {
			return err
		}
	default:
		return games.UnknownMove(move)
	}
	if b.left == 0 {
		b.phase = games.Won
	} else if b.largestGroup() == nil {
		b.phase = games.Ended
	}
	return nil
}

func (b *beach) take(place string) error {
	cell, err := games.ParseCell(place, rows, cols)
	if err != nil {
		return err
	}
	group := b.group(cell)
	if group == nil {
		return games.Errorf("pick two or more touching pebbles of one colour")
	}
	b.score += len(group) * len(group)
	b.left -= len(group)
	slices.SortFunc(group, func(a, b games.Cell) int { return a.Row - b.Row }) // from the top, so that heights hold
	for _, cell := range group {
		column, height := b.columns[cell.Col], rows-1-cell.Row
		b.columns[cell.Col] = column[:height] + column[height+1:]
	}
	b.columns = slices.DeleteFunc(b.columns, func(column string) bool { return column == "" })
	return nil
}

func (b *beach) Status() games.Status {
	points := b.score / 50
	if b.phase == games.Won {
		points = 25 * (b.colours - 1) * (b.colours - 1)
	}
	return games.Status{Phase: b.phase, Score: b.score, Points: points}
}

func (b *beach) Hint(context.Context) (games.Hint, error) {
	group, marks := b.largestGroup(), map[games.Cell]games.Mark{}
	for _, cell := range group {
		marks[cell] = games.Target
	}
	reason := games.Textf("This is the largest group: %d pebbles.", len(group))
	return games.Hint{Moves: []string{"take " + group[0].String()}, Reason: reason, Marks: marks}, nil
}

func (b *beach) Draw(canvas *games.Canvas) {
	var chosen []games.Cell
	if canvas.Cursor != nil {
		chosen = b.group(*canvas.Cursor)
	}
	if chosen != nil {
		canvas.Notice = games.Textf("These %d score %d.", len(chosen), len(chosen)*len(chosen))
	}
	canvas.Counters = []games.Figure{{Label: "Score", Value: strconv.Itoa(b.score)}, {Label: "Left", Value: strconv.Itoa(b.left)}}
	canvas.Grid = games.Grid{Rows: rows, Cols: cols, Look: games.Discs, Tile: func(cell games.Cell) games.Tile {
		tile := pebbles[b.at(cell)]
		if slices.Contains(chosen, cell) {
			tile.Disc = games.SpottedDisc
		}
		return tile
	}}
}
