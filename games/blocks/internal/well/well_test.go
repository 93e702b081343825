package well

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/games/internal/playtest"
)

func TestKicksAgreeWithTheCorpus(t *testing.T) {
	table, err := os.ReadFile(filepath.Join(playtest.Corpus(t), "blocks", "srs_kicks.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for line := range strings.Lines(string(table)) {
		fields := strings.Fields(line)
		from, to := Turn(strings.Index("0R2L", fields[1])), Turn(strings.Index("0R2L", fields[2]))
		for _, letter := range fields[0] {
			piece := Piece{Shape: I + Shape(strings.IndexRune(Letters, letter)), Facing: from}
			for i, try := range piece.tries((to - from + 4) % 4) {
				if got := fmt.Sprintf("%d,%d", try.X, try.Y); got != fields[3+i] || try.Facing != to {
					t.Errorf("%c of %v: try %d is %+v", letter, fields, i+1, try)
				}
			}
			checked++
		}
	}
	if checked != 6*8 {
		t.Errorf("checked %d turns", checked)
	}
}

func TestPiecesSpawnAboveTheMiddleFlatSideDown(t *testing.T) {
	for shape, want := range map[Shape]string{
		I: "...####...|..........", J: "...###....|...#......", L: "...###....|.....#....", O: "....##....|....##....",
		S: "...##.....|....##....", T: "...###....|....#.....", Z: "....##....|...##.....",
	} {
		got := []byte("..........|..........")
		for _, cell := range Spawn(shape).Cells() {
			got[(cell.Y-Height)*(Width+1)+cell.X] = '#'
		}
		if string(got) != want {
			t.Errorf("%v: rows 21 and 22 are %s", shape, got)
		}
	}
}

func TestPiecesEnterWhollyInView(t *testing.T) {
	var w Well
	for shape := I; shape <= Z; shape++ {
		piece, fits := w.Enter(shape)
		if _, topRight := piece.Bounds(); !fits || topRight.Y != Height-1 {
			t.Errorf("%v reaches row %d", shape, topRight.Y+1)
		}
	}
}

func TestAnODoesNotMoveWhenItTurns(t *testing.T) {
	var w Well
	before := Piece{Shape: O}
	after, _, fits := w.Turned(before, Clockwise)
	cells := before.Cells()
	for _, cell := range after.Cells() {
		if !fits || !slices.Contains(cells[:], cell) {
			t.Errorf("it covers %v", cell)
		}
	}
}

func TestAWallKicks(t *testing.T) {
	var w Well
	upright := Piece{Shape: I, Facing: 1, X: -2, Y: 5}
	if got, _, _ := w.Turned(upright, Counterclockwise); got != (Piece{Shape: I, X: 0, Y: 5}) {
		t.Errorf("%+v", got)
	}
}
