package main

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// Blocks and lines are drawn here because a font's do not meet at the edges of
// a cell, and symbols because the font lacks them.

// quarters has a bit for the top left, top right, bottom left and bottom right.
var quarters = map[rune]int{
	'▘': 0b1000, '▝': 0b0100, '▖': 0b0010, '▗': 0b0001, '▀': 0b1100, '▐': 0b0101,
	'▚': 0b1001, '▞': 0b0110, '▛': 0b1110, '▜': 0b1101, '▙': 0b1011, '▟': 0b0111,
}

func (p painter) block(at image.Point, c cell) bool {
	eighths := func(left, top, right, bottom int) {
		p.fill(image.Rect(left*cellWidth/8, top*cellHeight/8, right*cellWidth/8, bottom*cellHeight/8).Add(at), c.ink)
	}
	switch char := c.char; {
	case char >= '▁' && char <= '█':
		eighths(0, int('█'-char), 8, 8)
	case char >= '▉' && char <= '▏':
		eighths(0, 0, 8-int(char-'█'), 8)
	case char == '▕':
		eighths(7, 0, 8, 8)
	case quarters[char] != 0:
		for i := range 4 {
			if x, y := i%2*4, i/2*4; quarters[char]&(0b1000>>i) != 0 {
				eighths(x, y, x+4, y+4)
			}
		}
	default:
		return false
	}
	return true
}

// arms gives the lines that go up, right, down and left: light, heavy or double.
var arms = map[rune]string{
	'─': ".l.l", '│': "l.l.", '┌': ".ll.", '┐': "..ll", '└': "ll..", '┘': "l..l",
	'╭': ".ll.", '╮': "..ll", '╰': "ll..", '╯': "l..l",
	'├': "lll.", '┤': "l.ll", '┬': ".lll", '┴': "ll.l", '┼': "llll",
	'━': ".h.h", '┃': "h.h.", '┏': ".hh.", '┓': "..hh", '┗': "hh..", '┛': "h..h",
	'┣': "hhh.", '┫': "h.hh", '┳': ".hhh", '┻': "hh.h", '╋': "hhhh",
	'┠': "hlh.", '┨': "h.hl", '┯': ".hlh", '┷': "lh.h", '┿': "lhlh", '╂': "hlhl",
	'╵': "l...", '╶': ".l..", '╷': "..l.", '╴': "...l", '╹': "h...", '╺': ".h..", '╻': "..h.", '╸': "...h", '╿': "h.l.",
	'═': ".d.d", '║': "d.d.", '╔': ".dd.", '╗': "..dd", '╚': "dd..", '╝': "d..d",
}

func (p painter) lines(at image.Point, c cell) bool {
	weights, ok := arms[c.char]
	const x, y = cellWidth / 2, cellHeight / 2
	arm := func(i, spread int) image.Rectangle {
		area := image.Rect(x, y, x+1, y+1).Inset(-spread)
		*[]*int{&area.Min.Y, &area.Max.X, &area.Max.Y, &area.Min.X}[i] = []int{0, cellWidth, cellHeight, 0}[i]
		return area.Add(at)
	}
	for i, weight := range weights {
		if spread := slices.Index([]rune("lhd"), weight); spread >= 0 {
			p.fill(arm(i, spread), c.ink)
		}
	}
	for i, weight := range weights {
		if weight == 'd' {
			p.fill(arm(i, 1), c.ground)
		}
	}
	return ok
}

// An outline is a polygon's corners, in pixels from the top left of a cell.
type outline [][2]float32

var symbols = map[rune][]outline{
	'▸': {{{1.5, 5.5}, {8, 9}, {1.5, 12.5}}},
	'◂': {{{7.5, 5.5}, {1, 9}, {7.5, 12.5}}},
	'▴': {{{1, 12}, {4.5, 6}, {8, 12}}},
	'▾': {{{1, 6}, {4.5, 12}, {8, 6}}},
	'▮': {{{2, 4}, {7, 4}, {7, 14}, {2, 14}}},
	'⚑': {{{1, 3}, {2.5, 3}, {10, 6.5}, {2.5, 10}, {2.5, 15}, {1, 15}}},
	'◉': {ring(4.4, 3.4), ring(2.4, 0)},
	'◎': {ring(4.4, 3.4), ring(2.4, 1.4)},
	'✓': {stroke(1, 9.5, 3.7, 13.5), stroke(3.2, 13.5, 8.5, 4.5)},
	'✗': {stroke(1, 5, 8, 13), stroke(8, 5, 1, 13)},
	'↵': {stroke(7.5, 5, 7.5, 11.5), stroke(8, 11, 3, 11), {{0, 11}, {4, 8}, {4, 14}}},
	'╱': {stroke(0, cellHeight, cellWidth, 0)},
	'╲': {stroke(0, 0, cellWidth, cellHeight)},
	'✱': {stroke(4.5, 4.5, 4.5, 13.5), stroke(0.5, 6.7, 8.5, 11.3), stroke(0.5, 11.3, 8.5, 6.7)},
}

func stroke(x0, y0, x1, y1 float32) outline {
	const halfWidth = 0.8
	scale := halfWidth / float32(math.Hypot(float64(x1-x0), float64(y1-y0)))
	dx, dy := (y0-y1)*scale, (x1-x0)*scale
	return outline{{x0 + dx, y0 + dy}, {x1 + dx, y1 + dy}, {x1 - dx, y1 - dy}, {x0 - dx, y0 - dy}}
}

// ring goes round the outside and back round the inside, which leaves a hole.
func ring(outer, inner float64) (corners outline) {
	const sides = 24
	for _, edge := range []struct{ radius, way float64 }{{outer, 1}, {inner, -1}} {
		for i := range sides + 1 {
			sin, cos := math.Sincos(edge.way * 2 * math.Pi * float64(i) / sides)
			corners = append(corners, [2]float32{float32(cellWidth/2.0 + edge.radius*cos), float32(cellHeight/2.0 + edge.radius*sin)})
		}
	}
	return corners
}

func (p painter) symbol(at image.Point, c cell) bool {
	outlines, ok := symbols[c.char]
	for _, corners := range outlines {
		pen := vector.NewRasterizer(cellWidth+1, cellHeight)
		pen.MoveTo(corners[0][0], corners[0][1])
		for _, corner := range corners[1:] {
			pen.LineTo(corner[0], corner[1])
		}
		pen.ClosePath()
		pen.Draw(p.RGBA, pen.Bounds().Add(at), image.NewUniform(c.ink), image.Point{})
	}
	return ok
}
