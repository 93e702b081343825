// Package codepage is the one place that turns a file's bytes into text. Text
// is UTF-8, or in the encoding that its format declares. The guesses here serve
// the files that the first release could read, and are never to be extended.
package codepage

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
)

// Text decodes a whole file.
func Text(data []byte) string {
	if wide := utf16Of(data); wide != nil {
		return decode(wide, data)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	// An editor that saves XML as UTF-8 leaves the old declaration standing.
	if utf8.Valid(data) {
		return string(data)
	}
	if declared := declaredIn(data); declared != nil {
		return decode(declared, data)
	}
	if hasCommonHanzi(data) {
		if chinese, likely := asChinese(data); likely {
			return chinese
		}
	}
	return asWestern(data)
}

// Name decodes the first 255 bytes of a name in a binary file.
func Name(raw []byte) string {
	short := raw[:min(len(raw), 255)]
	if utf8.Valid(raw) {
		return strings.ToValidUTF8(string(short), "")
	}
	if chinese, likely := asChinese(short); likely {
		return chinese
	}
	return decode(charmap.Windows1252, short)
}

// Stream converts UTF-16 to UTF-8, and leaves any other bytes as they are.
func Stream(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(utf16Sample) // the next read meets the same error
	if wide := utf16Of(head); wide != nil {
		return wide.NewDecoder().Reader(buffered)
	}
	return buffered
}

func decode(from encoding.Encoding, data []byte) string {
	text, _ := from.NewDecoder().Bytes(data) // decoders mark bad bytes instead of failing
	return string(text)
}

const utf16Sample = 16 // bytes

// utf16Of knows UTF-16 by its byte order mark, or by opening with ASCII text.
func utf16Of(data []byte) encoding.Encoding {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		wide := unicode.UTF16(order, unicode.IgnoreBOM)
		head := decode(wide, data[:min(len(data), utf16Sample)])
		ascii := !strings.ContainsFunc(head, func(char rune) bool { return char > '~' || char < ' ' && !strings.ContainsRune("\t\r\n", char) })
		if strings.HasPrefix(head, "\ufeff") || ascii && len(data) >= utf16Sample {
			return wide
		}
	}
	return nil
}

// declaredIn returns the encoding that an XML declaration names, unless it is
// a form of Unicode, which the bytes have by now belied.
func declaredIn(data []byte) encoding.Encoding {
	_, declaration, _ := strings.Cut(string(data[:min(len(data), 1024)]), "<?xml")
	declaration, _, _ = strings.Cut(declaration, "?>")
	_, label, _ := strings.Cut(declaration, "encoding")
	words := strings.FieldsFunc(strings.ToLower(label), func(char rune) bool { return char <= ' ' || strings.ContainsRune(`="'`, char) })
	if len(words) == 0 || strings.HasPrefix(words[0], "utf") {
		return nil
	}
	declared, _ := htmlindex.Get(words[0]) // nil if it is unknown
	return declared
}
