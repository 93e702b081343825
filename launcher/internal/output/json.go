package output

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
)

// AppendJSON appends a value as compact JSON. A list of fields becomes an object
// with its members in that order.
func AppendJSON(to []byte, value any) ([]byte, error) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	if err := encode(encoder, &buffer, value); err != nil {
		return to, err
	}
	for _, r := range buffer.String() {
		switch {
		case r >= ' ' && r <= '~':
			to = append(to, byte(r))
		case r == '\n': // the encoder ends each value with one
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			// encoding/json leaves some that a terminal obeys. They can only be inside a string.
			to = fmt.Appendf(to, `\u%04x`, r)
		default:
			to = utf8.AppendRune(to, r)
		}
	}
	return to, nil
}

func encode(encoder *json.Encoder, buffer *bytes.Buffer, value any) error {
	fields, isObject := value.([]games.Field)
	if !isObject {
		return encoder.Encode(value)
	}
	buffer.WriteByte('{')
	for i, field := range fields {
		if i > 0 {
			buffer.WriteByte(',')
		}
		_ = encoder.Encode(field.Key) // a string always encodes
		buffer.WriteByte(':')
		if err := encode(encoder, buffer, field.Value); err != nil {
			return err
		}
	}
	buffer.WriteByte('}')
	return nil
}
