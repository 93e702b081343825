package formats

import (
	"bytes"

	"github.com/arcade/arcade/games"
)

// AVF is Minesweeper Arbiter's format. Its parts lie between runs of filler,
// so each is found by a search.
const (
	avfLevelOffset = 5
	avfBeginner    = 3
	avfCustom      = 6
	avfEventSize   = 8
	classicCell    = 16 // pixels
)

func isAVF(data []byte) bool {
	if len(data) <= avfLevelOffset || data[avfLevelOffset] < avfBeginner || data[avfLevelOffset] > avfCustom {
		return false
	}
	// A file cut short before its summary is known by its version alone.
	return avfSummary(data) >= 0 || (data[0] == 49 || data[0] == 52) && !resemblesMBF(data)
}

// avfSummary finds the text that opens like "[2|", or returns -1.
func avfSummary(data []byte) int {
	for i := 0; i+2 < len(data); i++ {
		if data[i] == '[' && data[i+1] >= '0' && data[i+1] <= '3' && data[i+2] == '|' {
			return i
		}
	}
	return -1
}

func readAVF(file games.File) (Board, error) {
	c := &cursor{data: file.Bytes}
	if c.number(1) == 0 {
		c.fail(games.Errorf("FreeSweeper's variant of AVF cannot be read; save the game as RAWVF"))
	}
	c.take(avfLevelOffset - 1)
	board := avfBoard(c)
	c.mineList(board, func(row, col int) (int, int) { return row - 1, col - 1 })
	if c.take(avfSummary(c.data[c.pos:])); c.err != nil {
		return Board{}, c.err
	}
	const marksOn = 17
	board.Replay = &Replay{Program: "Minesweeper Arbiter", QuestionMarks: c.data[c.pos-2] == marksOn}
	c.until("]")
	avfEvents(c, board.Replay)

	const checksum = 16
	c.until("cs=")
	c.take(checksum + 1)
	lines := bytes.Split(bytes.TrimRight(c.data[c.pos:], "\r\n\x00"), []byte("\r"))
	if len(lines) >= 2 {
		board.Replay.Player = decodeName(lines[len(lines)-2])
	}
	return board, c.err
}

func avfBoard(c *cursor) Board {
	switch c.number(1) {
	case avfBeginner:
		return c.emptyBoard(8, 8, 10)
	case avfBeginner + 1:
		return c.emptyBoard(16, 16, 40)
	case avfBeginner + 2:
		return c.emptyBoard(16, 30, 99)
	}
	cols, rows := c.number(1)+1, c.number(1)+1
	return c.emptyBoard(rows, cols, c.number(2))
}

func avfEvents(c *cursor, replay *Replay) {
	// The first event is the first thing whose x is small and whose seconds are 1.
	for c.err == nil && (c.pos+2 >= len(c.data) || c.data[c.pos+1] > 1 || c.data[c.pos+2] != 1) {
		c.take(1)
	}
	for c.err == nil {
		event := c.take(avfEventSize)
		if event == nil {
			return
		}
		join := func(high, low int) int { return int(event[high])<<8 | int(event[low]) }
		seconds := join(6, 2) - 1
		if seconds < 0 {
			c.pos = c.last // no event, and so it may overlap what follows
			return
		}
		action := avfAction(event[0])
		if action == 0 {
			c.fail(unknownEvent(int(event[0])))
		}
		c.fail(replay.add(action, milliseconds(1000*seconds+10*int(event[4])), join(1, 3), join(5, 7), classicCell))
	}
}

func avfAction(code byte) Action {
	switch code {
	case 1:
		return Move
	case 3:
		return LeftDown
	case 5, 21:
		return LeftUp
	case 9:
		return RightDown
	case 17, 145:
		return RightUp
	case 33:
		return MiddleDown
	case 65, 193:
		return MiddleUp
	case 11:
		return ShiftLeftDown
	}
	return 0
}

func unknownEvent(code int) error { return games.Errorf("%d is not the code of an event", code) }
