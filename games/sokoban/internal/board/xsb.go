package board

import (
	"strings"

	"github.com/arcade/arcade/games"
)

// MaxSide is the most rows or columns that a level may have.
const MaxSide = 200

// The characters of XSB, the notation for boards.
const (
	FloorChars = " -_"
	Chars      = FloorChars + "#.$b*B@p+P"
)

// A Fault is a flaw in a board, with the row that shows it.
type Fault struct {
	Row int // an index into the rows given to Parse
	Err error
}

// Parse reads a board in XSB. Floor around the board is trimmed away.
func Parse(rows []string) (*Position, *Fault) {
	top, bottom, left, right := extent(rows)
	height, width := bottom-top, right-left
	if height <= 0 {
		return nil, &Fault{Err: games.Errorf("the board is empty")}
	}
	if height > MaxSide || width > MaxSide {
		return nil, &Fault{top, games.Errorf("the board has %d rows and %d columns; the most is %d of each", height, width, MaxSide)}
	}
	layer := func() []bool { return make([]bool, height*width) }
	p := &Position{Level: &Level{Rows: height, Cols: width, Wall: layer(), Goal: layer(), Inside: layer()}, Box: layer(), Player: -1}
	for row := top; row < bottom; row++ {
		for col := left; col < min(right, len(rows[row])); col++ {
			if err := p.place((row-top)*width+col-left, rows[row][col:]); err != nil {
				return nil, &Fault{row, err}
			}
		}
	}
	if err := p.countPieces(); err != nil {
		return nil, &Fault{top, err}
	}
	if gap, closed := p.findInside(); !closed {
		return nil, &Fault{top + gap/width, games.Errorf("the wall has a gap: the player can walk off the board")}
	}
	return p, nil
}

// extent returns the half-open bounds of what is not floor.
func extent(rows []string) (top, bottom, left, right int) {
	for i, row := range rows {
		row = strings.TrimRight(row, FloorChars)
		if row == "" {
			continue
		}
		indent := len(row) - len(strings.TrimLeft(row, FloorChars))
		if bottom == 0 {
			top, left = i, indent
		}
		bottom, left, right = i+1, min(left, indent), max(right, len(row))
	}
	return top, bottom, left, right
}

// place fills a cell from the first character of text.
func (p *Position) place(at int, text string) error {
	switch char := text[0]; char {
	case ' ', '-', '_':
	case '#':
		p.Wall[at] = true
	case '.':
		p.Goal[at] = true
	case '$', 'b', '*', 'B':
		p.Box[at], p.Goal[at] = true, char == '*' || char == 'B'
	case '@', 'p', '+', 'P':
		if p.Player >= 0 {
			return games.Errorf("the board has more than one player")
		}
		p.Player, p.Goal[at] = at, char == '+' || char == 'P'
	default:
		return games.Errorf("%q is not a character of a Sokoban board", firstRune(text))
	}
	return nil
}

func (p *Position) countPieces() error {
	boxes, goals := 0, 0
	for at, goal := range p.Goal {
		if goal {
			goals++
		}
		if p.Box[at] {
			boxes++
			if !goal {
				p.astray++
			}
		}
	}
	switch {
	case p.Player < 0:
		return games.Errorf("the board has no player (@)")
	case boxes != goals:
		return games.Errorf("boxes and goals differ in number: %d and %d", boxes, goals)
	case boxes == 0:
		return games.Errorf("the board has no box ($)")
	}
	return nil
}

// findInside floods from the player, and returns a cell where the flood
// reaches the rim if the walls do not hold it.
func (p *Position) findInside() (gap int, closed bool) {
	p.Inside[p.Player] = true
	queue := append(make([]int, 0, len(p.Inside)), p.Player)
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if cell := p.Cell(at); cell.Row == 0 || cell.Row == p.Rows-1 || cell.Col == 0 || cell.Col == p.Cols-1 {
			return at, false
		}
		for _, d := range Directions {
			if next := at + p.Offset(d); !p.Wall[next] && !p.Inside[next] {
				p.Inside[next] = true
				queue = append(queue, next)
			}
		}
	}
	return 0, true
}

// Char returns the XSB character of a cell.
func (p *Position) Char(at int) byte {
	chars := " ."
	switch {
	case p.Wall[at]:
		return '#'
	case p.Box[at]:
		chars = "$*"
	case at == p.Player:
		chars = "@+"
	}
	if p.Goal[at] {
		return chars[1]
	}
	return chars[0]
}

// String returns the position in XSB, with no final newline.
func (p *Position) String() string {
	text := make([]byte, 0, len(p.Box)+p.Rows)
	for row := range p.Rows {
		start := len(text)
		for col := range p.Cols {
			text = append(text, p.Char(row*p.Cols+col))
		}
		for len(text) > start && text[len(text)-1] == ' ' {
			text = text[:len(text)-1]
		}
		text = append(text, '\n')
	}
	return string(text[:len(text)-1])
}
