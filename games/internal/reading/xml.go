package reading

import (
	"encoding/xml"
	"io"
	"strings"
)

// longestTag bounds a tag's attributes, which take many times their size in memory.
const longestTag = 1 << 20 // bytes

// XML returns a lenient decoder for a file's Text, which knows HTML's entities
// and loads nothing from outside. The text ends early at a tag that is too long.
// Read it with RawToken, which keeps no stack of open elements.
func XML(text string) *xml.Decoder {
	decoder := xml.NewDecoder(&tagReader{Reader: strings.NewReader(text)})
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	// The text is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	return decoder
}

type tagReader struct {
	*strings.Reader
	sinceTag int
}

// ReadByte is all that a decoder calls.
func (r *tagReader) ReadByte() (byte, error) {
	char, err := r.Reader.ReadByte()
	r.sinceTag++
	if char == '<' {
		r.sinceTag = 0
	}
	if r.sinceTag > longestTag {
		return 0, io.ErrUnexpectedEOF
	}
	return char, err
}

// Attribute returns the trimmed value of a tag's attribute, or "".
func Attribute(tag xml.StartElement, name string) string {
	for _, attribute := range tag.Attr {
		if attribute.Name.Local == name {
			return strings.TrimSpace(attribute.Value)
		}
	}
	return ""
}
