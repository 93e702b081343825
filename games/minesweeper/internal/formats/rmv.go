package formats

import (
	"bytes"

	"github.com/arcade/arcade/games"
)

// RMV is Viennasweeper's format: a table of lengths, and then the blocks.
const rmvSignature = "*rmv"

func isRMV(data []byte) bool { return bytes.HasPrefix(data, []byte(rmvSignature)) }

type rmvReader struct {
	cursor
	version  int
	cellSize int
	replay   Replay
}

func readRMV(file games.File) (Board, error) {
	r := &rmvReader{cursor: cursor{data: file.Bytes}, cellSize: classicCell, replay: Replay{Program: "Viennasweeper"}}
	r.take(len(rmvSignature))
	if r.version = r.number(2); r.version != 1 && r.version != 2 {
		r.fail(games.Errorf("%s version %d cannot be read", "RMV", r.version))
	}
	var result, extensions int
	if r.version == 1 {
		r.take(4) // the file's length
		result = r.number(2)
	} else {
		r.take(2 + 4) // the program's id, and a length that is unreliable
	}
	program, player, mines, flags, properties := r.number(2), r.number(2), r.number(2), r.number(2), r.number(2)
	if r.version == 2 {
		extensions = r.number(2)
	}
	events := r.number(4)
	r.take(2) // the checksum's length

	var board Board
	r.take(result + program)
	r.block(player, r.readPlayer)
	r.block(mines, func() {
		r.take(4) // the date
		cols, rows := r.number(1), r.number(1)
		board = r.emptyBoard(rows, cols, r.number(2))
		r.mineList(board, columnFirst)
	})
	if flags > 0 {
		r.block(flags, r.readEarlyFlags)
	}
	r.block(properties, r.readProperties)
	r.take(extensions)
	r.block(events, r.readEvents)
	board.Replay = &r.replay
	return board, r.err
}

// readPlayer takes the name, or else the nickname. The token comes later.
func (r *rmvReader) readPlayer() {
	for range min(r.number(2), 2) {
		if name := r.take(r.number(1)); r.replay.Player == "" {
			r.replay.Player = decodeName(name)
		}
	}
}

func (r *rmvReader) readEarlyFlags() {
	for range r.number(2) {
		col, row := r.number(1), r.number(1)
		r.fail(r.replay.add(EarlyFlag, 0, col, row, 1))
	}
}

func (r *rmvReader) readProperties() {
	r.replay.QuestionMarks = r.number(1) != 0
	if r.version == 2 {
		r.take(5) // style, mode, level and 3BV
		r.cellSize = r.readCellSize()
	}
}

func (c *cursor) readCellSize() int {
	size := c.number(1)
	if size == 0 {
		c.fail(games.Errorf("the size of a cell must be at least 1 pixel"))
	}
	return max(size, 1)
}

func (r *rmvReader) readEvents() {
	const obsolete, lost, won, abandoned, nudge = 0, 15, 16, 17, 28
	var ms, x, y int
	started := false
	for r.err == nil {
		switch code := r.number(1); {
		case code >= int(Move) && code <= int(MiddleUp):
			ms = r.number(3)
			r.take(1) // the buttons held
			x, y = r.readPosition()
			if !started && Action(code) == LeftUp { // the press that began the game is not stored
				r.fail(r.replay.add(LeftDown, milliseconds(ms), x, y, r.cellSize))
			}
			started = true
			r.fail(r.replay.add(Action(code), milliseconds(ms), x, y, r.cellSize))
		case code == nudge && r.version == 2:
			r.take(2) // every press and release states its own time and place
		case code == lost || code == won || code == abandoned:
			r.replay.End = milliseconds(r.number(3))
			r.replay.Outcome = map[int]games.Phase{lost: games.Lost, won: games.Won}[code]
			return
		case code >= 9 && code <= 27:
			r.take(2) // a cell changed its look
		case code == obsolete && r.version == 1:
			r.take(4)
		default:
			r.fail(unknownEvent(code))
		}
	}
}

func (r *rmvReader) readPosition() (x, y int) {
	if r.version == 2 {
		return r.signed16(), r.signed16()
	}
	const boardLeft, boardTop = 12, 56 // within the window
	return r.number(2) - boardLeft, r.number(2) - boardTop
}
