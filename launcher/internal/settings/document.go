package settings

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
)

const maxBytes = 1 << 20

// A document is the file as it is spelt, so that an edit changes no other byte.
type document struct {
	byteOrderMark string
	lines         []string // each with its line end
}

func readDocument(path string, store Store) (document, error) {
	data, err := store.Read()
	if err != nil {
		return document{}, err
	}
	if len(data) > maxBytes {
		return document{}, games.Errorf("%s: the file is larger than the limit of %d MiB", path, maxBytes>>20)
	}
	content := string(data)
	if slices.Contains(data, 0) { // UTF-16, which an edit turns into UTF-8
		content = games.NewFile(data).Text
		if content == "" {
			return document{}, games.Errorf("%s: this is not a text file", path)
		}
	}
	rest := strings.TrimPrefix(content, "\ufeff")
	d := document{byteOrderMark: strings.TrimSuffix(content, rest)}
	for line := range strings.Lines(rest) {
		body := strings.TrimRight(line, "\r\n")
		pieces := strings.SplitAfter(body, "\r")
		pieces[len(pieces)-1] += line[len(body):]
		d.lines = append(d.lines, pieces...)
	}
	return d, nil
}

// decode reads one line. Its comment is decoded apart from it, so that a stray
// Latin-1 byte there cannot garble a name in UTF-8.
func decode(line string) (text string) {
	for piece := range strings.SplitAfterSeq(strings.TrimRight(line, "\r\n"), "#") {
		text += games.NewFile([]byte(piece)).Text
	}
	return text
}

func (d document) text() []string {
	lines := make([]string, len(d.lines))
	for i, line := range d.lines {
		lines[i] = decode(line)
	}
	return lines
}

// replace puts new lines in place of those from first up to end.
func (d *document) replace(first, end int, lines ...string) {
	ending := "\n"
	if len(d.lines) > 0 && lineEnd(d.lines[0]) != "" {
		ending = lineEnd(d.lines[0])
	}
	if first > 0 && lineEnd(d.lines[first-1]) == "" {
		d.lines[first-1] += ending
	}
	if end > first {
		ending = lineEnd(d.lines[end-1])
	}
	for i := range lines {
		lines[i] += ending
	}
	d.lines = slices.Replace(d.lines, first, end, lines...)
}

func lineEnd(line string) string { return line[len(strings.TrimRight(line, "\r\n")):] }

func (d document) bytes() []byte { return []byte(d.byteOrderMark + strings.Join(d.lines, "")) }
