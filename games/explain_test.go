package games_test

import (
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
)

func TestShareWeighsLinesByTheirBytes(t *testing.T) {
	stars := func(line string) bool { return strings.HasPrefix(line, "*") }
	for text, want := range map[string]float64{
		"":                      0,
		"title\n":               0,
		"**\n\n  * *\t\n":       1,
		"ab\r\n* * *\r\n***":    0.75,
		"a b c d e f\n\n\n**\n": 0.25,
	} {
		if got := games.NewFile([]byte(text)).Share(stars); got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}
