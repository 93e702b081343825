package formats

import (
	"cmp"
	"crypto/sha1"
	"crypto/subtle"
	"encoding/hex"
	"hash"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
)

// A game ID of Simon Tatham's Mines is WIDTHxHEIGHT:COLUMN,ROW,uBITMAP. The
// first click is optional, and m in place of u means that the bitmap is masked.
const (
	decimalDigits = "0123456789"
	hexDigits     = "0123456789abcdef"
	idSeparators  = ",; \t\"" // a comma, or what a spreadsheet makes of one
)

// ID returns the unmasked game ID of a board, and a newline.
func ID(board Board) string {
	cells := len(board.Layout)
	id := make([]byte, 0, cells/4+len("1000x1000:999,999,u0\n"))
	id = append(strconv.AppendInt(id, int64(board.Cols), 10), 'x')
	id = append(strconv.AppendInt(id, int64(board.Rows), 10), ':')
	if board.Start != nil {
		id = append(strconv.AppendInt(id, int64(board.Start.Col), 10), ',')
		id = append(strconv.AppendInt(id, int64(board.Start.Row), 10), ',')
	}
	id = append(id, 'u')
	for i := 0; i < cells; i += 4 {
		digit := 0
		for bit, mine := range board.Layout[i:min(i+4, cells)] {
			if mine {
				digit |= 8 >> bit
			}
		}
		id = append(id, hexDigits[digit])
	}
	return string(append(id, '\n'))
}

// splitID finds the parts of an ID, also as the web version's link or after a
// label. The mark between them is ":", or "#" before a seed.
func splitID(line string) (params, mark, description string) {
	line = strings.ToLower(strings.Trim(line, idSeparators))
	for _, label := range []string{"mines.html#", "game id:"} {
		if _, id, ok := strings.Cut(line, label); ok {
			line = strings.Replace(strings.TrimSpace(id), "%23", "#", 1)
		}
	}
	at := strings.IndexAny(line, ":#")
	if at < 0 {
		return line, "", ""
	}
	return strings.TrimSpace(line[:at]), line[at : at+1], strings.TrimSpace(line[at+1:])
}

// resemblesID is loose, so that a damaged ID is reported and not taken for a title.
func resemblesID(line string) bool {
	if !strings.ContainsAny(line, ":#") && !strings.ContainsAny(line, "uUmM") {
		return false
	}
	if idAmongWords(line) != "" {
		return true
	}
	params, mark, description := splitID(line)
	if mark == ":" && endsInBitmap(description) {
		return true
	}
	_, rest, isNumber := cutNumber(params)
	if !isNumber || strings.ContainsAny(params, " \t-/*.") || len(params)-len(rest) > len("1000000") {
		return false
	}
	if mark == "" {
		return len(rest) > 1 && rest[0] == 'x' && (strings.Contains(rest, ",u") || strings.Contains(rest, ",m"))
	}
	word, _ := cutWord(description)
	start, _ := cutStart(description)
	return rest != "" && (word == description || start != nil && strings.Count(word, ",") >= 2) || isMinesID(line)
}

// idAmongWords returns the one ID of a line such as "3. 5x5:3,4,u8c04080 (hard)", or "".
func idAmongWords(line string) (id string) {
	if len(line) > longestRow || !strings.ContainsAny(line, " \t") {
		return ""
	}
	for word := range strings.FieldsSeq(line) {
		if _, mark, description := splitID(word); mark == ":" && endsInBitmap(description) {
			if id != "" {
				return ""
			}
			id = word
		}
	}
	return id
}

func endsInBitmap(description string) bool {
	last := description[strings.LastIndexAny(description, idSeparators+":")+1:]
	bitmap := strings.TrimLeft(last, "mu")
	return len(bitmap) == len(last)-1 && len(bitmap) > 2 && isRow(bitmap, hexDigits) && strings.ContainsAny(bitmap, decimalDigits)
}

// isMinesID is strict, since the IDs of Tatham's other games begin alike.
func isMinesID(line string) bool {
	params, mark, description := splitID(line)
	rows, cols, ok := parseParams(params)
	if !ok || mark == "" || len(params) > len("1000x1000n1000000ax999y999") {
		return false
	}
	if mark == "#" || strings.HasPrefix(description, "r") {
		return strings.Contains(params, "n") || strings.Contains(description, ",u,") || strings.Contains(description, ",a,")
	}
	start, description := cutStart(description)
	bitmap := strings.TrimLeft(description, "mu")
	if start != nil && bitmap != description {
		return true
	}
	fits := len(bitmap) == (rows*cols+3)/4 && (start != nil || strings.Contains(params, "x"))
	return isRow(bitmap, hexDigits) && (bitmap != description || fits)
}

