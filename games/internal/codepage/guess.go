package codepage

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// asWestern reads Windows-1252, line by line, since the file may have been
// joined to one in UTF-8.
func asWestern(data []byte) string {
	var text strings.Builder
	text.Grow(len(data))
	for len(data) > 0 {
		line := data
		if end := bytes.IndexAny(data, "\r\n"); end >= 0 {
			line = data[:end+1]
		}
		data = data[len(line):]
		if utf8.Valid(line) {
			text.Write(line)
		} else {
			text.WriteString(decode(charmap.Windows1252, line))
		}
	}
	return text.String()
}

func asChinese(raw []byte) (text string, likely bool) {
	text = decode(simplifiedchinese.GBK, raw)
	return text, !strings.ContainsRune(text, utf8.RuneError) && !readsAsWestern(raw)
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

// readsAsWestern tells "Jürgen" and "Conceição", which are valid GBK too, from
// the likes of "TomÍõ": accents come one or two at a time, within a word, and
// are not capitals after a small letter.
func readsAsWestern(raw []byte) bool {
	run, inWord, previous := 0, false, ' '
	for _, b := range raw {
		char := charmap.Windows1252.DecodeByte(b)
		run++
		switch {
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
