package formats

import (
	"bytes"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
)

// RAWVF is the text format that replays are converted to: a header of
// "Key: value" lines, the board, and an event a line.

func isRAWVF(text string) bool {
	sides := 0
	for lines := (&lineReader{rest: text}); lines.next() && lines.number <= sampleLines; {
		switch key, value := headerLine(lines.text); {
		case key == "rawvf_version", key == "board" && value == "" && sides > 0:
			return true
		case key == "width" || key == "height":
			sides++
		}
	}
	return false
}

// headerLine returns no key for a line that has none.
func headerLine(line string) (key, value string) {
	key, value, ok := strings.Cut(line, ":")
	if !ok {
		return "", ""
	}
	return strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
}

type rawvfReader struct {
	lineReader
	board    Board
	replay   Replay
	cellSize int
}

func readRAWVF(file games.File) (Board, error) {
	r := &rawvfReader{lineReader: lineReader{rest: file.Text}, board: Board{Mines: -1}, cellSize: classicCell}
	for _, read := range []func() error{r.readHeader, r.readBoard, r.readEvents} {
		if err := read(); err != nil {
			return Board{}, atLine(r.number, err)
		}
	}
	if name := rawPlayer(file.Bytes); name != nil {
		r.replay.Player = decodeName(name)
	}
	r.board.Replay = &r.replay
	return r.board, nil
}

// rawPlayer finds the name as it was saved, since the decoded text takes GBK
// for Latin-1. It finds none in UTF-16, where the decoded text is right.
func rawPlayer(data []byte) []byte {
	for line := range bytes.FieldsFuncSeq(data, func(char rune) bool { return char == '\r' || char == '\n' }) {
		key, name, _ := bytes.Cut(line, []byte(":"))
		if bytes.EqualFold(bytes.TrimSpace(key), []byte("player")) {
			return name
		}
	}
	return nil
}

func (r *rawvfReader) readHeader() error {
	numbers := map[string]*int{"width": &r.board.Cols, "height": &r.board.Rows, "mines": &r.board.Mines, "squaresize": &r.cellSize}
	for r.next() {
		key, value := headerLine(r.text)
		if target := numbers[key]; target != nil {
			n, err := strconv.Atoi(value)
			if err != nil || n < 0 {
				return games.Errorf("%s must be a whole number, not %q", key, excerpt(value))
			}
			*target = n
		}
		switch key {
		case "player":
			r.replay.Player = decodeName([]byte(value))
		case "program":
			r.replay.Program = decodeName([]byte(value))
		case "marks", "questionmarks":
			r.replay.QuestionMarks = strings.EqualFold(value, "on")
		case "superclick":
			r.replay.LeftChords = strings.EqualFold(value, "on")
		case "status":
			r.noteOutcome(strings.ToLower(value))
		case "board":
			if r.cellSize == 0 {
				return games.Errorf("the size of a cell must be at least 1 pixel")
			}
			return checkSize(r.board.Rows, r.board.Cols, r.board.Mines)
		}
	}
	return games.Errorf("the header is not followed by a Board: line")
}

func (r *rawvfReader) noteOutcome(word string) {
	switch word {
	case "won", "win":
		r.replay.Outcome = games.Won
	case "boom", "lost", "loss":
		r.replay.Outcome = games.Lost
	}
}

func (r *rawvfReader) readBoard() error {
	board := &r.board
	for row := range board.Rows {
		if !r.nextFilled() {
			return tooFewRows(row, board.Rows)
		}
		cells := cellsOf(r.text)
		if err := checkRow(cells, board.Cols, "*0"); err != nil {
			return err
		}
		for _, char := range []byte(cells) {
			board.Layout = append(board.Layout, char == '*')
		}
	}
	if board.Mines < 0 {
		board.Mines = countMines(board.Layout)
		return checkSize(board.Rows, board.Cols, board.Mines)
	}
	return checkMineCount(*board)
}

func (r *rawvfReader) readEvents() error {
	actions := map[string]Action{
		"mv": Move, "lc": LeftDown, "lr": LeftUp, "rc": RightDown, "rr": RightUp,
		"mc": MiddleDown, "mr": MiddleUp, "sc": ShiftLeftDown, "mt": SwitchQuestionMarks,
	}
	for r.nextFilled() {
		line := strings.ToLower(r.text)
		clock, rest := cutWord(line)
		name, place := cutWord(rest)
		if line == "board:" {
			return games.Errorf("a second game begins here; a RAWVF file holds one")
		}
		if len(line) == r.board.Cols && strings.Trim(line, "*0") == "" {
			return tooManyRows(r.board.Rows)
		}
		action := actions[name]
		if action == 0 && actions[clock] == 0 {
			r.noteOutcome(name)
			continue // the format has cell changes and more, which playing does not need
		}
		at, timeOK := parseSeconds(clock)
		x, y, placeOK := parsePixels(place)
		if !timeOK || !placeOK && action != SwitchQuestionMarks {
			return games.Errorf("expected an event such as 1.25 lc (40 8), not %q", excerpt(r.text))
		}
		if err := r.replay.add(action, at, x, y, r.cellSize); err != nil {
			return err
		}
	}
	return nil
}

func cutWord(text string) (word, rest string) {
	end := strings.IndexAny(text, " \t(")
	if end < 0 {
		return text, ""
	}
	return text[:end], strings.TrimLeft(text[end:], " \t")
}

// parseSeconds reads a decimal exactly, with a point or a comma.
func parseSeconds(text string) (time.Duration, bool) {
	const longest = 1000 * time.Hour
	if strings.Trim(text, "-.,0123456789") != "" {
		return 0, false
	}
	at, err := time.ParseDuration(strings.Replace(text, ",", ".", 1) + "s")
	return at, err == nil && at.Abs() <= longest
}

// parsePixels reads the "(x y)" of an event. The cell before it is counted
// from 0 by some writers and from 1 by others, so it is of no use.
func parsePixels(text string) (x, y int, ok bool) {
	_, text, _ = strings.Cut(text, "(")
	text, _, closed := strings.Cut(text, ")")
	xText, yText := cutWord(strings.TrimSpace(text))
	x, xErr := strconv.Atoi(xText)
	y, yErr := strconv.Atoi(yText)
	return x, y, closed && xErr == nil && yErr == nil
}
