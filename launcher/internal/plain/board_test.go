package plain

import (
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/toys"
)

// A picture is a game that only draws.
type picture struct {
	toys.Dice
	canvas games.Canvas
}

func (p picture) Start(games.Options) (games.State, error) { return p, nil }
func (picture) Play(string) error                          { return nil }
func (picture) Status() games.Status                       { return games.Status{} }
func (p picture) Draw(canvas *games.Canvas)                { *canvas = p.canvas }

func clues(lists ...[]int) func(int) []games.Span {
	return func(index int) (spans []games.Span) {
		for _, clue := range lists[index] {
			spans = append(spans, games.Span{Text: games.Textf("%d", clue), Mark: games.Mark(clue % 2)}) // odd ones are faint
		}
		return spans
	}
}

func TestEveryPartOfACanvasIsPrinted(t *testing.T) {
	tiles := [][]games.Tile{
		{{Text: "雷"}, {Text: "7", Words: "given"}, {Notes: "1 3"}},
		{{Text: "■", ASCII: "#", Words: "filled"}, {Text: "4", Mark: games.Wrong}, {}},
		{{}, {}, {ASCII: " "}},
	}
	a := newArcade(t, picture{canvas: games.Canvas{
		Counters: []games.Figure{{Label: "Left", Value: "3"}, {Label: "Right", Value: "4"}},
		Grid: games.Grid{
			Rows: 3, Cols: 3, BlockRows: 2, BlockCols: 2, Tile: func(c games.Cell) games.Tile { return tiles[c.Row][c.Col] },
			RowClues: clues([]int{1, 12}, []int{2}, nil), ColClues: clues([]int{1, 2}, nil, []int{10}),
		},
		Panel:  [][]games.Span{{{Text: games.Textf("Next: ")}, {Text: games.Textf("%d", 5)}}},
		Notice: games.Textf("Careful."),
	}})
	a.want(a.menu("1", "row 1", "column 2", "look 3 3", "note 1 3"), `
Left 3   Right 4
           1
           2      10
-----+----------+---
           1  2    3
1 12 | 1  雷  7 |  .
   2 | 2   #  4 |  .
-----+----------+---
     | 3   .  . |
Wrong: 2 2
Next: 5
Careful.
`, "Row 1: 1 is 雷, 2 is given 7, 3 is blank with notes 1 3\nClues: 1 (done), 12\n",
		"Column 2: 1 is given 7, 2 is 4 (a mistake), 3 is blank\n", "Row 3, column 3: blank\n",
		"Wrong: 2 2\nRow 1, column 3: blank with notes 1 3\n")
}

func TestAHugeBoardIsPrintedAroundTheLastMove(t *testing.T) {
	a := newArcade(t)
	screen := a.menu("3 1000 1000 1", "500 999", "board 1000 1", "board 0 0", "quiet", "7 7", "row 7")
	a.want(screen, "Rows 1-20 of 1000, columns 1-30 of 1000", "o    *\n", "Rows 490-509 of 1000, columns 971-1000",
		"Rows 981-1000 of 1000, columns 1-30", "out of range", "Row 7, column 7: trodden", "1 to 6 are covered, 7 is trodden, 8 to 1000 are covered")
	if len(screen) > 12_000 {
		t.Errorf("the dialogue takes %d bytes", len(screen))
	}
	for command, symbol := range map[string]string{"board all": "*", "1 1 101 2": "_"} {
		if _, whole, _ := strings.Cut(a.menu("3 101 2 1", command), "> "+command); strings.Count(whole, symbol) < 201 {
			t.Errorf("%s does not print every cell:\n%s", command, whole)
		}
	}
}

func TestManyChangesAreSummedUp(t *testing.T) {
	a := newArcade(t)
	a.want(a.menu("quiet", "3 20 20 1", "mark 5 9", "mark 5 9", "mark 2 3", "undo"), "20 rows and 20 columns", "Row 5, column 9: marked", "No cell changed.")
	marks := []string{"quiet", "3 20 20 1"}
	for _, cell := range strings.Split("2 9,3 3,4 4,5 5,6 6,7 7,8 8,9 9,9 10,9 11,9 12,9 13,10 4", ",") {
		marks = append(marks, "mark "+cell)
	}
	a.want(a.menu(append(marks, "retry")...), "13 cells changed, in rows 2 to 10 and columns 3 to 13.")
}
