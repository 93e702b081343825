package logic

import (
	"slices"

	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

// Two candidates are strongly linked if one of them must be true. A chain
// supposes that a candidate is false, so that its partner is true, so that a
// rival of that one is false, and so on. Either the first or the last is then
// true, and whatever clashes with both can be struck.

// linkKinds says which strong links a chain may use.
type linkKinds int

const (
	inCells  linkKinds = 1 << iota // the two candidates of a cell
	inHouses                       // the two places of a digit in a house
)

// The most strong links in a chain: what an expert can follow, and what a hint
// has room to spell out.
const (
	expertLinks = 6
	mostLinks   = 10
)

// chain finds the shortest chain that strikes a candidate.
func (b *Board) chain(kinds linkKinds, links int) (shortest *Step) {
	c := chainer{Board: b, kinds: kinds}
	c.findLinks()
	for digit := range grid.AllDigits.All {
		for cell := range c.linked[digit].All {
			if step := c.search(Candidate{cell, digit}, links); step != nil {
				shortest, links = step, len(step.Chain)-2
			}
		}
	}
	return shortest
}

type chainer struct {
	*Board
	kinds    linkKinds
	linked   [10]grid.Cells            // by digit: candidates that have a strong link
	partners [10][grid.Size]grid.Cells // by digit and cell: its partners in houses
	queue    []link
}

// A link says that one candidate is false and so another is true.
type link struct {
	off, on Candidate
	parent  int // the link before it in the queue
	depth   int
}

func (c *chainer) findLinks() {
	for digit := range grid.AllDigits.All {
		for cell := range c.places[digit].All {
			for _, house := range grid.HousesOf(cell) {
				if places := c.places[digit].And(house.Cells()); c.kinds&inHouses != 0 && places.Len() == 2 {
					c.partners[digit][cell] = c.partners[digit][cell].Or(places).Without(grid.Only(cell))
				}
			}
			if c.partners[digit][cell].Any() || c.linksInCell(cell) {
				c.linked[digit] = c.linked[digit].Or(grid.Only(cell))
			}
		}
	}
}

func (c *chainer) linksInCell(cell int) bool {
	return c.kinds&inCells != 0 && c.candidates[cell].Len() == 2
}

// search goes breadth first from a candidate that is supposed false.
func (c *chainer) search(start Candidate, links int) *Step {
	unseen := c.linked
	c.queue = c.queue[:0]
	suppose := func(off Candidate, parent, depth int) {
		if !unseen[off.Digit].Has(off.Cell) {
			return
		}
		unseen[off.Digit] = unseen[off.Digit].Without(grid.Only(off.Cell))
		if c.linksInCell(off.Cell) {
			other := c.candidates[off.Cell] &^ grid.Digit(off.Digit)
			c.queue = append(c.queue, link{off, Candidate{off.Cell, other.First()}, parent, depth})
		}
		for cell := range c.partners[off.Digit][off.Cell].All {
			c.queue = append(c.queue, link{off, Candidate{cell, off.Digit}, parent, depth})
		}
	}

	suppose(start, -1, 1)
	for i := 0; i < len(c.queue) && c.queue[i].depth <= links; i++ {
		on, depth := c.queue[i].on, c.queue[i].depth
		if step := c.strikeRivals(start, on); step != nil {
			for ; i >= 0; i = c.queue[i].parent {
				step.Chain = append(step.Chain, c.queue[i].on)
				step.Pattern = step.Pattern.Or(grid.Only(c.queue[i].on.Cell)).Or(grid.Only(c.queue[i].off.Cell))
			}
			step.Chain = append(step.Chain, start)
			slices.Reverse(step.Chain)
			return step
		}
		for cell := range grid.Peers(on.Cell).And(unseen[on.Digit]).All {
			suppose(Candidate{cell, on.Digit}, i, depth+1)
		}
		if c.kinds == inCells|inHouses {
			for digit := range (c.candidates[on.Cell] &^ grid.Digit(on.Digit)).All {
				suppose(Candidate{on.Cell, digit}, i, depth+1)
			}
		}
	}
	return nil
}

// strikeRivals returns a step that strikes the candidates that clash with both
// ends of a chain, or nil if there are none.
func (c *chainer) strikeRivals(first, last Candidate) *Step {
	if first.Digit != last.Digit && c.kinds != inCells|inHouses {
		return nil // X-chains, XY-chains and XY-wings end on the digit they began with
	}
	var strikes [10]grid.Cells
	found := false
	for digit := range (c.candidates[first.Cell] | c.candidates[last.Cell]).All {
		strikes[digit] = c.places[digit].And(first.rivals(digit)).And(last.rivals(digit))
		found = found || strikes[digit].Any()
	}
	if !found {
		return nil
	}
	return &Step{strikes: strikes}
}

// rivals returns the cells in which the digit would clash with the candidate.
func (c Candidate) rivals(digit uint8) grid.Cells {
	if digit == c.Digit {
		return grid.Peers(c.Cell)
	}
	return grid.Only(c.Cell)
}
