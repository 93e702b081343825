package codepage

import (
	"testing"

	"github.com/arcade/arcade/games"
)

func TestText(t *testing.T) {
	for saved, want := range map[string]string{
		"; \xb5\xda1\xb9\xd8\r\n####\r\n":  "; 第1关\n####\n",
		"Author: \xcd\xf5\xbc\xce\xc4\xfe": "Author: 王嘉宁",
		"J\xfcrgen Gr\xf6\xdfe":            "Jürgen Größe",
		"Mc\xc9wan":                        "McÉwan",
		"\xa0\xa0####":                     "  ####",
		"\xb7\xb71\xb7\xb7\xb7\xb79\xb7\n": "··1····9·\n",
		"Café\rCaf\xe9\r\n第一关\n":           "Café\nCafé\n第一关\n",
		"\xff\xfe\xe9\x00\n\x00":           "é\n",
		"\xb5\xda\x00":                     "",
	} {
		if got := Text(games.NewFile([]byte(saved))); got != want {
			t.Errorf("%q reads as %q, want %q", saved, got, want)
		}
	}
}
