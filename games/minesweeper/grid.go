package minesweeper

import (
	"iter"

	"github.com/arcade/arcade/games"
)

// Cells are numbered row by row, from 0.

func (s size) cells() int { return s.rows * s.cols }

func (s size) index(cell games.Cell) int { return cell.Row*s.cols + cell.Col }

func (s size) cell(i int) games.Cell { return games.Cell{Row: i / s.cols, Col: i % s.cols} }

func (s size) middle() games.Cell { return games.Cell{Row: s.rows / 2, Col: s.cols / 2} }

// block yields cell i and its neighbours.
func (s size) block(i int) iter.Seq[int] {
	return func(yield func(int) bool) {
		row, col := i/s.cols, i%s.cols
		left, right := max(col-1, 0), min(col+1, s.cols-1)
		for y := max(row-1, 0); y <= min(row+1, s.rows-1); y++ {
			for j := y*s.cols + left; j <= y*s.cols+right; j++ {
				if !yield(j) {
					return
				}
			}
		}
	}
}

// numbers returns the count of mines in each cell's block. For a safe cell
// that is the number that it shows; for a mine it is never zero.
func (s size) numbers(layout []bool) []int8 {
	numbers := make([]int8, len(layout))
	for i, mine := range layout {
		if mine {
			for j := range s.block(i) {
				numbers[j]++
			}
		}
	}
	return numbers
}

// spread visits outward from start, ring by ring, so that it holds only the
// rim in memory. It offers every neighbour to enter, which says whether to go
// on from there and must not say so twice.
func (s size) spread(start int, enter func(int) bool) {
	var room [2][64]int // most rims fit, and then nothing is allocated
	rim, next := append(room[0][:0], start), room[1][:0]
	for len(rim) > 0 {
		for _, i := range rim {
			for j := range s.block(i) {
				if enter(j) {
					next = append(next, j)
				}
			}
		}
		rim, next = next, rim[:0]
	}
}
