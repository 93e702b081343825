package output

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
)

// AppendJSON appends a value as compact JSON.
func AppendJSON(to []byte, value any) ([]byte, error) {
	switch value := value.(type) {
	case string:
		return AppendString(to, value), nil
	case int:
		return strconv.AppendInt(to, int64(value), 10), nil
	case []games.Field:
		return appendObject(to, value)
	}
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return to, err
	}
	// Whatever encoding/json leaves that a terminal would obey is inside a string.
	for _, r := range strings.TrimSuffix(buffer.String(), "\n") {
		to = appendRune(to, r)
	}
	return to, nil
}

// appendObject keeps the members in their order.
func appendObject(to []byte, fields []games.Field) (_ []byte, err error) {
	to = append(to, '{')
	for i, field := range fields {
		if i > 0 {
			to = append(to, ',')
		}
		if to, err = AppendJSON(append(AppendString(to, field.Key), ':'), field.Value); err != nil {
			return to, err
		}
	}
	return append(to, '}'), nil
}

// AppendString appends a JSON string.
func AppendString(to []byte, s string) []byte {
	to = append(to, '"')
	for _, r := range s {
		if r == '"' || r == '\\' {
			to = append(to, '\\')
		}
		to = appendRune(to, r)
	}
	return append(to, '"')
}

func appendRune(to []byte, r rune) []byte {
	switch {
	case r >= ' ' && r <= '~':
		return append(to, byte(r))
	case unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
		return fmt.Appendf(to, `\u%04x`, r)
	}
	return utf8.AppendRune(to, r)
}
