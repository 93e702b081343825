package logic

import "github.com/arcade/arcade/games/sudoku/internal/grid"

// A Level is a family of techniques.
type Level int

// The levels. Each allows the techniques of those before it.
const (
	Easy   Level = iota // singles
	Medium              // locked candidates and pairs
	Hard                // triples and fish
	Expert              // wings, quads and chains
	Beyond              // longer chains, or none of these
)

// A Technique is a kind of deduction.
type Technique int

// The techniques, in the order in which they are tried.
const (
	LastCell Technique = iota
	HiddenSingle
	NakedSingle

	Pointing
	Claiming
	NakedPair
	HiddenPair

	NakedTriple
	XWing
	HiddenTriple
	Swordfish
	Jellyfish

	XYWing
	XYZWing
	NakedQuad
	HiddenQuad
	XChain
	XYChain
	MixedChain

	LongChain
	techniques
)

// Level returns the first level that allows the technique.
func (t Technique) Level() Level {
	switch {
	case t < Pointing:
		return Easy
	case t < NakedTriple:
		return Medium
	case t < XYWing:
		return Hard
	case t < LongChain:
		return Expert
	}
	return Beyond
}

// A Step is one deduction. It places a digit or strikes candidates.
type Step struct {
	Technique Technique
	Digits    grid.Digits // the digit to place, or those that the pattern is about
	Cell      int         // where a single goes, or the pivot of an XYZ-wing
	Pattern   grid.Cells  // the cells that the deduction rests on

	// Base holds the houses in which the pattern is found, and Cover those in
	// which locked candidates and fish strike.
	Base, Cover []grid.House

	// Chain holds a candidate, then those that follow in turn if it is false.
	Chain []Candidate

	strikes [10]grid.Cells // by digit
}

// A Candidate is a digit that may go in a cell.
type Candidate struct {
	Cell  int
	Digit uint8
}

// Places reports whether the step places a digit.
func (s *Step) Places() bool { return s.Technique.Level() == Easy }

// Struck returns the candidates that the step takes from the cell.
func (s *Step) Struck(cell int) (digits grid.Digits) {
	for digit, cells := range s.strikes {
		if cells.Has(cell) {
			digits |= grid.Digit(uint8(digit))
		}
	}
	return digits
}

// Next returns a step by the simplest technique that applies, or nil. The
// board must have a solution.
func (b *Board) Next() *Step { return b.next(LastCell, Beyond) }

func (b *Board) next(from Technique, ceiling Level) *Step {
	for t := from; t < techniques && t.Level() <= ceiling; t++ {
		if step := b.find(t); step != nil {
			step.Technique = t
			return step
		}
	}
	return nil
}

func (b *Board) find(t Technique) *Step {
	switch t {
	case LastCell:
		return b.lastCell()
	case HiddenSingle:
		return b.hiddenSingle()
	case NakedSingle:
		return b.nakedSingle()
	case Pointing:
		return b.locked(grid.FirstBox, grid.Houses)
	case Claiming:
		return b.locked(grid.FirstRow, grid.FirstBox)
	case NakedPair:
		return b.nakedSubset(2)
	case HiddenPair:
		return b.hiddenSubset(2)
	case NakedTriple:
		return b.nakedSubset(3)
	case XWing:
		return b.fish(2)
	case HiddenTriple:
		return b.hiddenSubset(3)
	case Swordfish:
		return b.fish(3)
	case Jellyfish:
		return b.fish(4)
	case XYWing:
		return b.chain(inCells, 3)
	case XYZWing:
		return b.xyzWing()
	case NakedQuad:
		return b.nakedSubset(4)
	case HiddenQuad:
		return b.hiddenSubset(4)
	case XChain:
		return b.chain(inHouses, expertLinks)
	case XYChain:
		return b.chain(inCells, expertLinks)
	case MixedChain:
		return b.chain(inCells|inHouses, expertLinks)
	default:
		return b.chain(inCells|inHouses, mostLinks)
	}
}
