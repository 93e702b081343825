package board

import (
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

func TestAFanOfAnyLengthFitsAndEachCardCanBeClicked(t *testing.T) {
	for _, room := range []ui.Rect{{W: 80, H: 20}, {W: 160, H: 44}, {W: 40, H: 10}} {
		for size := range 6 * 60 {
			down, cards := size%6, make([]games.Card, size%6+1+size/6)
			for i := range down {
				cards[i].FaceDown = true
			}
			var b Board
			b.Canvas.Piles = []games.Pile{{At: games.Cell{Row: 1, Col: 9}, Spread: games.FannedDown, Cards: cards}}
			b.Layout = fitTable(b.Canvas.Piles, room.W, room.H)
			next := 0
			for _, s := range b.slivers(0, len(cards)) {
				at, _ := b.SpotAt(s.X, s.Y)
				next += max(1, s.hidden)
				if s.card != next-1 || at.Card != s.card || s.Bottom() > room.H || s.Right() > room.W {
					t.Fatalf("%d cards in %v: %+v is hit as %v", len(cards), room, s, at)
				}
				if room.H >= 20 && len(cards)-down <= 23 && s.hidden > down {
					t.Fatalf("%d cards in %v: some that are face up are hidden", len(cards), room)
				}
			}
			if next != len(cards) {
				t.Fatalf("%d of %d cards in %v", next, len(cards), room)
			}
		}
	}
}
