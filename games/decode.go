package games

import (
	"io"
	"strings"

	"github.com/arcade/arcade/games/internal/codepage"
)

// A File is the content of a player's file. Its name is withheld, because the
// content decides the format.
type File struct {
	Bytes []byte

	// Text is the content as UTF-8 with "\n" line ends and no byte order mark,
	// whether it was saved as UTF-8, UTF-16, Latin-1, GBK or in the encoding
	// that its XML declares, with LF, CRLF or CR. It is empty for a binary file.
	Text string
}

// NewFile decodes data as the launcher does.
func NewFile(data []byte) File {
	text := codepage.Text(data)
	if strings.ContainsRune(text, 0) {
		return File{Bytes: data}
	}
	// Files that were joined end to end have byte order marks in the middle, and
	// text pasted from the web has no-break spaces. Ctrl-Z ends old DOS files.
	for _, change := range [][2]string{{"\r\r\n", "\n"}, {"\r\n", "\n"}, {"\r", "\n"}, {"\ufeff", ""}, {"\u00a0", " "}} {
		text = strings.ReplaceAll(text, change[0], change[1])
	}
	return File{Bytes: data, Text: strings.TrimSuffix(text, "\x1a")}
}

// UTF8Reader converts a stream to UTF-8 if [NewFile] would take it for UTF-16,
// and changes nothing else. It is for text that is too long to hold.
func UTF8Reader(r io.Reader) io.Reader { return codepage.Stream(r) }