func cutNumber(text string) (n int, rest string, ok bool) {
	rest = strings.TrimLeft(text, decimalDigits)
	n, _ = strconv.Atoi(text[:len(text)-len(rest)]) // too large a number is left at the largest
	return n, rest, rest != text
}

// parseParams ignores what follows the size: the bitmap decides the mine count.
func parseParams(params string) (rows, cols int, ok bool) {
	cols, rest, ok := cutNumber(params)
	if height, found := strings.CutPrefix(rest, "x"); ok && found {
		rows, _, ok = cutNumber(height)
		return rows, cols, ok
	}
	return cols, cols, ok
}

func cutStart(description string) (start *games.Cell, rest string) {
	col, rest, hasCol := cutNumber(description)
	row, rest, hasRow := cutNumber(strings.TrimLeft(rest, idSeparators))
	if !hasCol || !hasRow {
		return nil, description
	}
	return &games.Cell{Row: row, Col: col}, strings.TrimLeft(rest, idSeparators)
}

func readID(lines *lineReader) (Board, error) {
	board, err := parseID(cmp.Or(idAmongWords(lines.text), lines.text))
	if err != nil {
		return Board{}, atLine(lines.number, err)
	}
	return board, nil
}

func parseID(line string) (Board, error) {
	params, mark, description := splitID(line)
	rows, cols, ok := parseParams(params)
	switch {
	case !ok || mark == "":
		return Board{}, games.Errorf("expected a game ID such as 5x5:3,4,u8c04080, not %q", excerpt(line))
	case mark == "#":
		return Board{}, games.Errorf("a random seed works only in the program that made it; copy the game ID from Game > Specific instead")
	case strings.HasPrefix(description, "r"):
		return Board{}, games.Errorf("this game ID was copied before the first click, so it has no mines yet")
	}
	if err := checkSize(rows, cols, 0); err != nil {
		return Board{}, err
	}
	start, description := cutStart(description)
	layout, err := parseBitmap(description, rows*cols)
	switch {
	case err != nil:
		return Board{}, err
	case start != nil && (start.Row >= rows || start.Col >= cols):
		return Board{}, games.Errorf("the first click, %d,%d, is off the board", start.Col, start.Row)
	case start != nil && layout[start.Row*cols+start.Col]:
		return Board{}, games.Errorf("the first click, %d,%d, is on a mine", start.Col, start.Row)
	}
	board := Board{Rows: rows, Cols: cols, Mines: countMines(layout), Layout: layout, Start: start}
	return board, checkSize(rows, cols, board.Mines)
}

func parseBitmap(text string, cells int) ([]bool, error) {
	text, masked := strings.CutPrefix(text, "m")
	if !masked {
		text = strings.TrimPrefix(text, "u")
	}
	if stray := strings.TrimLeft(text, hexDigits); stray != "" {
		return nil, games.Errorf("the game ID has %q where hexadecimal digits belong", excerpt(stray))
	}
	if want := (cells + 3) / 4; len(text) != want {
		return nil, games.Errorf("the game ID has %d hexadecimal digits, but its size calls for %d", len(text), want)
	}
	bitmap, _ := hex.DecodeString(text + "0"[:len(text)%2]) // the digits are checked
	if masked {
		unmask(bitmap, cells)
	}
	layout := make([]bool, cells)
	unpack(bitmap, layout)
	return layout, nil
}

// unmask undoes the two rounds in which each half was hidden by a hash of the other.
func unmask(bitmap []byte, cells int) {
	front, back := bitmap[:len(bitmap)/2], bitmap[len(bitmap)/2:]
	xorHashes(back, front)
	back[len(back)-1] &= 0xff << (8*len(bitmap) - cells)
	xorHashes(front, back)
}

// xorHashes mixes in SHA-1(seed+"0"), SHA-1(seed+"1") and so on. It hashes the
// seed only once, or else a large board would take quadratic time.
func xorHashes(data, seed []byte) {
	seeded := sha1.New()
	seeded.Write(seed)
	for counter := 0; len(data) > 0; counter++ {
		digest, _ := seeded.(hash.Cloner).Clone() // SHA-1 can always be cloned
		digest.Write([]byte(strconv.Itoa(counter)))
		data = data[subtle.XORBytes(data, data, digest.Sum(nil)):]
	}
}
