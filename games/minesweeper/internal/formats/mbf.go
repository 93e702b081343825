package formats

import "github.com/arcade/arcade/games"

// An MBF or ABF file is a width, a height, a count and a list of mines.
const mbfHeader = 4

func mbfMines(data []byte) int { return int(data[2])<<8 | int(data[3]) }

func isWholeMBF(data []byte) bool {
	if len(data) < mbfHeader || len(data) != mbfHeader+2*mbfMines(data) {
		return false
	}
	_, err := readMBF(games.File{Bytes: data})
	return err == nil
}

// resemblesMBF allows for a wrong length or for bad mines, but not for both.
func resemblesMBF(data []byte) bool {
	if len(data) < mbfHeader || data[0] == 0 || data[1] == 0 || mbfMines(data) > int(data[0])*int(data[1]) {
		return false
	}
	list := data[mbfHeader:]
	if len(list) == 2*mbfMines(data) {
		return true
	}
	for i, coordinate := range list {
		if coordinate >= data[i%2] {
			return false
		}
	}
	return mbfMines(data) > 0 && len(list) < 4*mbfMines(data)
}

func readMBF(file games.File) (Board, error) {
	c := &cursor{data: file.Bytes}
	cols, rows := c.number(1), c.number(1)
	board := c.emptyBoard(rows, cols, c.number(2))
	c.mineList(board, columnFirst)
	if len(c.take(len(c.data)-c.pos)) > 0 {
		c.fail(games.Errorf("there is more data after the last of the %d mines", board.Mines))
	}
	return board, c.err
}
