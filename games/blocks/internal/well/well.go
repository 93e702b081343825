// Package well is the geometry of Falling Blocks: where pieces fit, how they
// turn and which rows they clear. It knows no time and no score.
package well

import "slices"

// The size of the part of the well that is in view.
const (
	Width  = 10
	Height = 20
)

// Rows counts the hidden rows too. Nothing can be stacked or kicked higher.
const Rows = 2 * Height

// A Well holds the shape that each cell came from, bottom row first.
type Well [Rows][Width]Shape

// Filled reports whether a cell is taken. Walls and floor count as filled.
func (w *Well) Filled(x, y int) bool {
	return x < 0 || x >= Width || y < 0 || y >= Rows || w[y][x] != 0
}

// Fits reports whether a piece covers free cells only.
func (w *Well) Fits(p Piece) bool {
	for _, cell := range p.Cells() {
		if w.Filled(cell.X, cell.Y) {
			return false
		}
	}
	return true
}

// Rests reports whether a piece can fall no further.
func (w *Well) Rests(p Piece) bool { return !w.Fits(p.Moved(0, -1)) }

// Landing returns where a piece would come to rest.
func (w *Well) Landing(p Piece) Piece {
	for !w.Rests(p) {
		p = p.Moved(0, -1)
	}
	return p
}

// Enter spawns a piece and brings it into view at once: by one row if it can,
// and by its second row only where that takes no way to the sides from it.
func (w *Well) Enter(shape Shape) (p Piece, fits bool) {
	p = Spawn(shape)
	if !w.Fits(p) {
		return p, false
	}
	if !w.Rests(p) {
		p = p.Moved(0, -1)
	}
	if shape != I && w.Top() <= Height-2 {
		p = p.Moved(0, -1)
	}
	return p, true
}

// Top returns the height of the stack.
func (w *Well) Top() int {
	top := Rows
	for top > 0 && w[top-1] == [Width]Shape{} {
		top--
	}
	return top
}

// A Spin says how tightly a T was turned into its place.
type Spin int

// The spins.
const (
	NoSpin Spin = iota
	MiniSpin
	FullSpin
)

// Turned returns the piece after a turn, and the spin that it is if it locks there.
func (w *Well) Turned(p Piece, turn Turn) (turned Piece, spin Spin, fits bool) {
	tries := p.tries(turn)
	for i, try := range tries {
		if w.Fits(try) {
			return try, w.spin(try, i == len(tries)-1), true
		}
	}
	return p, NoSpin, false
}

// spin needs three corners of a T's box filled. It is full if both corners that
// the T points at are, or if the turn took its last try.
func (w *Well) spin(p Piece, lastTry bool) Spin {
	if p.Shape != T {
		return NoSpin
	}
	filled, front := 0, 0
	corners := [4]Point{{0, 2}, {2, 2}, {2, 0}, {0, 0}} // clockwise, from the front left of a T as it spawns
	for i := range Turn(4) {
		corner := corners[(p.Facing+i)%4]
		if w.Filled(p.X+corner.X, p.Y+corner.Y) {
			filled++
			if i < 2 {
				front++
			}
		}
	}
	switch {
	case filled < 3:
		return NoSpin
	case front == 2 || lastTry:
		return FullSpin
	}
	return MiniSpin
}

// Lock adds a piece to the stack, takes out the full rows and counts them.
func (w *Well) Lock(p Piece) (lines int) {
	for _, cell := range p.Cells() {
		w[cell.Y][cell.X] = p.Shape
	}
	bottomLeft, topRight := p.Bounds()
	for y := topRight.Y; y >= bottomLeft.Y; y-- {
		if !slices.Contains(w[y][:], 0) {
			copy(w[y:], w[y+1:])
			w[Rows-1] = [Width]Shape{}
			lines++
		}
	}
	return lines
}
