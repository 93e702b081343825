package formats

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// decodeName reads a name in a code page that the file does not state: UTF-8,
// GBK or Windows-1252. Long names are cut.
func decodeName(raw []byte) string {
	const longest = 255 // bytes
	if utf8.Valid(raw) {
		return tidyName(strings.ToValidUTF8(string(raw[:min(len(raw), longest)]), ""))
	}
	raw = raw[:min(len(raw), longest)]
	western, _ := charmap.Windows1252.NewDecoder().String(string(raw)) // neither decoder can fail
	chinese, _ := simplifiedchinese.GBK.NewDecoder().String(string(raw))
	if strings.ContainsRune(chinese, utf8.RuneError) || readsAsWestern([]rune(western)) {
		return tidyName(western)
	}
	return tidyName(chinese)
}

// readsAsWestern tells "Jürgen" and "Conceição", which are valid GBK too, from
// the likes of "TomÍõ": accents come one or two at a time, within a word, and
// are not capitals after a small letter.
func readsAsWestern(name []rune) bool {
	run, inWord := 0, false
	for i, char := range name {
		if char < utf8.RuneSelf {
			run, inWord = 0, inWord || unicode.IsLetter(char)
			continue
		}
		run++
		switch {
		case run > 2, i > 0 && unicode.IsUpper(char) && unicode.IsLower(name[i-1]):
			return false
		case run == 2 && (!unicode.IsLetter(char) || !unicode.IsLetter(name[i-1])):
			return false
		}
	}
	return inWord
}

func tidyName(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(char rune) bool {
		return unicode.IsSpace(char) || unicode.IsControl(char)
	}), " ")
}
