// Package minetest holds what the solver's tests share: random boards, and
// plain, slow reasoning to check the fast kind against.
package minetest

import (
	"math/rand/v2"
	"strings"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// A Board is a view and the mines behind it.
type Board struct {
	solver.View
	Layout []bool
}

// NewBoard returns a covered board with the given mines.
func NewBoard(rows, cols int, layout []bool) Board {
	b := Board{solver.View{Rows: rows, Cols: cols, Cells: make([]int8, len(layout))}, layout}
	for i, mine := range layout {
		b.Cells[i] = solver.Covered
		if mine {
			b.Mines++
		}
	}
	return b
}

// Scatter deals a board uniformly from those with no mine in the given cells.
func Scatter(rng *rand.Rand, rows, cols, mines int, free ...int) Board {
	layout := make([]bool, rows*cols)
	for _, i := range free {
		layout[i] = true
	}
	for mines > 0 {
		if i := rng.IntN(len(layout)); !layout[i] {
			layout[i] = true
			mines--
		}
	}
	for _, i := range free {
		layout[i] = false
	}
	return NewBoard(rows, cols, layout)
}

// Neighbours returns the cells around cell i.
func Neighbours(rows, cols, i int) []int {
	around := make([]int, 0, 8)
	for row := max(i/cols-1, 0); row <= min(i/cols+1, rows-1); row++ {
		for col := max(i%cols-1, 0); col <= min(i%cols+1, cols-1); col++ {
			if row*cols+col != i {
				around = append(around, row*cols+col)
			}
		}
	}
	return around
}

// Number returns what cell i would show.
func (b Board) Number(i int) (n int8) {
	for _, j := range Neighbours(b.Rows, b.Cols, i) {
		if b.Layout[j] {
			n++
		}
	}
	return n
}

// Open opens a cell, with its flood, and reports whether it was safe.
func (b Board) Open(i int) bool {
	if b.Cells[i] == solver.Covered && !b.Layout[i] {
		if b.Cells[i] = b.Number(i); b.Cells[i] == 0 {
			for _, j := range Neighbours(b.Rows, b.Cols, i) {
				b.Open(j)
			}
		}
	}
	return !b.Layout[i]
}

// Cleared reports whether every safe cell is open.
func (b Board) Cleared() bool {
	for i, mine := range b.Layout {
		if !mine && b.Cells[i] == solver.Covered {
			return false
		}
	}
	return true
}

// Sprinkled returns a board on which each safe cell is open by the given
// chance. Such boards are far harder to count than those from play.
func Sprinkled(rng *rand.Rand, rows, cols, mines int, chance float64) Board {
	b := Scatter(rng, rows, cols, mines)
	for i, mine := range b.Layout {
		if !mine && rng.Float64() < chance {
			b.Cells[i] = b.Number(i)
		}
	}
	return b
}

// Small draws a board with at most the given number of covered cells, or with
// only its mines covered.
func Small(t *rapid.T, covered int) Board {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	rows, cols := 1+rng.IntN(6), 1+rng.IntN(7)
	b := Scatter(rng, rows, cols, rng.IntN(min(rows*cols, covered*2/3)+1))
	left, goal := rows*cols, covered-rng.IntN(covered/2)
	for _, i := range rng.Perm(rows * cols) {
		if !b.Layout[i] && (left > goal || rng.IntN(8) == 0) {
			b.Cells[i] = b.Number(i)
			left--
		}
	}
	t.Logf("%d mines in %v, %d columns", b.Mines, b.Cells, cols)
	return b
}

// Parse reads a view from rows of digits, with any other character for a
// covered cell.
func Parse(mines int, rows ...string) solver.View {
	v := solver.View{Rows: len(rows), Cols: len(rows[0]), Mines: mines}
	for _, char := range strings.Join(rows, "") {
		v.Cells = append(v.Cells, int8(strings.IndexRune("012345678", char)))
	}
	return v
}

// Layouts lists every layout that fits a view, by trying them all.
func Layouts(v solver.View) (layouts [][]bool) {
	b := Board{v, make([]bool, len(v.Cells))}
	var try func(from, mines int)
	try = func(from, mines int) {
		for i := from; i < len(v.Cells) && mines > 0; i++ {
			if v.Cells[i] == solver.Covered {
				b.Layout[i] = true
				try(i+1, mines-1)
				b.Layout[i] = false
			}
		}
		if mines != 0 {
			return
		}
		for i, shown := range v.Cells {
			if shown != solver.Covered && shown != b.Number(i) {
				return
			}
		}
		layouts = append(layouts, append([]bool(nil), b.Layout...))
	}
	try(0, v.Mines)
	return layouts
}

// Share returns the share of the layouts that have a mine in cell i.
func Share(layouts [][]bool, i int) float64 {
	mined := 0
	for _, layout := range layouts {
		if layout[i] {
			mined++
		}
	}
	return float64(mined) / float64(len(layouts))
}
