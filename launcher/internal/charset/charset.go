// Package charset converts between UTF-8 and the character set of a locale that
// has another, such as GBK.
package charset

import (
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/arcade/arcade/launcher/internal/i18n"
)

// ofLocale returns nil where nothing is to be converted. That includes the C
// locale: whoever asks for Chinese there has a UTF-8 terminal.
func ofLocale() encoding.Encoding {
	switch strings.ReplaceAll(strings.ReplaceAll(i18n.Charset(), "-", ""), "_", "") {
	case "GBK", "GB2312", "EUCCN", "CP936":
		return simplifiedchinese.GBK
	case "GB18030":
		return simplifiedchinese.GB18030
	case "ISO88591":
		return charmap.ISO8859_1
	case "ISO885915":
		return charmap.ISO8859_15
	}
	return nil
}

// Decode returns typed text as UTF-8.
func Decode(typed string) string {
	if locale := ofLocale(); locale != nil {
		typed, _ = locale.NewDecoder().String(typed) // bad bytes become U+FFFD
	}
	return typed
}

// Writer returns a writer for text that people read. It takes whole characters,
// and writes a question mark for one that the locale lacks.
func Writer(out io.Writer) io.Writer {
	if locale := ofLocale(); locale != nil {
		return writer{out, locale.NewEncoder()}
	}
	return out
}

type writer struct {
	out     io.Writer
	encoder *encoding.Encoder
}

func (w writer) Write(text []byte) (int, error) {
	encoded := make([]byte, 0, len(text))
	for _, char := range string(text) {
		if char < utf8.RuneSelf {
			encoded = append(encoded, byte(char))
		} else if bytes, err := w.encoder.String(string(char)); err == nil {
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
