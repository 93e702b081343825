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

// spread offers each neighbour of start to enter, which says whether to go on
// from there and must not say so twice. It works on runs of cells within a row,
// which takes a third of the offers that going cell by cell would.
func (s size) spread(start int, enter func(int) bool) {
	type run struct{ row, left, right int }
	todo := append(make([]run, 0, 32), run{start / s.cols, start % s.cols, start % s.cols})
	for len(todo) > 0 {
		r := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		for r.left > 0 && enter(r.row*s.cols+r.left-1) {
			r.left--
		}
		for r.right < s.cols-1 && enter(r.row*s.cols+r.right+1) {
			r.right++
		}
		for _, row := range [...]int{r.row - 1, r.row + 1} {
			if row < 0 || row == s.rows {
				continue
			}
			for col, last := max(r.left-1, 0), min(r.right+1, s.cols-1); col <= last; col++ {
				left := col
				for col <= last && enter(row*s.cols+col) {
					col++
				}
				if col > left {
					todo = append(todo, run{row, left, col - 1})
				}
			}
		}
	}
}
