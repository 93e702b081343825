// Package charset converts between UTF-8 and the character set of a locale that
// has another, such as GBK.
package charset

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/transform"
)

// A Charset is the character set of a locale. The zero value is UTF-8.
type Charset struct {
	narrow bool              // it is not UTF-8
	table  encoding.Encoding // nil where bytes pass as they are
}

// hyphenated mends the names that locales spell with and without the hyphen.
var hyphenated = strings.NewReplacer("euc-", "euc-", "euc", "euc-", "koi8-", "koi8-", "koi8", "koi8-")

// Named returns the character set that a locale names. Under ASCII or an unknown
// name nothing is converted: whoever types more than ASCII there has a UTF-8 terminal.
func Named(name string) Charset {
	name = hyphenated.Replace(strings.ToLower(name))
	switch name {
	case "", "utf-8", "utf8":
		return Charset{}
	case "us-ascii", "ascii", "ansi_x3.4-1968": // to the library, Windows-1252
		return Charset{narrow: true}
	case "euc-cn", "cp936": // unknown to the library
		name = "gbk"
	}
	table, _ := htmlindex.Get(name) // nil if there is none
	return Charset{narrow: true, table: table}
}

// IsUTF8 reports whether every character can be shown.
func (c Charset) IsUTF8() bool { return !c.narrow }

// Holds reports whether the character set has every character of a text.
func (c Charset) Holds(text string) bool {
	return c.IsUTF8() || !strings.ContainsFunc(text, func(char rune) bool { return c.encode(char) == "" })
}

// encode returns the empty string for a character that the set lacks.
func (c Charset) encode(char rune) string {
	if char < utf8.RuneSelf {
		return string(char)
	}
	if c.table == nil {
		return ""
	}
	encoded, err := c.table.NewEncoder().String(string(char))
	// The library takes ISO 8859 for its Windows superset, whose extra characters a terminal obeys as controls.
	if err != nil || len(encoded) == 1 && encoded[0] < 0xa0 {
		return ""
	}
	return encoded
}

// Decode returns typed text as UTF-8.
func (c Charset) Decode(typed string) string {
	if c.table != nil {
		typed, _ = c.table.NewDecoder().String(typed) // bad bytes become U+FFFD
	}
	return typed
}

// StartsCharacter reports whether bytes are the beginning of a character whose rest is to come.
func (c Charset) StartsCharacter(typed []byte) bool {
	if c.table == nil {
		return !utf8.FullRune(typed)
	}
	_, _, err := c.table.NewDecoder().Transform(make([]byte, utf8.UTFMax*len(typed)), typed, false)
	return errors.Is(err, transform.ErrShortSrc)
}

// Writer returns a writer for text that people read. It takes whole characters,
// and writes a question mark for one that the locale lacks.
func (c Charset) Writer(out io.Writer) io.Writer {
	if c.table == nil {
		return out
	}
	return writer{out, c}
}

type writer struct {
	out     io.Writer
	charset Charset
}

func (w writer) Write(text []byte) (int, error) {
	encoded := make([]byte, 0, len(text))
	for _, char := range string(text) {
		if bytes := w.charset.encode(char); bytes != "" {
			encoded = append(encoded, bytes...)
		} else {
			encoded = append(encoded, '?')
		}
	}
	if _, err := w.out.Write(encoded); err != nil {
		return 0, err
	}
	return len(text), nil
}
