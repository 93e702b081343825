package formats

import "github.com/arcade/arcade/games"

// EVF is Metasweeper's format. Its bit for question marks says "on" in many
// games that were played without them.
const (
	evfNewest    = 4
	evfWon       = 0x80
	evfConverted = 0x08
	evfMarksOff  = 0x80 // of the settings
)

// isEVF asks whether the header makes sense, since there is no signature.
func isEVF(data []byte) bool {
	const furthestVersion, furthestUsualMode, smallestCell = 9, 63, 4
	c := &cursor{data: data}
	version := c.number(1)
	evfFlags(c, version)
	cells := c.number(1) * c.number(1)
	mines, cellSize, mode, bbbv := c.number(2), c.number(1), c.number(2), c.number(2)
	if c.err != nil || version > furthestVersion || cellSize < smallestCell || mines >= cells || bbbv > cells {
		return false
	}
	if mode <= furthestUsualMode {
		return true
	}
	// Any mode is allowed, but with a rare one the rest must make sense too.
	_, err := readEVF(games.File{Bytes: data})
	return err == nil
}

func evfFlags(c *cursor, version int) (flags, settings int) {
	flags = c.number(1)
	if version >= 3 {
		settings = c.number(1)
	}
	return flags, settings
}

func readEVF(file games.File) (Board, error) {
	c := &cursor{data: file.Bytes}
	version := c.number(1)
	if version > evfNewest {
		c.fail(games.Errorf("%s version %d cannot be read", "EVF", version))
	}
	flags, settings := evfFlags(c, version)
	replay := &Replay{MaybeQuestionMarks: settings&evfMarksOff == 0}
	if flags&evfWon != 0 {
		replay.Outcome = games.Won
	}
	rows, cols := c.number(1), c.number(1)
	board := c.emptyBoard(rows, cols, c.number(2))
	board.Replay = replay
	cellSize := c.readCellSize()
	c.take(2 + 2) // mode and 3BV
	if version == evfNewest {
		evf4Texts(c, replay, flags&evfConverted != 0)
		evfBitmap(c, board)
		evf4Events(c, replay, cellSize)
	} else {
		evf3Texts(c, replay, version)
		evfBitmap(c, board)
		evf3Events(c, replay, cellSize)
	}
	return board, c.err
}

func (c *cursor) text() string { return decodeName(c.until("\x00")) }

func (c *cursor) skipTexts(n int) {
	for ; n > 0 && c.err == nil; n-- {
		c.until("\x00")
	}
}

func evf3Texts(c *cursor, replay *Replay, version int) {
	c.take(3) // the game's time
	replay.Program, replay.Player = c.text(), c.text()
	c.skipTexts(5) // competition, second name, start, end and country
	if version >= 2 {
		c.skipTexts(1) // the device id
	}
}

func evf4Texts(c *cursor, replay *Replay, converted bool) {
	c.take(4 + 2 + 8 + 8) // the game's time, country, start and end
	replay.Program = c.text()
	if converted {
		c.skipTexts(2) // the converter and the encoding that it found
	}
	replay.Player = c.text()
	c.skipTexts(2)      // competition and second name
	c.take(c.number(2)) // the device id
}

func evfBitmap(c *cursor, board Board) {
	bitmap := c.take((len(board.Layout) + 7) / 8)
	if c.err != nil {
		return
	}
	unpack(bitmap, board.Layout)
	c.fail(checkMineCount(board))
}

func checkMineCount(board Board) error {
	if found := countMines(board.Layout); found != board.Mines {
		return games.Errorf("the board holds %d mines, but the header says %d", found, board.Mines)
	}
	return nil
}

func evf3Events(c *cursor, replay *Replay, cellSize int) {
	for c.err == nil {
		switch code := c.number(1); {
		case code == 0 || code == 255:
			return
		case code <= int(MiddleToggle):
			ms, x, y := c.number(3), c.number(2), c.number(2)
			c.fail(replay.add(Action(code), milliseconds(ms), x, y, cellSize))
		default:
			c.fail(unknownEvent(code))
		}
	}
}

// evf4Events reads a list in which every time and place is a difference.
func evf4Events(c *cursor, replay *Replay, cellSize int) {
	const numberMetric, textMetric, pause = 200, 201, 255
	c.skipTexts(c.number(2)) // the names of the metrics
	var ms, x, y int
	for c.err == nil {
		switch code := c.number(1); {
		case code == 0:
			return
		case code <= int(MiddleToggle):
			ms += c.number(1)
			x += c.signed16()
			y += c.signed16()
			c.fail(replay.add(Action(code), milliseconds(ms), x, y, cellSize))
		case code >= 81 && code <= 83 || code == 99: // the game restarted or ended
			ms += c.number(1)
		case code >= 100 && code <= 121: // a cell changed its look
			ms += c.number(1)
			c.take(2)
		case code == numberMetric:
			ms += c.number(1)
			c.take(2 + 8)
		case code == textMetric:
			ms += c.number(1)
			c.take(2)
			c.skipTexts(1)
		case code == pause:
			ms += c.number(2)
		default:
			c.fail(unknownEvent(code))
		}
	}
}
