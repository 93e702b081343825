// Package codepage reads text whose encoding a file does not state: UTF-8, GBK
// or Windows-1252.
package codepage

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/arcade/arcade/games"
)

// Name decodes the first 255 bytes of a name.
func Name(raw []byte) string {
	short := raw[:min(len(raw), 255)]
	if utf8.Valid(raw) {
		return strings.ToValidUTF8(string(short), "")
	}
	if chinese, ok := asChinese(short); ok {
		return string(chinese)
	}
	return string(asWestern(short))
}

// Text is file.Text, but right also for a file in GBK, and for one joined from
// files in UTF-8 and in Windows-1252.
func Text(file games.File) string {
	if file.Text == "" || utf8.Valid(file.Bytes) || bytes.IndexByte(file.Bytes, 0) >= 0 {
		return file.Text
	}
	if hasCommonHanzi(file.Bytes) {
		if chinese, ok := asChinese(file.Bytes); ok {
			return games.NewFile(chinese).Text
		}
	}
	text := make([]byte, 0, len(file.Bytes))
	for rest := file.Bytes; len(rest) > 0; {
		line := rest
		if end := bytes.IndexAny(rest, "\r\n"); end >= 0 {
			line = rest[:end+1]
		}
		if rest = rest[len(line):]; !utf8.Valid(line) {
			line = asWestern(line)
		}
		text = append(text, line...)
	}
	return games.NewFile(text).Text
}

// hasCommonHanzi looks for a character of GB 2312, which any Chinese text has.
func hasCommonHanzi(raw []byte) bool {
	for i := 1; i < len(raw); i++ {
		if raw[i-1] >= 0xb0 && raw[i] > 0xa0 {
			return true
		}
	}
	return false
}

func asWestern(raw []byte) []byte {
	text, _ := charmap.Windows1252.NewDecoder().Bytes(raw) // it cannot fail
	return text
}

func asChinese(raw []byte) (text []byte, likely bool) {
	text, _ = simplifiedchinese.GBK.NewDecoder().Bytes(raw) // it marks bad bytes instead of failing
	return text, !bytes.ContainsRune(text, utf8.RuneError) && !readsAsWestern(string(asWestern(raw)))
}

// readsAsWestern tells "Jürgen" and "Conceição", which are valid GBK too, from
// the likes of "TomÍõ": accents come one or two at a time, within a word, and
// are not capitals after a small letter.
func readsAsWestern(text string) bool {
	run, inWord, previous := 0, false, ' '
	for _, char := range text {
		switch run++; {
		case char < utf8.RuneSelf:
			run, inWord = 0, inWord || unicode.IsLetter(char)
		case run > 2, unicode.IsUpper(char) && unicode.IsLower(previous):
			return false
		case run == 2 && (!unicode.IsLetter(char) || !unicode.IsLetter(previous)):
			return false
		}
		previous = char
	}
	return inWord
}
