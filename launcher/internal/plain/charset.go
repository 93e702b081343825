package plain

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// findCharset returns the conversion that a locale needs, or nil for none. The
// C locale gets none: whoever asks for Chinese there has a UTF-8 terminal.
// The indexes in x/text would cost every start a table of all their names.
func findCharset(name string) encoding.Encoding {
	switch strings.NewReplacer("-", "", "_", "").Replace(name) {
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

func decode(charset encoding.Encoding, line []byte) string {
	if charset != nil {
		line, _ = charset.NewDecoder().Bytes(line) // bad bytes become U+FFFD
	}
	return strings.ToValidUTF8(string(line), "\ufffd")
}

// appendEncoded writes a question mark for what the character set lacks.
func appendEncoded(buffer []byte, charset encoding.Encoding, s string) []byte {
	if charset == nil {
		return append(buffer, s...)
	}
	encoder := charset.NewEncoder()
	for _, char := range s {
		if char < utf8.RuneSelf {
			buffer = append(buffer, byte(char))
		} else if encoded, err := encoder.String(string(char)); err == nil {
			buffer = append(buffer, encoded...)
		} else {
			buffer = append(buffer, '?')
		}
	}
	return buffer
}
