package games_test

import (
	"bytes"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/arcade/arcade/games"
)

func TestEverySpellingReadsTheSame(t *testing.T) {
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	}
	rapid.Check(t, func(t *rapid.T) {
		clean := "Title: Café\n" + rapid.StringMatching(`[ -~\n\téñü€“”—雷💣]*`).Draw(t, "text")
		for _, lineEnd := range []string{"\n", "\r\n", "\r", "\r\r\n"} {
			for _, e := range encodings {
				data, err := e.NewEncoder().String(strings.ReplaceAll(clean, "\n", lineEnd))
				if err != nil {
					continue // Windows-1252 has no Chinese
				}
				if got := games.NewFile([]byte(data)).Text; got != clean {
					t.Fatalf("%v with %q: got %q", e, lineEnd, got)
				}
			}
		}
	})
}

func TestLitterIsTidied(t *testing.T) {
	for data, want := range map[string]string{
		"":                   "",
		"\xff\xfe":           "",
		"\ufeffa\n\ufeffb\n": "a\nb\n",
		"a\u00a0b":           "a b",
		"a\xa0b":             "a b",
		"a\r\n\x1a":          "a\n",
		"\x01\x00\x09binary": "",
	} {
		if got := games.NewFile([]byte(data)).Text; got != want {
			t.Errorf("%q: got %q, want %q", data, got, want)
		}
	}
}

func TestEveryWindowsCharacter(t *testing.T) {
	for b := 0x80; b <= 0xff; b++ {
		want := strings.ReplaceAll(string(charmap.Windows1252.DecodeByte(byte(b))), "\u00a0", " ")
		if got := games.NewFile([]byte{byte(b)}).Text; got != want {
			t.Errorf("byte %#x: got %q, want %q", b, got, want)
		}
	}
}

func FuzzNewFile(f *testing.F) {
	for _, seed := range []string{"a\r\nb", "\xff\xfea\x00\x00\xd8", "\xfe\xff\x00", "\xef\xbb\xbf\xe9", "\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		original := bytes.Clone(data)
		file := games.NewFile(data)
		if !utf8.ValidString(file.Text) || strings.ContainsAny(file.Text, "\r\x00\ufeff") || !bytes.Equal(file.Bytes, original) {
			t.Errorf("%q reads as %q", original, file.Text)
		}
	})
}
