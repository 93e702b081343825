package planner

import "github.com/arcade/arcade/games/blocks/internal/well"

// What a stack's faults cost. The faults are those that Pierre Dellacherie
// counted for his player, with weights in about his proportions.
const (
	heightCost     = 5 // for each half row at which the piece lands
	lineGain       = 10
	rowEdgeCost    = 10
	columnEdgeCost = 20
	holeCost       = 40
	shaftCost      = 10

	// While the stack is sound and no higher than this, it is built for four lines.
	safeHeight = 10
	fourGain   = 300
	plugCost   = 80 // for any other use of the last column

	topOutCost = 1 << 20
)

// A judge weighs the places in one well.
type judge struct {
	well   *well.Well
	holes  int
	saving bool
}

func judgeOf(w *well.Well) judge {
	holes := faultsOf(w, well.Width).holes
	return judge{well: w, holes: holes, saving: holes == 0 && w.Top() <= safeHeight}
}

func (j judge) weigh(p well.Piece) Plan {
	after := *j.well
	plan := Plan{Piece: p, Lines: after.Lock(p)}
	bottomLeft, topRight := p.Bounds()
	f := faultsOf(&after, well.Width)
	plan.NewHoles = f.holes - j.holes
	if j.saving {
		holes := f.holes
		f = faultsOf(&after, well.Width-1)
		f.holes = holes
		switch {
		case plan.Lines == 4:
			plan.Worth += fourGain
		case topRight.X == well.Width-1:
			plan.Worth -= plugCost
		default:
			plan.Saving = after.Top() > 0 && lastColumnFree(&after)
		}
	}
	plan.Worth += lineGain*plan.Lines - heightCost*(bottomLeft.Y+topRight.Y) -
		rowEdgeCost*f.rowEdges - columnEdgeCost*f.columnEdges - holeCost*f.holes - shaftCost*f.shafts
	if bottomLeft.Y >= well.Height || !after.Fits(well.Spawn(well.I)) {
		plan.Worth -= topOutCost
	}
	return plan
}

func lastColumnFree(w *well.Well) bool {
	for y := range w.Top() {
		if w.Filled(well.Width-1, y) {
			return false
		}
	}
	return true
}

// faults measures how ragged a stack is.
type faults struct {
	rowEdges, columnEdges int // places where a filled cell meets an empty one
	holes                 int // empty cells with a filled one somewhere above
	shafts                int // cells of shafts one wide, each counted by its depth
}

// faultsOf looks at so many columns, as if a wall stood beyond them.
func faultsOf(w *well.Well, width int) (f faults) {
	filled := func(x, y int) bool { return x >= width || w.Filled(x, y) }
	top := w.Top()
	f.rowEdges = 2 * (well.Rows - top) // an empty row meets both walls
	for x := range width {
		covered, depth := false, 0
		for y := top - 1; y >= 0; y-- {
			if filled(x, y) {
				covered, depth = true, 0
				continue
			}
			left, right := filled(x-1, y), filled(x+1, y)
			f.rowEdges += count(left) + count(right)
			f.columnEdges += 2 * count(filled(x, y+1)) // and one more below, sooner or later
			f.holes += count(covered)
			if left && right {
				depth++
				f.shafts += depth
			}
		}
	}
	return f
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
