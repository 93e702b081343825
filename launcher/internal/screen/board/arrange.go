package board

import (
	"iter"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// gap is the columns between the board and what stands beside it.
const gap = 2

// A part is something that stands around the board: an inset, the panel or the result.
type part struct {
	ui.Rect
	draw func(f *ui.Frame, area ui.Rect, sc Scene)
}

// A plan puts the board in the middle, with a stack of parts on each side and below.
type plan struct {
	centre             Layout
	left, right, below []part
	over               []part // on top of the board
}

// A choice is one way to give the parts room.
type choice struct {
	smaller    int  // the insets' cells are so many sizes below the board's
	belowMoves bool // insets meant for below go to the right
	panel      panelPlace
}

type panelPlace int

const (
	panelBeside panelPlace = iota
	panelBelow
	panelLeftOut
)

// arrange picks the largest board that leaves room for the rest. It gives up
// the place below the board before the board gets tiny, and the panel and then
// the insets before the board scrolls.
func (b *Board) arrange(t *theme.Theme, area ui.Rect, clues clueRoom) plan {
	largest := b.fitCentre(t, area.W, area.H, clues)
	b.measurePanel()
	for _, try := range []struct {
		leastHeight int
		choices     []choice
	}{
		{min(2, largest.H), []choice{{}, {panel: panelBelow}}},
		{0, []choice{{}, {panel: panelBelow}, {belowMoves: true}, {belowMoves: true, panel: panelBelow}}},
		{0, []choice{{panel: panelLeftOut}, {belowMoves: true, panel: panelLeftOut}}},
	} {
		for centre := range b.centres(t, largest, clues) {
			for _, c := range try.choices {
				for c.smaller = 0; c.smaller < 3 && centre.H >= try.leastHeight; c.smaller++ {
					if p := b.plan(t, centre, c); p.width() <= area.W && p.height() <= area.H {
						return p
					}
				}
			}
		}
	}
	if largest.outer.W == 0 { // with no board, the panel is the game
		return b.plan(t, largest, choice{})
	}
	return plan{centre: largest}
}

// centres yields the layouts of the whole board, from the given one down.
func (b *Board) centres(t *theme.Theme, l Layout, clues clueRoom) iter.Seq[Layout] {
	return func(yield func(Layout) bool) {
		for !l.Scrolls && yield(l) {
			smaller := b.fitCentre(t, l.outer.W-1, l.outer.H, clues)
			if smaller.outer.W >= l.outer.W {
				return
			}
			l = smaller
		}
	}
}

func (b *Board) plan(t *theme.Theme, centre Layout, c choice) plan {
	p := plan{centre: centre}
	for _, inset := range b.Canvas.Insets {
		if isEmpty(inset.Grid) {
			continue
		}
		stack := &p.right
		if inset.Side == games.Left {
			stack = &p.left
		} else if inset.Side == games.Below && !c.belowMoves {
			stack = &p.below
		}
		*stack = append(*stack, b.insetPart(t, inset, centre.shape, c.smaller))
	}
	switch {
	case len(b.Canvas.Panel) == 0 || c.panel == panelLeftOut:
	case c.panel == panelBelow || centre.outer.W == 0:
		p.below = append(p.below, b.panelPart())
	case len(p.left) > 0 && tall(p.left) < tall(p.right):
		p.left = append(p.left, b.panelPart())
	default:
		p.right = append(p.right, b.panelPart())
	}
	return p
}

// addResult finds room for the result, if need be beside a grid of smaller cells.
func (b *Board) addResult(t *theme.Theme, p *plan, card *Card, area ui.Rect, clues clueRoom) bool {
	if p.addCard(card, b.Printer, area) {
		return true
	}
	for centre := range b.centres(t, p.centre, clues) {
		if centre.Rows == 0 || centre.H < min(2, p.centre.H) {
			break
		}
		smaller := *p
		smaller.centre = centre
		if smaller.addCard(card, b.Printer, area) {
			*p = smaller
			return true
		}
	}
	return false
}

// addCard puts the result in place of the parts to the right, or else over a
// table that has been cleared. It reports false if there is no room.
func (p *plan) addCard(card *Card, printer i18n.Printer, area ui.Rect) bool {
	if p.centre.outer.W == 0 || p.centre.Scrolls {
		return false
	}
	room := area.W - beside(p.left) - max(p.centre.outer.W, widest(p.below)) - gap
	if part, fits := card.part(printer, room, area.H); fits {
		p.right = append(p.right[:0], part)
	} else if part, fits := card.part(printer, area.W, area.H); fits && card.Won && p.centre.Rows == 0 {
		p.over = append(p.over, part)
	} else {
		return false
	}
	return true
}

func widest(stack []part) (width int) {
	for _, part := range stack {
		width = max(width, part.W)
	}
	return width
}

// beside returns the columns that a stack takes beside the board.
func beside(stack []part) int {
	if len(stack) == 0 {
		return 0
	}
	return widest(stack) + gap
}

// tall returns the lines that a stack takes, with one above each part.
func tall(stack []part) (height int) {
	for _, part := range stack {
		height += 1 + part.H
	}
	return height
}

func (p *plan) middleWidth() int  { return max(p.centre.outer.W, widest(p.below)) }
func (p *plan) middleHeight() int { return p.centre.outer.H + tall(p.below) }
func (p *plan) width() int        { return beside(p.left) + p.middleWidth() + beside(p.right) }
func (p *plan) height() int       { return max(tall(p.left)-1, p.middleHeight(), tall(p.right)-1) }
func (p *plan) parts() []part     { return slices.Concat(p.left, p.right, p.below, p.over) }

func (p *plan) bottom() int {
	bottom := p.centre.outer.Bottom()
	for _, part := range p.parts() {
		bottom = max(bottom, part.Bottom())
	}
	return bottom
}

// place gives everything its position. The board stays in the middle if it
// can, and else the whole does.
func (p *plan) place(area ui.Rect) {
	middle := area.Centered(p.middleWidth(), p.middleHeight())
	if spare := area.W - p.width(); middle.X <= beside(p.left) || middle.Right()+beside(p.right) >= area.W {
		middle.X = max(0, spare/2) + beside(p.left)
	}
	board := &p.centre.outer
	board.X, board.Y = middle.X+(middle.W-board.W)/2, middle.Y
	stackUp := func(stack []part, column ui.Rect) {
		for i := range stack {
			stack[i].X, stack[i].Y = column.X+max(0, column.W-stack[i].W)/2, column.Y
			column.Y += stack[i].H + 1
		}
	}
	// Sides that face each other start on one line.
	top := area.Centered(0, max(tall(p.left), tall(p.right))-1).Y
	stackUp(p.left, ui.Rect{X: middle.X - beside(p.left), Y: top, W: widest(p.left)})
	stackUp(p.right, ui.Rect{X: middle.Right() + gap, Y: top, W: widest(p.right)})
	stackUp(p.below, ui.Rect{X: middle.X, Y: board.Bottom() + min(1, board.H), W: middle.W})
	// A cleared table has its last cards along the top.
	stackUp(p.over, ui.Rect{X: middle.X, Y: area.Y + min(area.H-tall(p.over)+1, area.H*2/5), W: middle.W})
}
