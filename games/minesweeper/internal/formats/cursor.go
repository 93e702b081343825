package formats

import (
	"bytes"

	"github.com/arcade/arcade/games"
)

// A cursor walks through a binary file. After the first fault it reads only
// zeros, so that a reader need check for one only in its loops and at its end.
type cursor struct {
	data []byte
	pos  int
	last int // where the latest value began
	err  error
}

// fail keeps the first fault, if err is one, and blames the latest value.
func (c *cursor) fail(err error) {
	if c.err == nil && err != nil {
		c.err = games.Errorf("offset %d: %v", c.last, err)
	}
}

func (c *cursor) cutShort() {
	c.last = len(c.data)
	c.fail(games.Errorf("the data ends too soon; the file may be cut short"))
}

func (c *cursor) take(n int) []byte {
	if n < 0 || n > len(c.data)-c.pos {
		c.cutShort()
	}
	if c.err != nil {
		return nil
	}
	c.last, c.pos = c.pos, c.pos+n
	return c.data[c.last:c.pos]
}

// number reads an unsigned big-endian number of so many bytes.
func (c *cursor) number(size int) int {
	n := 0
	for _, b := range c.take(size) {
		n = n<<8 | int(b)
	}
	return n
}

func (c *cursor) signed16() int { return int(int16(c.number(2))) }

// until reads up to an end mark and steps over it.
func (c *cursor) until(end string) []byte {
	text := c.take(bytes.Index(c.data[c.pos:], []byte(end)))
	c.take(len(end))
	return text
}

// block lets read see only the next n bytes, and then steps past them all.
func (c *cursor) block(n int, read func()) {
	whole, start := c.data, c.pos
	if c.take(n); c.err == nil {
		c.data, c.pos = whole[:start+n], start
		read()
		c.data, c.pos = whole, start+n
	}
}

// emptyBoard checks a size before anything is allocated for it.
func (c *cursor) emptyBoard(rows, cols, mines int) Board {
	if c.fail(checkSize(rows, cols, mines)); c.err != nil {
		return Board{}
	}
	return Board{Rows: rows, Cols: cols, Mines: mines, Layout: make([]bool, rows*cols)}
}

// mineList reads two bytes for each of the board's mines.
func (c *cursor) mineList(board Board, place func(first, second int) (row, col int)) {
	for range board.Mines {
		pair := c.take(2)
		if c.err != nil {
			return
		}
		switch row, col := place(int(pair[0]), int(pair[1])); {
		case row < 0 || row >= board.Rows || col < 0 || col >= board.Cols:
			c.fail(games.Errorf("the mine at row %d, column %d is off the board", row+1, col+1))
		case board.Layout[row*board.Cols+col]:
			c.fail(games.Errorf("the mine at row %d, column %d is listed twice", row+1, col+1))
		default:
			board.Layout[row*board.Cols+col] = true
		}
	}
}

func columnFirst(first, second int) (row, col int) { return second, first }

// unpack reads a bitmap, highest bit first, into a layout.
func unpack(bitmap []byte, layout []bool) {
	for i := range layout {
		layout[i] = bitmap[i/8]&(0x80>>(i%8)) != 0
	}
}
