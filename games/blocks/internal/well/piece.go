package well

// A Shape is one of the seven pieces. The zero Shape is none.
type Shape uint8

// The shapes, named for the letters that they look like.
const (
	I Shape = iota + 1
	J
	L
	O
	S
	T
	Z
)

// Letters names the shapes, in their order.
const Letters = "IJLOSTZ"

func (s Shape) String() string { return Letters[s-1 : s] }

// A Point is a cell of the well, counted from 0 at the bottom left.
type Point struct{ X, Y int }

// A Turn is a number of quarter turns clockwise.
type Turn int

// The two ways to turn.
const (
	Clockwise        Turn = 1
	Counterclockwise Turn = 3
)

// A Piece is a shape at a place in the well.
type Piece struct {
	Shape  Shape
	Facing Turn // from flat side down
	X, Y   int  // the bottom left corner of the box in which it turns
}

// shapes holds each shape's cells, flat side down, and the side of its box.
var shapes = [...]struct {
	side  int
	cells [4]Point
}{
	I: {4, [4]Point{{0, 2}, {1, 2}, {2, 2}, {3, 2}}},
	J: {3, [4]Point{{0, 1}, {1, 1}, {2, 1}, {0, 2}}},
	L: {3, [4]Point{{0, 1}, {1, 1}, {2, 1}, {2, 2}}},
	O: {2, [4]Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
	S: {3, [4]Point{{0, 1}, {1, 1}, {1, 2}, {2, 2}}},
	T: {3, [4]Point{{0, 1}, {1, 1}, {2, 1}, {1, 2}}},
	Z: {3, [4]Point{{1, 1}, {2, 1}, {0, 2}, {1, 2}}},
}

// Spawn returns a new piece, in the middle of the rows just above the well.
func Spawn(shape Shape) Piece {
	return Piece{Shape: shape, X: (Width - shapes[shape].side) / 2, Y: Height - shapes[shape].cells[0].Y}
}

// Cells returns the cells that the piece covers.
func (p Piece) Cells() [4]Point {
	cells, last := shapes[p.Shape].cells, shapes[p.Shape].side-1
	for i, cell := range cells {
		for range p.Facing {
			cell = Point{cell.Y, last - cell.X}
		}
		cells[i] = Point{p.X + cell.X, p.Y + cell.Y}
	}
	return cells
}

// Moved returns the piece further right and up.
func (p Piece) Moved(right, up int) Piece {
	p.X, p.Y = p.X+right, p.Y+up
	return p
}

// Bounds returns the corners of the least rectangle that holds the piece.
func (p Piece) Bounds() (bottomLeft, topRight Point) {
	cells := p.Cells()
	bottomLeft, topRight = cells[0], cells[0]
	for _, cell := range cells[1:] {
		bottomLeft = Point{min(bottomLeft.X, cell.X), min(bottomLeft.Y, cell.Y)}
		topRight = Point{max(topRight.X, cell.X), max(topRight.Y, cell.Y)}
	}
	return bottomLeft, topRight
}

// Bottom returns the piece's lowest row.
func (p Piece) Bottom() int {
	bottomLeft, _ := p.Bounds()
	return bottomLeft.Y
}

// The shifts that a clockwise turn tries in order, by the facing that it leaves.
var (
	commonKicks = [4][5]Point{
		{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
		{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
		{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
		{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
	}
	longKicks = [4][5]Point{
		{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
		{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
		{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
		{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
	}
)

// tries returns the places that a turn tries. A counterclockwise turn undoes a
// clockwise one, so it takes that one's shifts backwards. An O turns into
// itself, and so always fits at the first try.
func (p Piece) tries(turn Turn) (tries [5]Piece) {
	kicks := &commonKicks
	if p.Shape == I {
		kicks = &longKicks
	}
	turned := p
	turned.Facing = (p.Facing + turn) % 4
	for i := range tries {
		if turn == Clockwise {
			tries[i] = turned.Moved(kicks[p.Facing][i].X, kicks[p.Facing][i].Y)
		} else {
			tries[i] = turned.Moved(-kicks[turned.Facing][i].X, -kicks[turned.Facing][i].Y)
		}
	}
	return tries
}
