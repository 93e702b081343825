package snake

import (
	"strings"
	"sync"

	"github.com/arcade/arcade/games/internal/compass"
)

// A spriteSet holds the drawings for cells of 4x2, 6x3 and 8x4.
type spriteSet struct {
	body [2][2][]string // by whether it joins the cell above, and the one to the right
	eyes [4][]string    // by heading
	food []string
}

var sprites = sync.OnceValue(func() (set spriteSet) {
	// A seam along the top and the right, except at a joint, keeps coils apart.
	for up := range 2 {
		for right := range 2 {
			set.body[up][right] = sprite(func(x, y, side int) bool {
				if y == 0 {
					return up == 1 && x < side-1
				}
				return right == 1 || x < side-1
			})
		}
	}
	for _, way := range compass.All() {
		set.eyes[way] = sprite(func(x, y, side int) bool {
			for range way { // a quarter turn each
				x, y = y, side-1-x
			}
			eye := side/2 - 2
			return y == eye/2+eye%2 && (x == min(eye, 1) || x == side-1-min(eye, 1))
		})
	}
	set.food = sprite(func(x, y, side int) bool {
		across, down := 2*x+1-side, 2*y+1-side
		return across*across+down*down < side*side
	})
	return set
})

// sprite draws square pixels in half blocks, at each of the three sizes.
func sprite(inked func(x, y, side int) bool) []string {
	var drawings []string
	for side := 4; side <= 8; side += 2 {
		rows := make([]string, side/2)
		for row := range rows {
			for x := range side {
				rows[row] += [2][2]string{{" ", "▄"}, {"▀", "█"}}[bit(inked(x, 2*row, side))][bit(inked(x, 2*row+1, side))]
			}
		}
		drawings = append(drawings, strings.Join(rows, "\n"))
	}
	return drawings
}

func bit(on bool) int {
	if on {
		return 1
	}
	return 0
}
