package ui

import "github.com/arcade/arcade/launcher/internal/screen/term"

// Excerpt has a picture drawn on a sheet of the given size, and copies the part
// where most is going on into the area. It reports what draw does.
func (f *Frame) Excerpt(area Rect, w, h int, draw func(sheet *Frame) bool) bool {
	var sheet Frame
	sheet.reset(max(w, area.W), max(h, area.H), f.Theme)
	if !draw(&sheet) {
		return false
	}
	columns, lines := sheet.rarities()
	left, top := busiest(columns, area.W), busiest(lines, area.H)
	for y := range area.H {
		for x := range area.W {
			cell := sheet.At(left+x, top+y)
			cutInHalf := x == 0 && cell.Text == "" || x == area.W-1 && left+x+1 < sheet.W && sheet.At(left+x+1, top+y).Text == ""
			if cutInHalf {
				cell.Text = " "
			}
			if f.Holds(area.X+x, area.Y+y) {
				f.Cells[(area.Y+y)*f.W+area.X+x] = cell
			}
		}
	}
	return true
}

// rarities weighs each column and line by how unusual its cells are.
func (f *Frame) rarities() (columns, lines []int) {
	counts := map[term.Cell]int{}
	for _, cell := range f.Cells {
		if cell != f.Blank {
			counts[cell]++
		}
	}
	columns, lines = make([]int, f.W), make([]int, f.H)
	for i, cell := range f.Cells {
		if cell != f.Blank {
			weight := len(f.Cells) / counts[cell]
			columns[i%f.W] += weight
			lines[i/f.W] += weight
		}
	}
	return columns, lines
}

// busiest returns where the heaviest run of a length begins: the middle one of equals.
func busiest(weights []int, length int) int {
	first, last, most := 0, 0, -1
	for start := range len(weights) - length + 1 {
		sum := 0
		for _, weight := range weights[start : start+length] {
			sum += weight
		}
		if sum > most {
			first, last, most = start, start, sum
		} else if sum == most && start == last+1 {
			last = start
		}
	}
	return (first + last) / 2
}
