package formats

import (
	"strings"
	"unicode"

	"github.com/arcade/arcade/games/internal/codepage"
)

// decodeName reads a name in a code page that the file does not state. Long names are cut.
func decodeName(raw []byte) string { return tidyName(codepage.Name(raw)) }

func tidyName(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(char rune) bool {
		return unicode.IsSpace(char) || unicode.IsControl(char)
	}), " ")
}
