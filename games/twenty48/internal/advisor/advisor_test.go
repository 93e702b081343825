package advisor

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games/internal/compass"
	"github.com/arcade/arcade/games/twenty48/internal/board"
)

func drawBoard(t *rapid.T, largest, highest int) board.Board {
	b := board.Board{Size: rapid.IntRange(3, largest).Draw(t, "size")}
	for place := range b.Size * b.Size {
		b.Tiles[place] = board.Rank(rapid.IntRange(0, highest).Draw(t, "tile"))
	}
	return b
}

func TestPackedAgreesWithPlain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawBoard(t, 4, 11)
		tables := newPacked(b.Size)
		for _, way := range compass.All() {
			if got, want := tables.slide(pack(b), way), pack(plain{}.slide(b, way)); got != want {
				t.Fatalf("%v: got %016x, want %016x", way, got, want)
			}
		}
		if b.Size == 3 {
			return // its worths are shifted, so a near tie may round otherwise
		}
		got, _ := best(tables, pack(b), 1)
		if want, _ := best(plain{}, b, 1); got != want {
			t.Fatalf("chose %v, want %v", got, want)
		}
	})
}

func TestBestSlidesWheneverAnythingCan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawBoard(t, board.MaxSize, 17)
		way, ok := Best(b)
		if after, _, _ := b.Slide(way); ok == b.Stuck() || ok == (after == b) {
			t.Fatalf("chose %v, %v", way, ok)
		}
	})
}
