// Package puzzle holds a nonogram's clues and grid.
package puzzle

import (
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
)

// MaxSide is the most rows or columns that a puzzle may have.
const MaxSide = 200

// A Cell is what is known of one square.
type Cell uint8

// The states of a cell.
const (
	Unknown Cell = iota
	Filled
	Empty
)

// A Clue lists the lengths of a line's runs of filled cells, in order.
type Clue []int

// ClueOf returns the runs that a line has.
func ClueOf(line []Cell) Clue {
	return appendRuns(nil, line)
}

func appendRuns(clue Clue, line []Cell) Clue {
	for i, cell := range line {
		if cell != Filled {
			continue
		}
		if i == 0 || line[i-1] != Filled {
			clue = append(clue, 0)
		}
		clue[len(clue)-1]++
	}
	return clue
}

// Total returns the number of filled cells.
func (c Clue) Total() int {
	total := 0
	for _, run := range c {
		total += run
	}
	return total
}

// Span returns the length of the shortest line that can hold the runs.
func (c Clue) Span() int { return c.Total() + max(len(c)-1, 0) }

// Join writes the numbers with a separator, or "0" if there are none.
func (c Clue) Join(separator string) string {
	if len(c) == 0 {
		return "0"
	}
	numbers := make([]string, len(c))
	for i, run := range c {
		numbers[i] = strconv.Itoa(run)
	}
	return strings.Join(numbers, separator)
}

// A Size is the shape of a grid. Its cells are numbered row by row, and its
// lines are numbered from 0 with the rows first and then the columns.
type Size struct{ Rows, Cols int }

// Area returns the number of cells.
func (s Size) Area() int { return s.Rows * s.Cols }

// Walk returns a line's first cell, the step to the next, and its length.
func (s Size) Walk(line int) (first, step, length int) {
	if line < s.Rows {
		return line * s.Cols, 1, s.Cols
	}
	return line - s.Rows, s.Cols, s.Rows
}

// Name returns what the player calls a line.
func (s Size) Name(line int) games.Text {
	if line < s.Rows {
		return games.Textf("row %d", line+1)
	}
	return games.Textf("column %d", line-s.Rows+1)
}

// A Grid is a picture, or as much as is known of one.
type Grid struct {
	Size
	Cells []Cell
}

// NewGrid returns a grid of which nothing is known.
func NewGrid(size Size) Grid { return Grid{Size: size, Cells: make([]Cell, size.Area())} }

// Clone returns a copy.
func (g Grid) Clone() Grid { return Grid{Size: g.Size, Cells: slices.Clone(g.Cells)} }

// AppendLine appends the cells of a line to cells.
func (g Grid) AppendLine(cells []Cell, line int) []Cell {
	first, step, length := g.Walk(line)
	cells = slices.Grow(cells, length)
	for i := range length {
		cells = append(cells, g.Cells[first+i*step])
	}
	return cells
}

// Strings returns the rows, with # for a filled cell and a dot for any other.
func (g Grid) Strings() []string {
	text := make([]byte, len(g.Cells))
	for i, cell := range g.Cells {
		text[i] = ".#."[cell]
	}
	rows := make([]string, 0, g.Rows)
	for row := range slices.Chunk(text, g.Cols) {
		rows = append(rows, string(row))
	}
	return rows
}

// FromStrings is the reverse of [Grid.Strings].
func FromStrings(rows []string) Grid {
	g := NewGrid(Size{Rows: len(rows), Cols: len(rows[0])})
	for i, char := range []byte(strings.Join(rows, "")) {
		g.Cells[i] = Empty
		if char == '#' {
			g.Cells[i] = Filled
		}
	}
	return g
}

// A Puzzle is a clue for every line.
type Puzzle struct {
	Size
	Clues []Clue
}

// Of returns the clues of a picture.
func Of(picture Grid) Puzzle {
	p := Puzzle{Size: picture.Size, Clues: make([]Clue, picture.Rows+picture.Cols)}
	var cells []Cell
	runs := make(Clue, 0, 4*len(p.Clues)) // shared: the generator calls this in its loop
	for line := range p.Clues {
		cells = picture.AppendLine(cells[:0], line)
		start := len(runs)
		runs = appendRuns(runs, cells)
		p.Clues[line] = slices.Clip(runs[start:])
	}
	return p
}

// Meets reports whether the filled cells of a line are just what its clue asks.
func (p Puzzle) Meets(g Grid, line int) bool {
	var cells [MaxSide]Cell
	return slices.Equal(ClueOf(g.AppendLine(cells[:0], line)), p.Clues[line])
}

// Totals returns the number of filled cells by the rows' clues, and by the columns'.
func (p Puzzle) Totals() (byRows, byCols int) {
	for line, clue := range p.Clues {
		if line < p.Rows {
			byRows += clue.Total()
		} else {
			byCols += clue.Total()
		}
	}
	return byRows, byCols
}

// String lists the clues of every line, as in "2 1.1 0 3".
func (p Puzzle) String() string {
	clues := make([]string, len(p.Clues))
	for line, clue := range p.Clues {
		clues[line] = clue.Join(".")
	}
	return strings.Join(clues, " ")
}

// Parse is the reverse of [Puzzle.String]. It refuses a clue that overflows its line.
func Parse(text string, size Size) (Puzzle, bool) {
	p := Puzzle{Size: size}
	for word := range strings.SplitSeq(text, " ") {
		_, _, length := size.Walk(len(p.Clues))
		var clue Clue
		for number := range strings.SplitSeq(word, ".") {
			if word == "0" {
				break
			}
			run, err := strconv.Atoi(number)
			if clue = append(clue, run); err != nil || run < 1 || run > length || clue.Span() > length {
				return Puzzle{}, false
			}
		}
		if p.Clues = append(p.Clues, clue); len(p.Clues) > size.Rows+size.Cols {
			break
		}
	}
	return p, len(p.Clues) == size.Rows+size.Cols
}
