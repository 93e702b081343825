package output

import (
	"encoding/json"
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
)

// AppendJSON appends a value as compact JSON. A list of fields becomes an object
// with its members in that order.
func AppendJSON(to []byte, value any) ([]byte, error) {
	line := jsonLine(to)
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encode(encoder, &line, value); err != nil {
		return to, err
	}
	return line, nil
}

// A jsonLine gathers what an encoder writes, which is a whole value at a time.
type jsonLine []byte

func (l *jsonLine) Write(value []byte) (int, error) {
	const rest = 256 // so that the short members after a vast one cause no copy of it
	to := *l
	if len(value) > cap(to)-len(to) {
		to = slices.Grow(to, len(value)+rest)
	}
	for at := 0; at < len(value); {
		r, size := utf8.DecodeRune(value[at:])
		at += size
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
	*l = to
	return len(value), nil
}

func encode(encoder *json.Encoder, line *jsonLine, value any) error {
	fields, isObject := value.([]games.Field)
	if !isObject {
		return encoder.Encode(value)
	}
	*line = append(*line, '{')
	for i, field := range fields {
		if i > 0 {
			*line = append(*line, ',')
		}
		_ = encoder.Encode(field.Key) // a string always encodes
		*line = append(*line, ':')
		if err := encode(encoder, line, field.Value); err != nil {
			return err
		}
	}
	*line = append(*line, '}')
	return nil
}
