package codepage_test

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
		if got := games.NewFile([]byte(saved)).Text; got != want {
			t.Errorf("%q reads as %q, want %q", saved, got, want)
		}
	}
}

func TestXMLIsReadAsItDeclares(t *testing.T) {
	for _, test := range [][3]string{
		{`encoding="windows-1251"`, "\xcb\xe0\xe1\xe8\xf0\xe8\xed\xf2", "Лабиринт"},
		{`encoding = 'KOI8-R' standalone="yes"`, "\xec\xc1\xc2", "Лаб"},
		{`encoding="Shift_JIS"`, "\x91\x71\x8c\xc9", "倉庫"},
		{`encoding="ISO-8859-2"`, "\xa3\xf3d\xbc", "Łódź"},
		{`encoding="ISO-8859-1"`, "\xc4\xd6\xdc\xdf", "ÄÖÜß"},
		{`encoding="ISO-8859-1"`, "Café", "Café"},
		{`encoding="UTF-8"`, "Caf\xe9", "Café"},
		{`encoding="unheard-of"`, "Caf\xe9", "Café"},
	} {
		head := `<?xml version="1.0" ` + test[0] + "?>\n"
		if got := games.NewFile([]byte(head + test[1])).Text; got != head+test[2] {
			t.Errorf("got %q, want %q", got, head+test[2])
		}
	}
}
