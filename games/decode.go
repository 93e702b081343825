package games

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// A File is the content of a player's file. Its name is withheld, because the
// content decides the format.
type File struct {
	Bytes []byte

	// Text is the content as UTF-8 with "\n" line ends and no byte order mark,
	// whether it was saved as UTF-8, UTF-16 or Latin-1, with LF, CRLF or CR.
	// It is empty for a binary file.
	Text string
}

// NewFile decodes data as the launcher does.
func NewFile(data []byte) File {
	text := decode(data)
	if strings.ContainsRune(text, 0) {
		return File{Bytes: data}
	}
	// Files that were joined end to end have byte order marks in the middle, and
	// text pasted from the web has no-break spaces. Ctrl-Z ends old DOS files.
	tidy := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ")
	return File{Bytes: data, Text: strings.TrimSuffix(tidy.Replace(text), "\x1a")}
}

func decode(data []byte) string {
	if order := utf16Order(data); order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		return string(utf16.Decode(units))
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if utf8.Valid(data) {
		return string(data)
	}
	// What is called Latin-1 is in practice Windows-1252, which differs here.
	windows := []rune("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ")
	var text strings.Builder
	for _, b := range data {
		if b >= 0x80 && b < 0xa0 {
			text.WriteRune(windows[b-0x80])
		} else {
			text.WriteRune(rune(b))
		}
	}
	return text.String()
}

// utf16Order knows UTF-16 by its byte order mark, or by opening with ASCII
// text in which every other byte is zero.
func utf16Order(data []byte) binary.ByteOrder {
	const sample = 16 // bytes
	if len(data) < 2 || len(data)%2 != 0 {
		return nil
	}
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		ascii := len(data) >= sample
		for i := 0; ascii && i < sample; i += 2 {
			unit := order.Uint16(data[i:])
			ascii = unit >= ' ' && unit <= '~' || unit == '\n' || unit == '\r' || unit == '\t'
		}
		if ascii || order.Uint16(data) == 0xfeff {
			return order
		}
	}
	return nil
}
