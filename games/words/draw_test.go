package words

import (
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
)

// plainRow returns a row as it reads without colour.
func plainRow(grid games.Grid, row int) string {
	var tiles []string
	for col := range grid.Cols {
		tile := grid.Tile(games.Cell{Row: row, Col: col})
		if tile.ASCII == "" {
			tile.ASCII = tile.Text
		}
		tiles = append(tiles, tile.ASCII)
	}
	return strings.TrimSpace(strings.Join(tiles, " "))
}

func TestStatesShowWithoutColour(t *testing.T) {
	_, s := start(t, false, "apple", "panda", "angle")
	canvas := games.Canvas{Draft: "am"}
	s.Draw(&canvas)
	keys := canvas.Insets[0].Grid
	for _, test := range [][2]string{
		{plainRow(canvas.Grid, 0), "P? A? N- D- A-"},
		{plainRow(canvas.Grid, 2), "A M _ . ."},
		{plainRow(keys, 0), "Q W E= R T Y U I O P?"},
		{plainRow(keys, 1), "A= S D- F G- H J K L= <"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}

func TestADraftThatWouldBeRefusedSaysSo(t *testing.T) {
	_, s := start(t, true, "apple", "angle")
	for draft, want := range map[string]string{"apple": "", "app": "", "apxle": "APXLE is not in the word list", "maple": "hard mode: letter 1 must be A"} {
		canvas := games.Canvas{Draft: draft}
		s.Draw(&canvas)
		if got := canvas.Notice.String(); got != want {
			t.Errorf("%s: %q", draft, got)
		}
	}
}

func TestEveryLetterHasItsOwnDrawing(t *testing.T) {
	drawings := map[string]bool{}
	for letter := byte('a'); letter <= 'z'; letter++ {
		for _, drawing := range letterArt(letter) {
			drawings[drawing] = true
		}
	}
	if want := "     \n█   █\n█▀▀▀█\n▀   ▀"; len(drawings) != 2*26 || letterArt('h')[0] != want {
		t.Errorf("%d drawings, and H is\n%s", len(drawings), letterArt('h')[0])
	}
}
