package shapes

import (
	"math/rand/v2"
	"slices"

	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

// sketch raises a random landscape, smooths it, sinks its corners, and floods
// it. What stays dry is the picture.
func sketch(size puzzle.Size, mirrored bool, rng *rand.Rand) puzzle.Grid {
	heights := make([]int, size.Area())
	for cell := range heights {
		heights[cell] = rng.IntN(1<<16) - 1<<15
		if twin := mirror(size, cell); mirrored && twin < cell {
			heights[cell] = heights[twin]
		}
	}
	// Features grow with the grid, which keeps the clues of a large one short.
	side := max(size.Rows, size.Cols)
	for range (side*side + 150) / 180 {
		blur(size, heights)
	}
	relief := slices.Max(heights) - slices.Min(heights)
	for cell := range heights {
		down := 100 * (2*(cell/size.Cols) + 1 - size.Rows) / size.Rows
		across := 100 * (2*(cell%size.Cols) + 1 - size.Cols) / size.Cols
		far := (down*down + across*across) / 200 // 100 in a corner
		heights[cell] -= relief * far * far / 12_000
	}
	water := slices.Sorted(slices.Values(heights))[size.Area()*(40+rng.IntN(8))/100]

	picture := puzzle.NewGrid(size)
	for cell, height := range heights {
		picture.Cells[cell] = puzzle.Empty
		if height >= water {
			picture.Cells[cell] = puzzle.Filled
		}
	}
	if size.Area() > 50 {
		dropSpecks(picture)
	}
	return picture
}

// blur averages each height with its neighbours, along the rows and then the columns.
func blur(size puzzle.Size, heights []int) {
	for line := range size.Rows + size.Cols {
		first, step, length := size.Walk(line)
		before := heights[first]
		for i := range length {
			here, next := heights[first+i*step], heights[first+min(i+1, length-1)*step]
			heights[first+i*step], before = (before+2*here+next)/4, here
		}
	}
}

// dropSpecks clears filled cells that stand alone. Lone holes stay: they look like eyes.
func dropSpecks(picture puzzle.Grid) {
	for cell := range picture.Cells {
		if alike(picture, cell, puzzle.Filled) == 0 {
			picture.Cells[cell] = puzzle.Empty
		}
	}
}

// alike counts the cells with a value among the four around a cell.
func alike(picture puzzle.Grid, cell int, value puzzle.Cell) int {
	count, col := 0, cell%picture.Cols
	for _, next := range [...]int{cell - picture.Cols, cell + picture.Cols, cell - min(col, 1), cell + min(picture.Cols-1-col, 1)} {
		if next != cell && next >= 0 && next < len(picture.Cells) && picture.Cells[next] == value {
			count++
		}
	}
	return count
}
