package theme

import (
	"testing"

	"github.com/arcade/arcade/games"
)

func TestEveryCardCanBeRead(t *testing.T) {
	for _, name := range []string{Dark, Light, Colorblind, Original, ASCII} {
		for _, colors := range []int{256, 1 << 24} {
			look := New(name, Display{Colors: colors})
			for i := range 4 * int(games.Wrong+1) {
				spot := CardSpot{Mark: games.Mark(i / 4), Cursor: i&1 != 0, Held: i&2 != 0}
				styles := []Style{look.Felt(Dim), look.Felt(Accent), look.CardBack(spot).Ink, look.CardPlace(spot).Ink}
				for suit := range games.Spades + 1 {
					styles = append(styles, look.CardFace(suit, spot).Ink)
				}
				for _, style := range styles {
					if contrastOf(style.Ink, style.Fill) < textContrast {
						t.Errorf("%s with %d colours, %+v: %+v", name, colors, spot, style)
					}
				}
			}
		}
	}
}
